/**
 * Works out what the board of Capture, a maze game of two teams of two, shows in one view. A view is one team's or the
 * whole truth, and a team's view holds nothing that the team does not know. A seat is one of the four places in the
 * game, and a runner is that seat's figure.
 */

import { HEADINGS, type Heading } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { beliefOf } from "../../../games/capture/beliefs.ts";
import { inSight } from "../../../games/capture/sensing.ts";
import { type CaptureState, isRaider } from "../../../games/capture/state.ts";
import { TEAMS } from "../../../maze/teams.ts";
import type { Paint } from "../../../replay/notes.ts";

export const VIEWS = [...TEAMS, "truth"] as const;
export type CaptureView = (typeof VIEWS)[number];

export interface ShownRunner {
  /** The runner's tile, or null if it is hidden. A hidden runner has a `belief` instead. */
  readonly tile: Tile | null;
  /** The probability that a hidden runner is on each tile. */
  readonly belief: Float64Array | null;
  readonly heading: Heading;
  /** Whether the runner is in the other team's half. */
  readonly raider: boolean;
  /** How many dots the runner has eaten and not yet brought home. */
  readonly carrying: number;
  /** For how many more moves the runner is scared, because an opponent ate a pellet. */
  readonly scaredMoves: number;
}

export interface CaptureScene {
  /** For each tile, whether it has a dot, a pellet or nothing. */
  readonly food: Uint8Array;
  /** The runners, by seat. */
  readonly runners: readonly ShownRunner[];
  /** Whether the tile is within sight in this view. */
  isLit(tile: Tile): boolean;
  /** The tag over each person's runner, by seat. */
  readonly tags?: readonly (string | undefined)[];
  /** The turn that each person's runner is waiting to make, by seat. */
  readonly queued?: readonly (Heading | undefined)[];
  /** The tiles and paths that a bot has marked to show its reasoning. */
  readonly botPaint?: Paint;
}

export function sceneOf(state: CaptureState, view: CaptureView): CaptureScene {
  const { maze, food, trail } = state;
  // The trail is the game's history, and its latest entry has every runner's tile.
  const runnerTiles = trail.tiles;
  const team = VIEWS.indexOf(view);
  const isLit = (tile: Tile): boolean => view === "truth" || inSight(maze, runnerTiles, team, tile);
  const runners = state.runners.map(({ tile, heading, carrying, scaredMoves }, seat): ShownRunner => {
    const where = isLit(tile)
      ? { tile, belief: null, heading: HEADINGS[heading] }
      : { tile: null, belief: beliefOf(state, team, seat), heading: "down" as const };
    return { ...where, raider: isRaider(maze, seat, tile), carrying, scaredMoves };
  });
  return { food, runners, isLit };
}
