/**
 * Makes and shows the labeled examples from which the Neural networks project's classifiers learn. The labels come from
 * the rules by which the game's ghosts pick their targets. Clyde chases the player from afar and retreats when he is
 * near. Inky's target depends on the player and on the leading ghost, Blinky. A `sight` is what a ghost knows when it
 * aims.
 */
import { DIRECTIONS, STEP_X, STEP_Y } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import { type Point, setPoint, squaredDistance } from "../../../core/tiles.ts";
import { blankSight, bottomLeft, flanker, shy, straightAhead } from "../../../games/chase/targeting.ts";
import { buildMaze } from "../../../maze/build.ts";
import { times } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import { formatRounded } from "./exact.ts";
import type { Vector } from "./vectors.ts";

export type ClassLabel = 1 | -1;
/** The first feature is always 1, so that its weight is the bias. */
export type LabeledExample = readonly [features: Vector, label: ClassLabel];

export const EXAMPLES_LEGEND = "Each example is its features, and then its label.";
/** The names of the two labels in a picture's legend. */
export const CLYDE_GROUPS = ["Clyde chases (1)", "Clyde retreats (−1)"];

const MAX_EXAMPLES_SHOWN = 8;
/** The rules of aiming ignore walls, so any maze will do. */
const ANY_MAZE = buildMaze(["###", "#P#", "###"]);

export function labelOf([, label]: LabeledExample): ClassLabel {
  return label;
}

/** The number of features that each of these examples has. There must be at least one example. */
export function featureCountOf(examples: readonly LabeledExample[]): number {
  const [features] = examples[0];
  return features.length;
}

/** 1 if Clyde chases from this offset to the player, and −1 if he retreats, as he does within `radius` tiles. */
export function clydesChoice(across: number, down: number, radius: number): ClassLabel {
  const sight = blankSight();
  setPoint(sight.ghost, across, down);
  const target: Point = { x: 0, y: 0 };
  // Clyde's rule, `shy`, measures Manhattan distance, and retreats to the bottom left corner, at exactly `radius` too.
  // It writes its result into `target`.
  const aimAsClyde = shy("manhattan", "retreats", bottomLeft, radius);
  aimAsClyde(ANY_MAZE, sight, target);
  return target.x === sight.player.x && target.y === sight.player.y ? 1 : -1;
}

/**
 * Inky at a fork: 1 if he goes right, and −1 if he goes down. The features are the player's place and heading and
 * Blinky's place, as Inky sees them.
 */
export function drawFork(random: Random): LabeledExample {
  const sight = blankSight();
  const target: Point = { x: 0, y: 0 };
  // Inky's rule doubles the line from Blinky (`leader`) to the point two tiles ahead of the player.
  // With "anywhere", the end of that line may lie outside the maze.
  const aimAsInky = flanker(straightAhead, "anywhere");
  const nearby = (): number => random.below(9) - 4;
  for (;;) {
    setPoint(sight.player, nearby(), nearby());
    setPoint(sight.leader, nearby(), nearby());
    const heading = random.pick(DIRECTIONS);
    sight.playerHeading = heading;
    aimAsInky(ANY_MAZE, sight, target);
    // Inky is at (0, 0), and takes the step that ends nearer to his target.
    const gainOfRight = squaredDistance(target.x, target.y - 1) - squaredDistance(target.x - 1, target.y);
    if (gainOfRight === 0) continue;
    const { player, leader } = sight;
    return [[1, player.x, player.y, STEP_X[heading], STEP_Y[heading], leader.x, leader.y], gainOfRight > 0 ? 1 : -1];
  }
}

/**
 * Clyde as seen by a sensor that can be a tile out each way, so that no line gets every example right. His place is
 * measured from the middle of a patch of 9 by 9 tiles, in units of two tiles. `noiseFeatures` coin tosses follow as
 * useless features.
 */
export function drawSightings(count: number, radius: number, noiseFeatures: number, random: Random): LabeledExample[] {
  const middle = 4;
  const sensorError = (): number => random.below(3) - 1;
  const sensed = (tiles: number): number => (tiles + sensorError() - middle) / 2;
  return times(count, () => {
    const across = random.below(9);
    const down = random.below(9);
    const tosses = times(noiseFeatures, () => random.pick([-1, 1]));
    return [[1, sensed(across), sensed(down), ...tosses], clydesChoice(across, down, radius)];
  });
}

export function showExamples(examples: readonly LabeledExample[]): string[] {
  const lines = examples
    .slice(0, MAX_EXAMPLES_SHOWN)
    .map(([features, label]) => `${formatRounded(features)}  ${label}`);
  const hidden = examples.length - lines.length;
  return hidden > 0 ? [...lines, `and ${hidden} more`] : lines;
}

/** The examples by the two features that follow the constant 1. */
export function pointsOf(examples: readonly LabeledExample[]): PictureOf<"points">["points"] {
  return examples.map(([[, x, y], label]) => ({ x, y, group: label === 1 ? 0 : 1 }));
}

/** The line on which the score is 0, as a, b and c in ax + by + c = 0. Weights that ignore x and y have none. */
export function boundaryOf([bias, xWeight, yWeight]: Vector): [number, number, number] | undefined {
  return xWeight === 0 && yWeight === 0 ? undefined : [xWeight, yWeight, bias];
}
