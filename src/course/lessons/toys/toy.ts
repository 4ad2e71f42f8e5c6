/**
 * The interface of a toy: the interactive figure in a lesson. A toy is data and functions with no DOM, and the lesson's
 * page draws it.
 */
import type { Point } from "../../../core/tiles.ts";
import type { Block, Illustration } from "../content.ts";

/** Something to play with, frozen at one moment. Every control returns the toy as it is next. */
export interface Toy {
  readonly figure: Illustration;
  /** What has just happened. A screen reader says it after every change. */
  readonly status: string;
  readonly working: readonly Block[];
  /** In rows. */
  readonly buttons: readonly (readonly ToyButton[])[];
  tap?(tile: Point): Toy;
}

interface ToyButton {
  readonly label: string;
  /** Set on a button that is a switch, or one of a set of them. */
  readonly pressed?: boolean;
  press(): Toy;
}
