/**
 * Training examples for the lesson on neural networks, and their scatter plot. The rule to learn is that of the ghost
 * Clyde, who chases the player from far away and retreats to his corner when he is near.
 */
import type { Point } from "../../../core/tiles.ts";
import { times } from "../../projects/grids.ts";
import type { PictureOf } from "../../projects/pictures.ts";
import type { Diagram } from "../content.ts";
import { aimOfGhost } from "./targeting.ts";

/** `x` and `y` say how far the player is from Clyde, in columns and in rows. The lesson calls them dx and dy. */
export interface ClydeExample extends Readonly<Point> {
  readonly chases: boolean;
  /** Whether the example is kept out of training, to test the classifier. */
  readonly isHeldOut?: boolean;
}

/** What is drawn over the examples, such as a boundary line or shaded regions. */
type Frame = Omit<PictureOf<"points">["frames"][number], "caption">;

/** The examples lie within this many columns and rows of Clyde. */
export const MAX_OFFSET_TILES = 9;
/** The plot is shaded in a square grid with this many cells on a side. */
const SHADING_RESOLUTION = 40;

/** Makes an example, and labels it by the rule that steers Clyde in the game Four Ghosts. */
export function exampleAt(dx: number, dy: number): ClydeExample {
  const player = { x: 6, y: 5, heading: "left" } as const;
  const ghost = { ...player, x: player.x - dx, y: player.y - dy };
  const { target } = aimOfGhost(
    { player, ghosts: { Blinky: ghost, Pinky: ghost, Inky: ghost, Clyde: ghost } },
    "Clyde",
  );
  return { x: dx, y: dy, chases: target?.x === player.x && target.y === player.y };
}

/** One example for each pair of these offsets. */
export function examplesAt(offsets: readonly number[]): ClydeExample[] {
  return offsets.flatMap((dy) => offsets.map((dx) => exampleAt(dx, dy)));
}

function axisRangeOf(examples: readonly ClydeExample[]): [number, number] {
  return [examples.some(({ x }) => x < 0) ? -MAX_OFFSET_TILES - 1 : -1, MAX_OFFSET_TILES + 1];
}

/**
 * The class that a classifier predicts for each cell of the plot. `sumAt` gives the classifier's weighted sum at a
 * point. The class is 0 (chases) where that sum is over 0, and otherwise 1 (retreats).
 */
export function predictedRegions(examples: readonly ClydeExample[], sumAt: (point: Point) => number): number[][] {
  const [low, high] = axisRangeOf(examples);
  const centers = times(SHADING_RESOLUTION, (index) => low + ((index + 0.5) * (high - low)) / SHADING_RESOLUTION);
  return centers.toReversed().map((y) => centers.map((x) => (sumAt({ x, y }) > 0 ? 0 : 1)));
}

export function examplesDiagram(examples: readonly ClydeExample[], legend: string, frame: Frame = {}): Diagram {
  const range = axisRangeOf(examples);
  return {
    picture: {
      kind: "points",
      xLabel: "dx",
      yLabel: "dy",
      xRange: range,
      yRange: range,
      groups: ["he chases", "he retreats"],
      points: examples.map(({ x, y, chases, isHeldOut }) => ({ x, y, group: chases ? 0 : 1, isHeldOut })),
      frames: [{ caption: "", ...frame }],
      legend,
    },
    description: "Clyde chases in the examples that are more than 8 columns and rows away, and retreats in the rest.",
  };
}
