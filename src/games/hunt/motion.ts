/**
 * Defines how the unseen ghosts of the game Hunt are placed and how they move. This one model moves the real ghosts,
 * and the filters that track them use it too. A personality is a ghost's rule for picking a target, a way is a
 * direction, and the field is the list of tiles that a ghost can be on. A cell is an index in that list.
 *
 * `Exits` is a set of directions, one bit each. A caller may pass an `Aim` or a `Decision`, in which the ghost's target
 * or its whole choice is then recorded for the app to explain.
 */
import { type Direction, directionsIn, type Exits, hasExit } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import type { Aim, Decision } from "../../core/recorder.ts";
import type { Point, Tile } from "../../core/tiles.ts";
import { onwardExits, steerAtRandom, steerToward } from "../chase/steering.ts";
import {
  ambusher,
  blankSight,
  bottomLeft,
  chaser,
  setToTile,
  shy,
  straightAhead,
  type Targeting,
  takeAim,
} from "../chase/targeting.ts";
import { DOT_MUNCHER_STEERING } from "../dot-muncher/ghosts.ts";
import { distanceBetween, type Field } from "./field.ts";

export const PERSONALITIES = ["chaser", "ambusher", "shy", "wanderer"] as const;
export type Personality = (typeof PERSONALITIES)[number];

/** Each personality's rule, in the order of PERSONALITIES. */
const TARGETING: readonly (Targeting | null)[] = [
  // Aims at the player.
  chaser,
  // Aims four tiles ahead of the player.
  ambusher(straightAhead),
  // Aims at the player from afar, and at the bottom left corner within a Manhattan distance of 8. "retreats" is what it
  // does at exactly 8.
  shy("manhattan", "retreats", bottomLeft),
  // The wanderer has no target.
  null,
];

/** How often a ghost that has a target takes the best direction rather than any legal one. */
export const STEERING_CHANCE = 0.8;

/** A ghost is placed at least this many tiles from the player. */
const MIN_PLACEMENT_DISTANCE = 8;

export interface Pose {
  tile: Tile;
  heading: Direction;
}

/** All that is hidden about a ghost. */
export interface HiddenGhost extends Pose {
  /** An index into PERSONALITIES. */
  readonly personality: number;
}

/** The tiles on which a ghost may be placed, all equally likely. */
export function hidingPlaces({ maze, tiles }: Field, player: Tile): Int32Array {
  // Where no tile is far enough, the farthest will do.
  let minDistance = 0;
  for (let cell = 0; cell < tiles.length && minDistance < MIN_PLACEMENT_DISTANCE; cell++) {
    minDistance = Math.min(Math.max(minDistance, distanceBetween(maze, tiles[cell], player)), MIN_PLACEMENT_DISTANCE);
  }
  const places = new Int32Array(tiles.length);
  let count = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    if (distanceBetween(maze, tiles[cell], player) >= minDistance) places[count++] = tiles[cell];
  }
  return places.subarray(0, count);
}

export function legalWays(maze: Maze, { tile, heading }: Pose): Exits {
  return onwardExits(maze.exits[tile], heading);
}

// Every choice reuses these two objects, so that choosing allocates nothing. `sight` holds the positions that a
// personality's rule looks at.
const sight = blankSight();
const target: Point = { x: 0, y: 0 };

/** Where a ghost aims, or null if it has no target. The point is good until the next call. */
export function targetOf(maze: Maze, personality: number, tile: Tile, player: Pose, aim?: Aim): Point | null {
  const targeting = TARGETING[personality];
  if (!targeting) return null;
  setToTile(sight.player, maze, player.tile);
  setToTile(sight.ghost, maze, tile);
  sight.playerHeading = player.heading;
  takeAim(targeting, maze, sight, target, aim);
  return target;
}

/** The allowed step that ends nearest the target. Distances and ties are as in the game Dot Muncher. */
export function bestDirection(maze: Maze, tile: Tile, allowed: Exits, toward: Point, decision?: Decision): Direction {
  return steerToward(maze, DOT_MUNCHER_STEERING, tile, allowed, toward, decision);
}

/** Moves a ghost one tile. On a field of one tile there is nowhere to go. */
export function moveGhost(maze: Maze, ghost: HiddenGhost, player: Pose, random: Random, decision?: Decision): void {
  const allowed = legalWays(maze, ghost);
  if (allowed === 0) return;
  const steers = random.next() < STEERING_CHANCE;
  const toward = steers ? targetOf(maze, ghost.personality, ghost.tile, player, decision?.aim) : null;
  if (decision && !toward) decision.aim.reason = "picks at random this turn";
  ghost.heading = toward
    ? bestDirection(maze, ghost.tile, allowed, toward, decision)
    : steerAtRandom(random, allowed, decision);
  ghost.tile = neighbor(maze, ghost.tile, ghost.heading);
}

/** The chance that `moveGhost` takes a direction. */
export function chanceOfWay(maze: Maze, ghost: HiddenGhost, player: Pose, way: Direction): number {
  const allowed = legalWays(maze, ghost);
  if (!hasExit(allowed, way)) return 0;
  const toward = targetOf(maze, ghost.personality, ghost.tile, player);
  const steeringChance = toward ? STEERING_CHANCE : 0;
  const isBest = toward !== null && bestDirection(maze, ghost.tile, allowed, toward) === way;
  return (isBest ? steeringChance : 0) + (1 - steeringChance) / directionsIn(allowed).length;
}
