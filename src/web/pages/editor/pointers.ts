/** One pointer paints or drags the view. Two fingers pinch and drag it, whatever the tool. */
import { clamp, type Point } from "../../../core/tiles.ts";
import { drag, mazePointAt } from "./camera.ts";
import { draft, setRows, shownRows, strokeRows } from "./draft.ts";
import { isActor, tilesBetween } from "./edits.ts";
import { brush, dab, moveCursor, nearestTile, tool } from "./tools.ts";

interface Stroke {
  readonly sign: string;
  last: Point;
  moved: boolean;
}

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** Lets pointers paint on the canvas and move its view. Returns a way to stop. */
export function listenToPointers(canvas: HTMLCanvasElement): () => void {
  const pixelByPointer = new Map<number, Point>();
  let stroke: Stroke | null = null;

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function dropStroke(): void {
    stroke = null;
    strokeRows.value = null;
  }

  function press(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    pixelByPointer.set(event.pointerId, pixelOf(event));
    // The first finger of a pinch lands a moment early, and must leave no mark.
    dropStroke();
    if (pixelByPointer.size > 1 || tool.value === "move" || event.button === MIDDLE_BUTTON) return;
    const point = mazePointAt(pixelOf(event));
    const tile = nearestTile(point);
    if (tile.x !== Math.floor(point.x) || tile.y !== Math.floor(point.y)) return;
    stroke = { sign: event.button === RIGHT_BUTTON ? " " : tool.value, last: tile, moved: false };
    moveCursor(tile);
    strokeRows.value = brush(draft.value.rows, [tile], stroke.sign);
  }

  function otherPointerThan(pointerId: number): Point | undefined {
    for (const [id, pixel] of pixelByPointer) if (id !== pointerId) return pixel;
    return undefined;
  }

  function move(event: PointerEvent): void {
    const from = pixelByPointer.get(event.pointerId);
    const to = pixelOf(event);
    const tile = nearestTile(mazePointAt(to));
    if (stroke || !from) moveCursor(tile);
    if (!from) return;
    pixelByPointer.set(event.pointerId, to);
    if (stroke) extend(stroke, tile);
    else moveView(from, to, otherPointerThan(event.pointerId));
  }

  function release(event: PointerEvent): void {
    pixelByPointer.delete(event.pointerId);
    if (stroke && event.type === "pointerup") {
      setRows(stroke.moved ? shownRows.value : dab(draft.value.rows, stroke.last, stroke.sign));
    }
    dropStroke();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const at = pixelOf(event);
    // A trackpad's pinch arrives as a wheel with Ctrl held.
    if (event.ctrlKey || event.metaKey) drag(at, at, Math.exp(-clamp(event.deltaY, -30, 30) / 100));
    else drag(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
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
    dropStroke();
  };
}

/** Extends a stroke to a tile. A player or a ghost is carried along, and anything else leaves a trail. */
function extend(stroke: Stroke, tile: Point): void {
  const trail = tilesBetween(stroke.last, tile);
  if (trail.length === 0) return;
  const { sign } = stroke;
  strokeRows.value = isActor(sign) ? brush(draft.value.rows, [tile], sign) : brush(shownRows.value, trail, sign);
  stroke.last = tile;
  stroke.moved = true;
}

function moveView(from: Point, to: Point, other: Point | undefined): void {
  if (!other) {
    drag(from, to);
    return;
  }
  const midpoint = (point: Point): Point => ({ x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 });
  const span = (point: Point): number => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
  drag(midpoint(from), midpoint(to), span(to) / span(from));
}
