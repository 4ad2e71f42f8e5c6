/**
 * Puts together the `Game` for Four Ghosts, a real-time chase in which each ghost aims by its own rule and none can be
 * eaten. core/game.ts explains the fields of a `Game`, and the rules are in docs/games/four-ghosts.md.
 */
import { type Exits, headingsIn, opposite } from "../../core/directions.ts";
import { FOUR_GHOSTS_MAZE } from "../../maze/built-in/four-ghosts.ts";
import { type Chase, chaseFingerprint, defineChase, NO_OPTIONS } from "../chase/chase.ts";
import { isCentered, nearestTile } from "../chase/motion.ts";
import { CLASSIC_CAST, type GhostPersonality } from "./cast.ts";
import { cloneState, type FourGhostsState, startState, UNITS_PER_TILE } from "./state.ts";
import { tick } from "./tick.ts";
import { snapshot, stage } from "./view.ts";

/** Makes the game with any cast, which is a list of ghosts, each with its name and its rule for aiming. */
export function fourGhostsWith(cast: readonly GhostPersonality[]): Chase<FourGhostsState> {
  return defineChase<FourGhostsState, object>({
    id: "four-ghosts",
    title: "Four Ghosts",
    rulesVersion: 1,
    ownMaze: FOUR_GHOSTS_MAZE,
    options: NO_OPTIONS,
    // The stage tells the app how to draw a state.
    stage,
    start: ({ maze, seed }) => startState(maze ?? FOUR_GHOSTS_MAZE, seed, cast),
    step: tick,
    clone: cloneState,
    // Positions are in units, which are fractions of a tile. A bot is asked for a move at the center of each tile.
    awaitsAction: (state) => isCentered(state.player, UNITS_PER_TILE) && openWays(state) !== 0,
    legalActions: (state) => headingsIn(openWays(state)),
    snapshot,
    // These numbers identify a state, so that a replay can be checked. `lifeTick` counts the ticks of the present life.
    fingerprint: (state) => [
      ...chaseFingerprint(state),
      state.lifeTick,
      ...[state.player, ...state.ghosts].flatMap(({ x, y, heading }) => [x, y, heading]),
    ],
  });
}

export const fourGhosts: Chase<FourGhostsState> = fourGhostsWith(CLASSIC_CAST);

/** The directions that the player can take, one bit each. Between two tiles it can only go on or turn back. */
function openWays({ maze, player }: FourGhostsState): Exits {
  if (isCentered(player, UNITS_PER_TILE)) return maze.exits[nearestTile(player, maze, UNITS_PER_TILE)];
  return (1 << player.heading) | (1 << opposite(player.heading));
}
