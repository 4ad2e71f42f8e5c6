/**
 * Handles the mouse, pen and touch on the maze editor's board. One pointer paints, or pans the view if the tool is
 * "move". Two fingers pan and zoom, whatever the tool. The `draft` is the maze that is being edited, as rows of text,
 * and `shownRows` is that maze with any unfinished stroke.
 */
import { clamp, type Point } from "../../../core/tiles.ts";
import { mazePointAt, panAndZoom } from "./camera.ts";
import { draft, setRows, shownRows, strokeRows } from "./draft.ts";
import { isPlayerOrGhost, tilesBetween } from "./edits.ts";
import { applyBrush, clampToMaze, moveCursor, toggleTile, tool } from "./tools.ts";

/** One press and drag that paints. Its result is shown in `strokeRows`, and becomes part of the maze when it ends. */
interface Stroke {
  /** The character that stands for the kind of tile that is painted, such as "#" for a wall or " " for floor. */
  readonly symbol: string;
  lastTile: Point;
  hasMoved: boolean;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
/** Without this limit, one notch of a mouse wheel would zoom far more than a trackpad's pinch does. */
const MAX_ZOOM_WHEEL_PIXELS = 30;

/** Lets pointers paint on the canvas and move its view. Returns a way to stop. */
export function listenToPointers(canvas: HTMLCanvasElement): () => void {
  const pixelByPointer = new Map<number, Point>();
  let stroke: Stroke | null = null;

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function clearStroke(): void {
    stroke = null;
    strokeRows.value = null;
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pixelByPointer.set(event.pointerId, pixelOf(event));
    // The first finger of a pinch lands a moment early, and must leave no mark.
    clearStroke();
    if (pixelByPointer.size > 1 || tool.value === "move" || event.button === MIDDLE_BUTTON) return;
    const point = mazePointAt(pixelOf(event));
    const tile = clampToMaze(point);
    const isOutsideMaze = tile.x !== Math.floor(point.x) || tile.y !== Math.floor(point.y);
    if (isOutsideMaze) return;
    stroke = { symbol: event.button === RIGHT_BUTTON ? " " : tool.value, lastTile: tile, hasMoved: false };
    moveCursor(tile);
    strokeRows.value = applyBrush(draft.value.rows, [tile], stroke.symbol);
  }

  function otherPointerThan(pointerId: number): Point | undefined {
    for (const [id, pixel] of pixelByPointer) if (id !== pointerId) return pixel;
    return undefined;
  }

  function move(event: PointerEvent): void {
    const from = pixelByPointer.get(event.pointerId);
    const to = pixelOf(event);
    const tile = clampToMaze(mazePointAt(to));
    if (stroke || !from) moveCursor(tile);
    if (!from) return;
    pixelByPointer.set(event.pointerId, to);
    if (stroke) extend(stroke, tile);
    else moveView(from, to, otherPointerThan(event.pointerId));
  }

  function release(event: PointerEvent): void {
    pixelByPointer.delete(event.pointerId);
    if (stroke && event.type === "pointerup") {
      setRows(stroke.hasMoved ? shownRows.value : toggleTile(draft.value.rows, stroke.lastTile, stroke.symbol));
    }
    clearStroke();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const at = pixelOf(event);
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    if (event.ctrlKey || event.metaKey) {
      const pixels = clamp(event.deltaY, -MAX_ZOOM_WHEEL_PIXELS, MAX_ZOOM_WHEEL_PIXELS);
      panAndZoom(at, at, Math.exp(-pixels / 100));
    } else {
      panAndZoom(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
    }
  }

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  canvas.addEventListener("pointerdown", press, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", release, options);
  canvas.addEventListener("pointercancel", release, options);
  canvas.addEventListener("wheel", wheel, options);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => {
    listening.abort();
    clearStroke();
  };
}

/**
 * Extends a stroke to a tile. A player or a ghost moves to that tile, and any other symbol fills every tile on the way.
 */
function extend(stroke: Stroke, tile: Point): void {
  const tiles = tilesBetween(stroke.lastTile, tile);
  if (tiles.length === 0) return;
  const { symbol } = stroke;
  strokeRows.value = isPlayerOrGhost(symbol)
    ? applyBrush(draft.value.rows, [tile], symbol)
    : applyBrush(shownRows.value, tiles, symbol);
  stroke.lastTile = tile;
  stroke.hasMoved = true;
}

/** Follows a pointer that has moved. With an `other` finger down, the change in their distance also zooms. */
function moveView(from: Point, to: Point, other: Point | undefined): void {
  if (!other) {
    panAndZoom(from, to);
    return;
  }
  const midpoint = (point: Point): Point => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
  const span = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
  panAndZoom(midpoint(from), midpoint(to), span(to) / span(from));
}
