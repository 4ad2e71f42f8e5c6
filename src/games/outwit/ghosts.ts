/**
 * How the ghosts of the puzzle game Outwit choose their way. Each steers toward the target of its personality, or away
 * from the player when scared, and nothing is left to chance.
 */
import { type Direction, DOWN, LEFT, RIGHT, UP } from "../../core/directions.ts";
import { oncePerMaze } from "../../core/maze.ts";
import type { Aim, Recorder } from "../../core/recorder.ts";
import type { Point } from "../../core/tiles.ts";
import { fileDecision, openDecision } from "../chase/decisions.ts";
import { onwardExits, type Steering, steerAway, steerToward } from "../chase/steering.ts";
import {
  ambusher,
  blankSight,
  bottomLeft,
  chaser,
  flanker,
  headFor,
  setToTile,
  shy,
  straightAhead,
  takeAim,
} from "../chase/targeting.ts";
import type { OutwitState } from "./state.ts";

export const GHOST_NAMES: readonly string[] = ["blinky", "pinky", "inky", "clyde"];
const BLINKY = 0;
/** Distances are squared Euclidean ones. Of ways that are equally good, the earliest in `tieOrder` wins. */
export const STEERING: Steering = { metric: "squared", tieOrder: [UP, LEFT, DOWN, RIGHT] };
const SHY_RADIUS_TILES = 4;
/** Each personality's rule for aiming, in the order of GHOST_NAMES. */
const TARGETING = [
  chaser,
  ambusher(straightAhead),
  // Inky closes in from the side opposite Blinky, and his target may lie anywhere, even outside the maze.
  flanker(straightAhead, "anywhere"),
  // Clyde retreats to the bottom left inside this radius of the player. Exactly on the circle he still chases.
  shy("squared", "chases", bottomLeft, SHY_RADIUS_TILES),
];

/** For each ghost, an index into GHOST_NAMES. The ghost's digit in the maze gives it, and past 4 the names repeat. */
export const personalitiesOf = oncePerMaze((maze): readonly number[] => {
  const signs = maze.rows.join("");
  return maze.ghosts.map((tile) => ((Number(signs[tile]) || 1) - 1) % GHOST_NAMES.length);
});

// A sight is what a ghost knows when it aims. Every choice reuses these two objects, so that choosing allocates
// nothing.
const sight = blankSight();
const target: Point = { x: 0, y: 0 };
const FLEEING = headFor("is scared, and gets as far from you as it can", (_, away) =>
  Object.assign(away, sight.player),
);

/** Where a ghost aims. `aim`, if given, is filled in to explain it. The next call writes over the returned point. */
export function targetOf(state: OutwitState, index: number, aim?: Aim): Point {
  const { maze, ghosts } = state;
  const personalities = personalitiesOf(maze);
  // The flanker aims by the place of Blinky, its leader. A ghost is gone once the player has caught it.
  const leader = ghosts.find((ghost, at) => personalities[at] === BLINKY && !ghost.isGone);
  setToTile(sight.player, maze, state.player);
  setToTile(sight.ghost, maze, ghosts[index].tile);
  if (leader) setToTile(sight.leader, maze, leader.tile);
  sight.hasLeader = leader !== undefined;
  sight.playerHeading = state.heading;
  takeAim(state.scaredTurns > 0 ? FLEEING : TARGETING[personalities[index]], maze, sight, target, aim);
  return target;
}

/**
 * Chooses a ghost's next direction. Returns null for a ghost that is walled in. A recorder that wants it is given a
 * decision, which is the record of the choice that the app explains.
 */
export function chooseWay(state: OutwitState, index: number, recorder?: Recorder): Direction | null {
  const { maze, tick } = state;
  const { tile, heading } = state.ghosts[index];
  const allowed = heading === null ? maze.exits[tile] : onwardExits(maze.exits[tile], heading);
  if (allowed === 0) return null;
  const decision =
    recorder?.decision &&
    openDecision(maze, STEERING.tieOrder, { tick, ghost: index, tile, heading: heading ?? UP, allowed });
  const steer = state.scaredTurns > 0 ? steerAway : steerToward;
  const way = steer(maze, STEERING, tile, allowed, targetOf(state, index, decision?.aim), decision);
  fileDecision(recorder, decision, way);
  return way;
}
