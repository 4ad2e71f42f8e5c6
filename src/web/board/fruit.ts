/** Draws the bonus fruits of the game Arcade on the board, from SVG paths. */

import type { Point } from "../../core/tiles.ts";
import { type Context2D, drawGlow, drawScaled } from "./canvas.ts";

const LEAF_COLOR = "#6fe3a5";

/** The SVG path of a disc. The fruits are drawn on a grid from −10 to 10. */
function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

/**
 * The fruits, cheapest first: blueberries, lemon, plum, pear, melon slice, grapes, pumpkin, star fruit. Each is a list
 * of parts, and a part is a color and an SVG path.
 */
const FRUIT: readonly (readonly (readonly [color: string, outline: string])[])[] = [
  [
    ["#7f9cff", disc(-4.5, 4, 4.4) + disc(4.5, 4, 4.4) + disc(0, -3, 4.4)],
    ["#2b3a8c", disc(-5, 3, 1) + disc(5, 3, 1) + disc(0, -4, 1)],
    [LEAF_COLOR, "M2-7Q4-11 9-10Q8-5 2-7"],
  ],
  [
    ["#ffe95e", "M-10 3Q-8-7 2-6Q6-6 9-4L10-2Q8 8-2 8Q-6 8-9 5Z"],
    [LEAF_COLOR, "M3-6Q1-11-4-10Q-3-6 3-6"],
  ],
  [
    ["#c07bff", "M0-6Q9-8 8 2Q7 9 0 10Q-7 9-8 2Q-9-8 0-6"],
    ["#7c3fc0", "M0-6Q5 2 0 10Q3 2 0-6"],
    [LEAF_COLOR, "M0-6Q2-11 7-10Q6-6 0-6"],
  ],
  [
    ["#c4e86a", "M0-7Q3-7 3.5-2Q9 3 6 8Q0 12-6 8Q-9 3-3.5-2Q-3-7 0-7"],
    ["#b98548", "M-1-7L1-11L2.5-10L1-7"],
  ],
  [
    [LEAF_COLOR, "M-10-3A10 10 0 0 0 10-3"],
    ["#ff6b7f", "M-8-3A8 8 0 0 0 8-3"],
    ["#3a1020", disc(-4, 0, 0.9) + disc(0, 2, 0.9) + disc(4, 0, 0.9)],
  ],
  [
    [
      "#a98bff",
      [-5.6, 0, 5.6].map((x) => disc(x, -3, 2.9)).join("") + disc(-2.8, 2, 2.9) + disc(2.8, 2, 2.9) + disc(0, 7, 2.9),
    ],
    [LEAF_COLOR, "M0-6Q-2-11-8-10Q-6-5 0-6"],
  ],
  [
    ["#ff9333", "M0-5Q10-9 10 2Q9 10 0 9Q-9 10-10 2Q-10-9 0-5"],
    ["#4a1d00", "M-6 1L-4-2L-2 1M6 1L4-2L2 1M-5 4Q0 9 5 4Q0 6-5 4"],
    [LEAF_COLOR, "M-1.5-5L0-10L3-9L1.5-5"],
  ],
  [
    ["#ffd84d", "M0-10L3-3.5L10-3L5 2L6.5 9L0 5.5L-6.5 9L-5 2L-10-3L-3-3.5Z"],
    ["#fff7d6", disc(0, 0.5, 2.5)],
  ],
];

const FRUIT_SHAPES = FRUIT.map((parts) => parts.map(([color, outline]) => ({ color, shape: new Path2D(outline) })));

/** The length in tiles of one unit of the fruits' grid. */
const TILES_PER_UNIT = 0.065;

/** Draws a fruit with a glow around it. `kind` is its index in `FRUIT`. */
export function drawFruit(ctx: Context2D, at: Point, kind: number): void {
  const parts = FRUIT_SHAPES[kind];
  drawGlow(ctx, at, 1.5, parts[0].color, 0.45);
  drawScaled(ctx, at, TILES_PER_UNIT, () => {
    for (const { color, shape } of parts) {
      ctx.fillStyle = color;
      ctx.fill(shape);
    }
  });
}
