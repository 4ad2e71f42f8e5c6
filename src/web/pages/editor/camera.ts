/**
 * Keeps track of which part of the maze the editor's board shows, and pans and zooms it. A point on the screen is in
 * CSS pixels from the board's top left corner, and a point of the maze is in tiles.
 */
import { computed, signal } from "@preact/signals";
import { clamp, type Point, type Size } from "../../../core/tiles.ts";
import { draft } from "./draft.ts";
import { sizeOf } from "./edits.ts";

/** `x` and `y` are the point of the maze that is in the middle of the board. `scale` is in pixels per tile. */
interface Camera extends Readonly<Point> {
  readonly scale: number;
}

const MIN_PIXELS_PER_TILE = 0.1;
const MAX_PIXELS_PER_TILE = 64;
/** A tile this large is easy to see and to hit. */
const COMFORTABLE_PIXELS_PER_TILE = 24;
/** The empty space around the whole maze, with both sides counted together. */
const MARGIN_TILES = 0.6;
/** How many tiles are kept in view beyond one that is followed. */
const SURROUNDING_TILES = 2;

/** The size of the board on the screen, in CSS pixels. */
export const viewportSize = signal<Size>({ width: 1, height: 1 });
/** The view that the user has chosen, or null to show the whole maze. */
const chosenView = signal<Camera | null>(null);

/** The scale at which the whole maze just fits. */
const fittingScale = computed(() => {
  const { width, height } = sizeOf(draft.value.rows);
  const fit = Math.min(
    viewportSize.value.width / (width + MARGIN_TILES),
    viewportSize.value.height / (height + MARGIN_TILES),
  );
  return clamp(fit, MIN_PIXELS_PER_TILE, MAX_PIXELS_PER_TILE);
});

/** The chosen view, corrected so that it never zooms out or pans beyond the maze. */
export const camera = computed((): Camera => {
  const { width, height } = sizeOf(draft.value.rows);
  const scale = clamp(chosenView.value?.scale ?? 0, fittingScale.value, MAX_PIXELS_PER_TILE);
  const clampCenter = (wanted: number, tiles: number, pixels: number): number => {
    const slack = Math.max(0, (tiles + MARGIN_TILES - pixels / scale) / 2);
    return clamp(wanted, tiles / 2 - slack, tiles / 2 + slack);
  };
  const { x = 0, y = 0 } = chosenView.value ?? {};
  return {
    x: clampCenter(x, width, viewportSize.value.width),
    y: clampCenter(y, height, viewportSize.value.height),
    scale,
  };
});

export const canZoomOut = computed(() => camera.value.scale > fittingScale.value);
export const canZoomIn = computed(() => camera.value.scale < MAX_PIXELS_PER_TILE);

/**
 * Sets the view. A view of the whole maze is kept as null, so that it stays whole when the maze or the screen is
 * resized.
 */
function setView(view: Camera): void {
  // The factor allows for rounding errors after zooming in and out again.
  const isZoomedIn = view.scale > fittingScale.value * 1.001;
  chosenView.value = isZoomedIn ? view : null;
}

export function mazePointAt(pixel: Point): Point {
  const { x, y, scale } = camera.value;
  return {
    x: x + (pixel.x - viewportSize.value.width / 2) / scale,
    y: y + (pixel.y - viewportSize.value.height / 2) / scale,
  };
}

/** Zooms by a factor, and brings the point of the maze that was under `from` to `to`. */
export function panAndZoom(from: Point, to: Point, factor = 1): void {
  const held = mazePointAt(from);
  const scale = clamp(camera.value.scale * factor, fittingScale.value, MAX_PIXELS_PER_TILE);
  const { width, height } = viewportSize.value;
  setView({ x: held.x - (to.x - width / 2) / scale, y: held.y - (to.y - height / 2) / scale, scale });
}

export function zoom(factor: number): void {
  const middle = { x: viewportSize.value.width / 2, y: viewportSize.value.height / 2 };
  panAndZoom(middle, middle, factor);
}

export function showAll(): void {
  chosenView.value = null;
}

/** Moves the view no further than it must to show a tile and some of its surroundings. */
export function keepInView(tile: Point): void {
  const { x, y, scale } = camera.value;
  const bringIntoReach = (at: number, target: number, pixels: number): number => {
    const reach = Math.max(0, pixels / scale / 2 - SURROUNDING_TILES);
    return clamp(at, target + 0.5 - reach, target + 0.5 + reach);
  };
  setView({
    x: bringIntoReach(x, tile.x, viewportSize.value.width),
    y: bringIntoReach(y, tile.y, viewportSize.value.height),
    scale,
  });
}

/** Centers a tile, zooming in if tiles are too small to make out. */
export function lookAt({ x, y }: Point): void {
  const { scale } = camera.value;
  setView({
    x: x + 0.5,
    y: y + 0.5,
    scale: scale < COMFORTABLE_PIXELS_PER_TILE / 2 ? COMFORTABLE_PIXELS_PER_TILE : scale,
  });
}
