/** Beliefs as light: a haze over every tile that is possible at all, and a drifting wisp on each likely one. */
import { columnOf, type Point, pointOf, rowOf } from "../../../core/tiles.ts";
import { type Field, NO_CELL } from "../../../games/hunt/field.ts";
import { type Context2D, canvasOf, drawGlow } from "../../board/canvas.ts";
import { GHOST_COLORS } from "../../board/palette.ts";

/** Each ghost's chance on each cell, or null for a ghost that is not shown. */
export type Beliefs = readonly (Float64Array | null)[];

/** Each ghost's mote has its own shape, so that color is never the only cue. They fit a circle of radius 1. */
export const MOTE_SHAPES: readonly string[] = [
  "M0-1.1L1.05.8H-1.05Z",
  "M0-1.15L1 0L0 1.15L-1 0Z",
  "M-.9 0a.9.9 0 1 0 1.8 0a.9.9 0 1 0-1.8 0",
  "M-.8-.8H.8V.8H-.8Z",
];
const MOTES = MOTE_SHAPES.map((outline) => new Path2D(outline));
const CHANNELS = GHOST_COLORS.map((color) => [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16)));

/**
 * A tile with a smaller chance gets no wisp. This bounds the work of a frame, as a ghost can have at most 125 wisps.
 */
const FAINTEST_WISP = 0.008;

interface Wisp extends Point {
  readonly ghost: number;
  readonly chance: number;
  /** The neighboring tile that the wisp drifts in from. */
  readonly from: Point;
}

export interface Glow {
  readonly beliefs: Beliefs;
  /** An image with one pixel for each tile, which blurs as it is stretched. */
  readonly haze: HTMLCanvasElement;
  readonly wisps: readonly Wisp[];
}

export function makeGlow(field: Field, beliefs: Beliefs, earlier: Beliefs = []): Glow {
  const { maze, tiles } = field;
  const wisps: Wisp[] = [];
  const image = new ImageData(maze.width, maze.height);
  beliefs.forEach((belief, ghost) => {
    const peak = belief?.reduce((most, chance) => Math.max(most, chance), 0) ?? 0;
    belief?.forEach((chance, cell) => {
      // The light is partly scaled to the belief's own peak, or a ghost that could be anywhere would give none at all.
      const strength = Math.max(0.75 * Math.sqrt(chance), 0.19 * Math.sqrt(chance / peak));
      mixInto(image.data, tiles[cell] * 4, CHANNELS[ghost], 255 * strength);
      if (chance < FAINTEST_WISP) return;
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
  const around = [...next.subarray(cell * 4, cell * 4 + 4)].filter((other) => other !== NO_CELL && isNear(other));
  const source = earlier ? around.reduce((best, other) => (earlier[other] > earlier[best] ? other : best), cell) : cell;
  return pointOf(maze, tiles[source]);
}

export function drawHaze(ctx: Context2D, { haze }: Glow, opacity: number): void {
  ctx.save();
  ctx.globalAlpha = opacity;
  ctx.globalCompositeOperation = "lighter";
  ctx.drawImage(haze, -0.5, -0.5, haze.width, haze.height);
  ctx.restore();
}

/**
 * Draws the wisps. `arrived` runs from 0 to 1 as they drift in. A mote, the solid shape in a wisp, grows with its
 * chance.
 */
export function drawWisps(ctx: Context2D, { wisps }: Glow, arrived: number, seconds: number, withMotes: boolean): void {
  for (const { x, y, ghost, chance, from } of wisps) {
    const sway = seconds * 1.1 + x * 1.7 + y * 2.3 + ghost * 1.6;
    // Each ghost keeps to its own corner of a tile, so that none hides another.
    const at = {
      x: from.x + (x - from.x) * arrived + (ghost & 1 ? 0.2 : -0.2) + 0.06 * Math.cos(sway),
      y: from.y + (y - from.y) * arrived + (ghost & 2 ? 0.2 : -0.2) + 0.06 * Math.sin(sway * 1.3),
    };
    const size = Math.sqrt(chance);
    ctx.save();
    ctx.globalCompositeOperation = "lighter";
    drawGlow(ctx, at, 0.7 + 1.3 * size, GHOST_COLORS[ghost], Math.min(0.7, size) * (0.9 + 0.1 * Math.sin(sway * 2)));
    if (withMotes) {
      ctx.globalCompositeOperation = "source-over";
      ctx.globalAlpha = Math.min(1, 0.5 + 1.6 * size);
      ctx.translate(at.x, at.y);
      ctx.scale(0.04 + 0.38 * size, 0.04 + 0.38 * size);
      ctx.fillStyle = GHOST_COLORS[ghost];
      ctx.fill(MOTES[ghost]);
    }
    ctx.restore();
  }
}
