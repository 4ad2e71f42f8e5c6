/** Clyde's rule as something to learn from examples: does he chase you, or make for his corner? */
import type { Point } from "../../../core/tiles.ts";
import { times } from "../../projects/grids.ts";
import type { PictureOf } from "../../projects/pictures.ts";
import type { Diagram } from "../content.ts";
import { aimOf } from "./targeting.ts";

/** `x` and `y` are dx and dy: how far you are from Clyde, in columns and in rows. */
export interface Example extends Readonly<Point> {
  readonly chases: boolean;
  readonly isHeldOut?: boolean;
}

type Frame = Omit<PictureOf<"points">["frames"][number], "caption">;

/** The examples lie within so many columns and rows of Clyde. */
export const REACH = 9;
const SHADED_CELLS = 40;

/** The label comes from the rule that steers Clyde in Four Ghosts. */
export function exampleAt(dx: number, dy: number): Example {
  const player = { x: 6, y: 5, heading: "left" } as const;
  const ghost = { ...player, x: player.x - dx, y: player.y - dy };
  const { target } = aimOf({ player, ghosts: { Blinky: ghost, Pinky: ghost, Inky: ghost, Clyde: ghost } }, "Clyde");
  return { x: dx, y: dy, chases: target?.x === player.x && target.y === player.y };
}

/** One example for each pair of these offsets. */
export function examplesAt(offsets: readonly number[]): Example[] {
  return offsets.flatMap((dy) => offsets.map((dx) => exampleAt(dx, dy)));
}

function rangeOf(examples: readonly Example[]): [number, number] {
  return [examples.some(({ x }) => x < 0) ? -REACH - 1 : -1, REACH + 1];
}

/** Shades the plane by what a classifier says. It says "chases" where its sum is over 0. */
export function regionsOf(examples: readonly Example[], sumAt: (point: Point) => number): number[][] {
  const [low, high] = rangeOf(examples);
  const centers = times(SHADED_CELLS, (index) => low + ((index + 0.5) * (high - low)) / SHADED_CELLS);
  return centers.toReversed().map((y) => centers.map((x) => (sumAt({ x, y }) > 0 ? 0 : 1)));
}

export function examplesDiagram(examples: readonly Example[], legend: string, frame: Frame = {}): Diagram {
  const range = rangeOf(examples);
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
