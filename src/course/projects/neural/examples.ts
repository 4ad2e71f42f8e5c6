/** Labeled examples, which the ghosts' own rules make, and how to show them. */
import { DIRECTIONS, STEP_X, STEP_Y } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import { type Point, setPoint, squaredDistance } from "../../../core/tiles.ts";
import { blankSight, bottomLeft, flanker, shy, straightAhead } from "../../../games/chase/targeting.ts";
import { buildMaze } from "../../../maze/build.ts";
import { times } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import { written } from "./exact.ts";
import type { Vector } from "./vectors.ts";

export type Label = 1 | -1;
export type Example = readonly [features: Vector, label: Label];

export const EXAMPLES_LEGEND = "Each example is its features, and then its label.";
export const CLYDE_GROUPS = ["Clyde chases (1)", "Clyde retreats (−1)"];

const MAX_EXAMPLES_SHOWN = 8;
/** The rules of aiming ignore walls, so any maze will do. */
const ANY_MAZE = buildMaze(["###", "#P#", "###"]);

/** 1 if Clyde chases when he is so many tiles from the player, and −1 if he retreats. */
export function clydesChoice(across: number, down: number, radius: number): Label {
  const sight = blankSight();
  setPoint(sight.ghost, across, down);
  const target: Point = { x: 0, y: 0 };
  shy("manhattan", "retreats", bottomLeft, radius)(ANY_MAZE, sight, target);
  return target.x === sight.player.x && target.y === sight.player.y ? 1 : -1;
}

/**
 * Inky at a fork: 1 if he goes right, and −1 if he goes down. The features are the player's place and heading and
 * Blinky's place, as Inky sees them.
 */
export function drawFork(random: Random): Example {
  const sight = blankSight();
  const target: Point = { x: 0, y: 0 };
  const nearby = (): number => random.below(9) - 4;
  for (;;) {
    setPoint(sight.player, nearby(), nearby());
    setPoint(sight.leader, nearby(), nearby());
    const heading = random.pick(DIRECTIONS);
    sight.playerHeading = heading;
    flanker(straightAhead, "anywhere")(ANY_MAZE, sight, target);
    const gainOfRight = squaredDistance(target.x, target.y - 1) - squaredDistance(target.x - 1, target.y);
    if (gainOfRight === 0) continue;
    const { player, leader } = sight;
    return [[1, player.x, player.y, STEP_X[heading], STEP_Y[heading], leader.x, leader.y], gainOfRight > 0 ? 1 : -1];
  }
}

/**
 * Clyde as seen by a sensor that can be a tile out each way, so that no line gets every example right. His place is
 * measured from the middle of a patch of 9 by 9 tiles, in units of two tiles. Coin tosses follow as useless features.
 */
export function drawSightings(count: number, radius: number, coins: number, random: Random): Example[] {
  const sensed = (tiles: number): number => (tiles + random.below(3) - 1 - 4) / 2;
  return times(count, () => {
    const across = random.below(9);
    const down = random.below(9);
    const tosses = times(coins, () => random.pick([-1, 1]));
    return [[1, sensed(across), sensed(down), ...tosses], clydesChoice(across, down, radius)];
  });
}

export function showExamples(examples: readonly Example[]): string[] {
  const lines = examples.slice(0, MAX_EXAMPLES_SHOWN).map(([features, label]) => `${written(features)}  ${label}`);
  const hidden = examples.length - lines.length;
  return hidden > 0 ? [...lines, `and ${hidden} more`] : lines;
}

/** The examples by the two features that follow the constant 1. */
export function pointsOf(examples: readonly Example[]): PictureOf<"points">["points"] {
  return examples.map(([[, x, y], label]) => ({ x, y, group: label === 1 ? 0 : 1 }));
}

/** The line on which the score is 0. Weights that ignore the place have none. */
export function boundaryOf([bias, ofX, ofY]: Vector): [number, number, number] | undefined {
  return ofX === 0 && ofY === 0 ? undefined : [ofX, ofY, bias];
}
