/**
 * Draws where Hunt's hidden ghosts may be. A ghost's belief, its probability on each tile, is drawn as a glow of two
 * parts: a haze over every tile that is possible at all, and a wisp on each likely one. A wisp is a drifting light with
 * the ghost's symbol in it.
 *
 * A `Field` numbers the tiles that are not walls. Such a number is a cell, and `tiles[cell]` is its tile in the maze.
 * All lengths are in tiles.
 */

import { columnOf, type Point, pointOf, rowOf } from "../../../core/tiles.ts";
import { type Field, NO_CELL } from "../../../games/hunt/field.ts";
import { type Context2D, canvasOf, drawGlow } from "../../board/canvas.ts";
import { GHOST_COLORS } from "../../board/palette.ts";

/** Each ghost's chance on each cell, or null for a ghost that is not shown. */
export type GhostBeliefs = readonly (Float64Array | null)[];

/** Each ghost has its own symbol, so that color is never the only cue. These SVG paths have a radius of about 1. */
export const GHOST_SYMBOL_PATHS: readonly string[] = [
  "M0-1.1L1.05.8H-1.05Z",
  "M0-1.15L1 0L0 1.15L-1 0Z",
  "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0",
  "M-.8-.8H.8V.8H-.8Z",
];
const GHOST_SYMBOLS = GHOST_SYMBOL_PATHS.map((outline) => new Path2D(outline));
/** The red, green and blue of each ghost's color, read from "#rrggbb". */
const GHOST_RGB = GHOST_COLORS.map((color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)));

/**
 * A tile with a smaller chance gets no wisp. This bounds the work of a frame, as a ghost can have at most 125 wisps.
 */
const MIN_WISP_CHANCE = 0.008;

interface Wisp extends Point {
  readonly ghost: number;
  readonly chance: number;
  /** The neighboring tile that the wisp drifts in from. */
  readonly from: Point;
}

export interface Glow {
  readonly beliefs: GhostBeliefs;
  /** An image with one pixel for each tile, which blurs as it is stretched. */
  readonly haze: HTMLCanvasElement;
  readonly wisps: readonly Wisp[];
}

/** Works out the glow of one turn. `earlier` has the beliefs of the turn before, from which the wisps drift in. */
export function makeGlow(field: Field, beliefs: GhostBeliefs, earlier: GhostBeliefs = []): Glow {
  const { maze, tiles } = field;
  const wisps: Wisp[] = [];
  const image = new ImageData(maze.width, maze.height);
  beliefs.forEach((belief, ghost) => {
    const peak = belief?.reduce((most, chance) => Math.max(most, chance), 0) ?? 0;
    belief?.forEach((chance, cell) => {
      // The light is partly scaled to the belief's own peak, or a ghost that could be anywhere would give none at all.
      const strength = Math.max(0.75 * Math.sqrt(chance), 0.19 * Math.sqrt(chance / peak));
      mixInto(image.data, tiles[cell] * 4, GHOST_RGB[ghost], 255 * strength);
      if (chance < MIN_WISP_CHANCE) return;
      wisps.push({ ...pointOf(maze, tiles[cell]), ghost, chance, from: sourceOf(field, cell, earlier[ghost]) });
    });
  });
  return { beliefs, haze: canvasOf(image), wisps };
}

/**
 * Mixes a color into a pixel by strength. The pixel is only as bright as its brightest ghost, or overlaps would glare.
 */
function mixInto(pixels: Uint8ClampedArray, at: number, color: readonly number[], strength: number): void {
  const share = strength / (strength + pixels[at + 3]);
  if (!(share > 0)) return;
  for (let channel = 0; channel < 3; channel++) pixels[at + channel] += (color[channel] - pixels[at + channel]) * share;
  pixels[at + 3] = Math.max(pixels[at + 3], strength);
}

/** Where a wisp drifts in from: whichever of its cell and the neighbors, tunnels aside, was likeliest before. */
function sourceOf({ maze, tiles, next }: Field, cell: number, earlier: Float64Array | null | undefined): Point {
  const isNear = (other: number): boolean =>
    Math.hypot(
      columnOf(maze, tiles[other]) - columnOf(maze, tiles[cell]),
      rowOf(maze, tiles[other]) - rowOf(maze, tiles[cell]),
    ) <= 1;
  // `next` has four entries for each cell: the cell that a step in each direction leads to.
  const neighbors = [...next.subarray(cell * 4, cell * 4 + 4)].filter((other) => other !== NO_CELL && isNear(other));
  let source = cell;
  for (const other of neighbors) {
    if (earlier && earlier[other] > earlier[source]) source = other;
  }
  return pointOf(maze, tiles[source]);
}

export function drawHaze(ctx: Context2D, { haze }: Glow, opacity: number): void {
  ctx.save();
  ctx.globalAlpha = opacity;
  ctx.globalCompositeOperation = "lighter";
  ctx.drawImage(haze, -0.5, -0.5, haze.width, haze.height);
  ctx.restore();
}

/** Draws the wisps. `progress` runs from 0 to 1 as they drift in. A wisp and its symbol grow with its chance. */
export function drawWisps(
  ctx: Context2D,
  { wisps }: Glow,
  progress: number,
  seconds: number,
  withSymbols: boolean,
): void {
  for (const { x, y, ghost, chance, from } of wisps) {
    // The factors are arbitrary. They keep neighboring wisps from swaying in step.
    const sway = seconds * 1.1 + x * 1.7 + y * 2.3 + ghost * 1.6;
    // Each ghost keeps to its own corner of a tile, so that none hides another.
    const at = {
      x: from.x + (x - from.x) * progress + (ghost & 1 ? 0.2 : -0.2) + 0.06 * Math.cos(sway),
      y: from.y + (y - from.y) * progress + (ghost & 2 ? 0.2 : -0.2) + 0.06 * Math.sin(sway * 1.3),
    };
    const size = Math.sqrt(chance);
    ctx.save();
    ctx.globalCompositeOperation = "lighter";
    drawGlow(ctx, at, 0.7 + 1.3 * size, GHOST_COLORS[ghost], Math.min(0.7, size) * (0.9 + 0.1 * Math.sin(sway * 2)));
    if (withSymbols) {
      ctx.globalCompositeOperation = "source-over";
      ctx.globalAlpha = Math.min(1, 0.5 + 1.6 * size);
      ctx.translate(at.x, at.y);
      ctx.scale(0.04 + 0.38 * size, 0.04 + 0.38 * size);
      ctx.fillStyle = GHOST_COLORS[ghost];
      ctx.fill(GHOST_SYMBOLS[ghost]);
    }
    ctx.restore();
  }
}
