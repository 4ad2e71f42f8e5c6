/**
 * Paints the maze editor's two canvases: the maze with its problems, and the cursor above it. Coordinates are in tiles,
 * with whole numbers at the tiles' centers. A finding is a problem that the check of the maze found, with its tiles.
 */
import { columnOf, type Point, pointOf, rowOf, type Size } from "../../../core/tiles.ts";
import { type Finding, isError } from "../../../maze/problems.ts";
import { type Context2D, drawLabel, FULL_TURN, tileContext } from "../../board/canvas.ts";
import { LAMP as ACCENT_COLOR, BACKGROUND } from "../../board/palette.ts";
import { type Area, drawRows } from "../../mazes/draw-rows.ts";
import { camera, mazePointAt, viewportSize } from "./camera.ts";
import { draft, shownRows } from "./draft.ts";
import { mirrorImagesOf, sizeOf } from "./edits.ts";
import { boardCheck } from "./live-check.ts";
import { cursor, mirrors, tool } from "./tools.ts";

const ERROR_COLOR = "#ff8585";
const GRID_COLOR = "#ffffff12";
/** Grid lines are left out when tiles are smaller than this. */
const MIN_GRID_PIXELS_PER_TILE = 9;
/** Only this many problems get a ring and a number. The tinted tiles alone mark the rest. */
const MAX_BADGES = 100;

/** Draws the maze and its problems. It reads signals, so an effect redraws when they change. */
export function drawMazeLayer(canvas: HTMLCanvasElement): void {
  const ctx = viewContext(canvas);
  const rows = shownRows.value;
  const size = sizeOf(rows);
  const area = visibleArea(size);
  ctx.fillStyle = BACKGROUND;
  ctx.fillRect(-0.5, -0.5, size.width, size.height);
  if (camera.value.scale >= MIN_GRID_PIXELS_PER_TILE) drawGrid(ctx, area);
  drawRows(ctx, rows, area);
  drawFindings(ctx, size, boardCheck.value.findings, draft.value.text === null);
}

/**
 * Draws the cursor, its mirror images and the axes in which strokes are mirrored. They have a layer of their own so
 * that moving the mouse does not redraw the walls.
 */
export function drawCursorLayer(canvas: HTMLCanvasElement, showCursor: boolean): void {
  const ctx = viewContext(canvas);
  const { width, height } = sizeOf(shownRows.value);
  // A stroke can be mirrored left to right (`across`), top to bottom (`down`), or by a half turn.
  const { across, down, turn } = mirrors.value;
  const pixel = 1 / camera.value.scale;
  ctx.strokeStyle = `${ACCENT_COLOR}70`;
  ctx.lineWidth = pixel;
  ctx.setLineDash([4 * pixel, 6 * pixel]);
  ctx.beginPath();
  if (across) line(ctx, (width - 1) / 2, -0.5, (width - 1) / 2, height - 0.5);
  if (down && !turn) line(ctx, -0.5, (height - 1) / 2, width - 0.5, (height - 1) / 2);
  ctx.stroke();
  ctx.setLineDash([]);
  if (!showCursor) return;

  const { x, y } = cursor.value;
  const outlineTile = (at: Point): void => ctx.strokeRect(at.x - 0.5, at.y - 0.5, 1, 1);
  // The brushes for the player and the ghosts are never mirrored, and the tool "move" paints nothing.
  const mirrored = !["P", "G", "move"].includes(tool.value);
  if (mirrored) mirrorImagesOf({ x, y }, { width, height }, mirrors.value).forEach(outlineTile);
  ctx.strokeStyle = ACCENT_COLOR;
  ctx.lineWidth = 2 * pixel;
  outlineTile({ x, y });
}

function viewContext(canvas: HTMLCanvasElement): Context2D {
  const { width, height } = viewportSize.value;
  const { scale } = camera.value;
  const ctx = tileContext(canvas, { width: width / scale, height: height / scale }, width);
  const corner = mazePointAt({ x: 0, y: 0 });
  ctx.translate(-corner.x, -corner.y);
  return ctx;
}

/** The tiles in view, and one more on each side, so that the false ends of cut-off walls are out of sight. */
function visibleArea({ width, height }: Size): Area {
  const from = mazePointAt({ x: 0, y: 0 });
  const to = mazePointAt({ x: viewportSize.value.width, y: viewportSize.value.height });
  return {
    left: Math.max(0, Math.floor(from.x) - 1),
    top: Math.max(0, Math.floor(from.y) - 1),
    right: Math.min(width, Math.ceil(to.x) + 1),
    bottom: Math.min(height, Math.ceil(to.y) + 1),
  };
}

function line(ctx: Context2D, fromX: number, fromY: number, toX: number, toY: number): void {
  ctx.moveTo(fromX, fromY);
  ctx.lineTo(toX, toY);
}

function drawGrid(ctx: Context2D, { left, top, right, bottom }: Area): void {
  ctx.beginPath();
  for (let x = left; x <= right; x++) line(ctx, x - 0.5, top - 0.5, x - 0.5, bottom - 0.5);
  for (let y = top; y <= bottom; y++) line(ctx, left - 0.5, y - 0.5, right - 0.5, y - 0.5);
  ctx.strokeStyle = GRID_COLOR;
  ctx.lineWidth = 1 / camera.value.scale;
  ctx.stroke();
}

/**
 * Tints each problem's tiles and rings the first. Numbers are left out while the text view, which has its own list, is
 * open.
 */
function drawFindings(ctx: Context2D, size: Size, findings: readonly Finding[], numbered: boolean): void {
  const colorOf = (finding: Finding): string => (isError(finding) ? ERROR_COLOR : ACCENT_COLOR);
  for (const finding of findings) {
    ctx.fillStyle = `${colorOf(finding)}55`;
    for (const tile of finding.tiles) ctx.fillRect(columnOf(size, tile) - 0.5, rowOf(size, tile) - 0.5, 1, 1);
  }
  const pixel = 1 / camera.value.scale;
  const radius = Math.max(0.68, 9 * pixel);
  findings.slice(0, MAX_BADGES).forEach((finding, index) => {
    if (finding.tiles.length === 0) return;
    const { x, y } = pointOf(size, finding.tiles[0]);
    ctx.strokeStyle = colorOf(finding);
    ctx.lineWidth = 2 * pixel;
    ctx.beginPath();
    ctx.arc(x, y, radius, 0, FULL_TURN);
    ctx.stroke();
    if (!numbered) return;
    // The number sits on the side toward the middle, where the board's edge cannot cut it off.
    const offsetX = x < size.width / 2 ? radius : -radius;
    const offsetY = y < size.height / 2 ? radius : -radius;
    const label = { x: x + offsetX, y: y + offsetY };
    drawLabel(ctx, label, `${index + 1}`, 15 * pixel, colorOf(finding));
  });
}
