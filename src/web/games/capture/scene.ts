/** What the board shows in one view of a game. A team's view holds nothing that the team does not know. */
import { HEADINGS, type Heading } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import { beliefOf } from "../../../games/capture/beliefs.ts";
import { inSight } from "../../../games/capture/sensing.ts";
import { type CaptureState, isRaider } from "../../../games/capture/state.ts";
import { TEAMS } from "../../../maze/teams.ts";
import type { Paint } from "../../../replay/notes.ts";

export const VIEWS = [...TEAMS, "truth"] as const;
export type View = (typeof VIEWS)[number];

export interface ShownRunner {
  /** The runner's tile, or null if it is hidden. A hidden runner has a `belief` instead. */
  readonly tile: Tile | null;
  readonly belief: Float64Array | null;
  readonly heading: Heading;
  readonly raider: boolean;
  readonly carrying: number;
  readonly scaredMoves: number;
}

export interface CaptureScene {
  readonly food: Uint8Array;
  /** The runners, by seat. */
  readonly runners: readonly ShownRunner[];
  isLit(tile: Tile): boolean;
  /** The tag over each person's runner, by seat. */
  readonly tags?: readonly (string | undefined)[];
  /** The turn that each person's runner is waiting to make, by seat. */
  readonly queued?: readonly (Heading | undefined)[];
  readonly paint?: Paint;
}

export function sceneOf(state: CaptureState, view: View): CaptureScene {
  const { maze, food, trail } = state;
  const team = VIEWS.indexOf(view);
  const isLit = (tile: Tile): boolean => view === "truth" || inSight(maze, trail.tiles, team, tile);
  const runners = state.runners.map(({ tile, heading, carrying, scaredMoves }, seat): ShownRunner => {
    const where = isLit(tile)
      ? { tile, belief: null, heading: HEADINGS[heading] }
      : { tile: null, belief: beliefOf(state, team, seat), heading: "down" as const };
    return { ...where, raider: isRaider(maze, seat, tile), carrying, scaredMoves };
  });
  return { food, runners, isLit };
}
