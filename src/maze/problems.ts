/** Defines the errors and warnings that the maze checker reports, and decides which of them matter to which game. */

import type { MazeNeed } from "../core/abilities.ts";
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
export interface MazeProblem extends Complaint {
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

/** Returns text such as "1 tile" or "3 tiles". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The faults that matter only to a game that needs something of its maze: dots, pens (the ghosts' houses) or the starts
 * of two teams.
 */
const NEED_BY_FAULT_CODE: Readonly<Record<string, MazeNeed>> = {
  "no-dots": "dots",
  "unreachable-dot": "dots",
  "sealed-pen": "pens",
  "idle-door": "pens",
  "team-starts": "teams",
  "wrong-side": "teams",
  "cut-off-start": "teams",
  "unfair-sides": "teams",
};

export function mattersTo({ mazeNeeds = [] }: Pick<Game, "mazeNeeds">, { code, severity }: Complaint): boolean {
  // This warning says that the start marked 1 was taken for the player, which a game of teams does not mind.
  if (code === "no-player" && severity === "warning") return !mazeNeeds.includes("teams");
  return !(code in NEED_BY_FAULT_CODE) || mazeNeeds.includes(NEED_BY_FAULT_CODE[code]);
}
