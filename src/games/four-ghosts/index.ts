/**
 * Puts together the `Game` for Four Ghosts, a real-time chase in which each ghost aims by its own rule and none can be
 * eaten. The rules are in docs/games/four-ghosts.md.
 */
import { type Exits, headingsIn, opposite } from "../../core/directions.ts";
import { FOUR_GHOSTS_MAZE } from "../../maze/built-in/four-ghosts.ts";
import { type Chase, chaseFingerprint, defineChase, NO_OPTIONS } from "../chase/chase.ts";
import { isCentered, nearestTile } from "../chase/motion.ts";
import { CLASSIC_CAST, type Role } from "./cast.ts";
import { cloneState, type FourGhostsState, startState, UNIT } from "./state.ts";
import { tick } from "./tick.ts";
import { snapshot, stage } from "./view.ts";

/** Four Ghosts with any cast of personalities. */
export function fourGhostsWith(cast: readonly Role[]): Chase<FourGhostsState> {
  return defineChase<FourGhostsState, object>({
    id: "four-ghosts",
    title: "Four Ghosts",
    rulesVersion: 1,
    ownMaze: FOUR_GHOSTS_MAZE,
    options: NO_OPTIONS,
    stage,
    start: ({ maze, seed }) => startState(maze ?? FOUR_GHOSTS_MAZE, seed, cast),
    step: tick,
    clone: cloneState,
    awaitsAction: (state) => isCentered(state.player, UNIT) && openWays(state) !== 0,
    legalActions: (state) => headingsIn(openWays(state)),
    snapshot,
    fingerprint: (state) => [
      ...chaseFingerprint(state),
      state.lifeTick,
      ...[state.player, ...state.ghosts].flatMap(({ x, y, heading }) => [x, y, heading]),
    ],
  });
}

export const fourGhosts: Chase<FourGhostsState> = fourGhostsWith(CLASSIC_CAST);

function openWays({ maze, player }: FourGhostsState): Exits {
  if (isCentered(player, UNIT)) return maze.exits[nearestTile(player, maze, UNIT)];
  return (1 << player.heading) | (1 << opposite(player.heading));
}
