/**
 * The interface of a toy: the interactive figure in a lesson. A toy is data and functions with no DOM, and the lesson's
 * page draws it.
 */
import type { Point } from "../../../core/tiles.ts";
import type { Illustration, TextBlock } from "../content.ts";

/** One state of a toy. It never changes: a button or a tap returns the next state. */
export interface Toy {
  readonly figure: Illustration;
  /** What has just happened. A screen reader says it after every change. */
  readonly status: string;
  /** The arithmetic behind the figure, which is shown under the status. */
  readonly explanation: readonly TextBlock[];
  /** The rows of buttons. */
  readonly buttons: readonly (readonly ToyButton[])[];
  /** Missing if the figure's tiles cannot be tapped. */
  tap?(tile: Point): Toy;
}

interface ToyButton {
  readonly label: string;
  /** Whether a toggle button is on. A plain button leaves this out. */
  readonly pressed?: boolean;
  press(): Toy;
}
