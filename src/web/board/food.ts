import { DOT, PELLET } from "../../core/maze.ts";
import { type Point, pointOf, type Size, type Tile } from "../../core/tiles.ts";
import { drawGlow, FULL_TURN, fillCircle, type Pen } from "./canvas.ts";
import { DOT_COLOR, LAMP, LAMP_CORE } from "./palette.ts";

const DOT_RADIUS = 0.11;
/** The outline of the dots is kept in patches of this many tiles, so that eating one traces only its patch again. */
const PATCH_TILES = 128;

interface Patch {
  readonly food: Uint8Array;
  readonly dots: Path2D;
  readonly pellets: readonly Point[];
}

const patchesOf = new WeakMap<Size, Patch[]>();

/** `seconds` makes the pellets flash. */
export function drawFood(pen: Pen, size: Size, food: Uint8Array, seconds: number): void {
  const patches = patchesOf.get(size) ?? [];
  patchesOf.set(size, patches);
  for (let index = 0, first = 0; first < food.length; index++, first += PATCH_TILES) {
    if (!isCurrent(patches[index], food, first)) patches[index] = tracePatch(size, food, first);
    pen.fillStyle = DOT_COLOR;
    pen.fill(patches[index].dots);
    for (const pellet of patches[index].pellets) drawMorsel(pen, pellet, PELLET, seconds);
  }
}

function isCurrent(patch: Patch | undefined, food: Uint8Array, first: Tile): boolean {
  if (!patch) return false;
  for (let offset = 0; offset < patch.food.length; offset++)
    if (patch.food[offset] !== food[first + offset]) return false;
  return true;
}

function tracePatch(size: Size, allFood: Uint8Array, first: Tile): Patch {
  const food = allFood.slice(first, first + PATCH_TILES);
  const dots = new Path2D();
  const pellets: Point[] = [];
  food.forEach((kind, offset) => {
    const { x, y } = pointOf(size, first + offset);
    if (kind === PELLET) pellets.push({ x, y });
    if (kind !== DOT) return;
    dots.moveTo(x + DOT_RADIUS, y);
    dots.arc(x, y, DOT_RADIUS, 0, FULL_TURN);
  });
  return { food, dots, pellets };
}

export function drawMorsel(pen: Pen, at: Point, kind: number, seconds: number): void {
  if (kind === DOT) {
    pen.fillStyle = DOT_COLOR;
    fillCircle(pen, at.x, at.y, DOT_RADIUS);
    return;
  }
  const flash = 0.5 + 0.5 * Math.cos(seconds * 7);
  drawGlow(pen, at, 1.3, LAMP, 0.2 + 0.7 * flash);
  pen.fillStyle = LAMP_CORE;
  fillCircle(pen, at.x, at.y, 0.22 + 0.11 * flash);
}
