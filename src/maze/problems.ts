import type { Game } from "../core/game.ts";
import type { Tile } from "../core/tiles.ts";

/** An error fails the check. A warning says how something doubtful was read. */
export type Severity = "error" | "warning";

interface Complaint {
  readonly code: string;
  readonly severity: Severity;
  /** What is wrong, and what to do about it. */
  readonly message: string;
}

/** Something wrong in a maze file. Lines and columns count from 1, in the file. */
export interface Problem extends Complaint {
  readonly line: number;
  readonly column: number;
}

/** Something wrong in a grid. The first tile is the one to point at; a fault of the whole maze has none. */
export interface Finding extends Complaint {
  readonly tiles: readonly Tile[];
}

export function isError({ severity }: Complaint): boolean {
  return severity === "error";
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const OF_DOTS_AND_PENS = ["no-dots", "unreachable-dot", "sealed-pen", "idle-door"];

/** A game that hides its ghosts places them itself and is won by finding them, so it needs neither pens nor dots. */
export function mattersTo(game: Pick<Game, "stage">, { code }: Complaint): boolean {
  return game.stage !== null || !OF_DOTS_AND_PENS.includes(code);
}
