/** Which part of the maze is in view. A place on the screen is in CSS pixels from the board's top left corner. */
import { computed, signal } from "@preact/signals";
import { clamp, type Point, type Size } from "../../../core/tiles.ts";
import { draft } from "./draft.ts";
import { sizeOf } from "./edits.ts";

/** The point of the maze at the middle of the screen, in tiles from its top left corner, and the pixels to a tile. */
interface Camera extends Readonly<Point> {
  readonly scale: number;
}

const LARGEST_SCALE = 64;
/** A tile this large is easy to see and to hit. */
const WORKING_SCALE = 24;
const MARGIN_TILES = 0.6;

export const screen = signal<Size>({ width: 1, height: 1 });
/** The view that the user has chosen, or null to show the whole maze. */
const chosenView = signal<Camera | null>(null);

const fittingScale = computed(() => {
  const { width, height } = sizeOf(draft.value.rows);
  const fit = Math.min(screen.value.width / (width + MARGIN_TILES), screen.value.height / (height + MARGIN_TILES));
  return clamp(fit, 0.1, LARGEST_SCALE);
});

export const camera = computed((): Camera => {
  const { width, height } = sizeOf(draft.value.rows);
  const scale = clamp(chosenView.value?.scale ?? 0, fittingScale.value, LARGEST_SCALE);
  const within = (wanted: number, tiles: number, pixels: number): number => {
    const slack = Math.max(0, (tiles + MARGIN_TILES - pixels / scale) / 2);
    return clamp(wanted, tiles / 2 - slack, tiles / 2 + slack);
  };
  const { x = 0, y = 0 } = chosenView.value ?? {};
  return { x: within(x, width, screen.value.width), y: within(y, height, screen.value.height), scale };
});

export const canZoomOut = computed(() => camera.value.scale > fittingScale.value);
export const canZoomIn = computed(() => camera.value.scale < LARGEST_SCALE);

/**
 * Sets the view. A view of the whole maze is kept as null, so that it stays whole when the maze or the screen is
 * resized.
 */
function setView(view: Camera): void {
  chosenView.value = view.scale > fittingScale.value * 1.001 ? view : null;
}

export function mazePointAt(pixel: Point): Point {
  const { x, y, scale } = camera.value;
  return { x: x + (pixel.x - screen.value.width / 2) / scale, y: y + (pixel.y - screen.value.height / 2) / scale };
}

/** Zooms by a factor, and brings the point of the maze that was under `from` to `to`. */
export function drag(from: Point, to: Point, factor = 1): void {
  const held = mazePointAt(from);
  const scale = clamp(camera.value.scale * factor, fittingScale.value, LARGEST_SCALE);
  const { width, height } = screen.value;
  setView({ x: held.x - (to.x - width / 2) / scale, y: held.y - (to.y - height / 2) / scale, scale });
}

export function zoom(factor: number): void {
  const middle = { x: screen.value.width / 2, y: screen.value.height / 2 };
  drag(middle, middle, factor);
}

export function showAll(): void {
  chosenView.value = null;
}

/** Moves the view no further than it must to show a tile and some of its surroundings. */
export function keepInView(tile: Point): void {
  const { x, y, scale } = camera.value;
  const near = (at: number, target: number, pixels: number): number => {
    const reach = Math.max(0, pixels / scale / 2 - 2);
    return clamp(at, target + 0.5 - reach, target + 0.5 + reach);
  };
  setView({ x: near(x, tile.x, screen.value.width), y: near(y, tile.y, screen.value.height), scale });
}

/** Centers a tile, zooming in if tiles are too small to make out. */
export function lookAt({ x, y }: Point): void {
  const { scale } = camera.value;
  setView({ x: x + 0.5, y: y + 0.5, scale: scale < WORKING_SCALE / 2 ? WORKING_SCALE : scale });
}
