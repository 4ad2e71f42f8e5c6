/**
 * Draws a maze's walls on a canvas as rounded, glowing outlines, with the doors of the ghosts' house. Lengths are in
 * tiles, and a tile's center has whole coordinates.
 */

import { DOOR, type Maze, WALL } from "../../core/maze.ts";
import { columnOf, type Point, rowOf, tileAt } from "../../core/tiles.ts";
import { type Context2D, pixelsPerTile } from "./canvas.ts";
import { DOOR_COLOR, WALL_EDGE, WALL_FILL } from "./palette.ts";

/** A maze's shape. `zones` says what each tile is, row by row: a WALL, a DOOR or some kind of floor. */
export type Terrain = Pick<Maze, "width" | "height" | "zones">;

/** Walls are drawn thinner than their tiles, which leaves room for actors wider than one. */
const INSET = 0.24;
const CORNER_RADIUS = 0.5;

export function drawWalls(
  ctx: Context2D,
  terrain: Terrain,
  edgeColor: string = WALL_EDGE,
  fill: string = WALL_FILL,
): void {
  drawDoors(ctx, terrain);
  const scale = pixelsPerTile(ctx);
  ctx.save();
  ctx.beginPath();
  for (const outline of wallOutlines(terrain)) traceRounded(ctx, outline);
  ctx.fillStyle = fill;
  ctx.fill();
  ctx.strokeStyle = edgeColor;
  ctx.lineWidth = Math.max(0.075, 1 / scale);
  ctx.shadowColor = edgeColor;
  ctx.shadowBlur = scale > 8 ? scale * 0.45 : 0;
  ctx.stroke();
  ctx.restore();
}

function drawDoors(ctx: Context2D, terrain: Terrain): void {
  const isSolid = (tile: number): boolean => terrain.zones[tile] === WALL || terrain.zones[tile] === DOOR;
  ctx.fillStyle = DOOR_COLOR;
  terrain.zones.forEach((zone, tile) => {
    if (zone !== DOOR) return;
    const isHorizontal = isSolid(tile - 1) && isSolid(tile + 1);
    const halfWidth = isHorizontal ? 0.5 + INSET : 0.05;
    const halfHeight = isHorizontal ? 0.05 : 0.5 + INSET;
    ctx.fillRect(columnOf(terrain, tile) - halfWidth, rowOf(terrain, tile) - halfHeight, 2 * halfWidth, 2 * halfHeight);
  });
}

/** The corners of every wall's outline, found by walking around it with the wall on the right hand. */
function wallOutlines(terrain: Terrain): Point[][] {
  const { width, height, zones } = terrain;
  const isWall = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && zones[tileAt(terrain, x, y)] === WALL;
  // Every outline runs along the top of some tile, so a record of those tops is enough to walk no outline twice.
  const topWalked = new Uint8Array(zones.length);

  function walkFrom(startX: number, startY: number): Point[] {
    const corners: Point[] = [];
    let x = startX;
    let y = startY;
    let dx = 1;
    let dy = 0;
    const addCorner = (ahead: number): void => {
      corners.push({ x: x + ahead * dx + (0.5 - INSET) * dy, y: y + ahead * dy - (0.5 - INSET) * dx });
    };
    do {
      if (dx === 1) topWalked[tileAt(terrain, x, y)] = 1;
      if (!isWall(x + dx, y + dy)) {
        // The wall ends here, so the outline turns right, around an outer corner.
        addCorner(0.5 - INSET);
        [dx, dy] = [-dy, dx];
      } else if (isWall(x + dx + dy, y + dy - dx)) {
        // The wall bends to the left, so the outline follows it through an inner corner.
        addCorner(0.5 + INSET);
        x = x + dx + dy;
        y = y + dy - dx;
        [dx, dy] = [dy, -dx];
      } else {
        x += dx;
        y += dy;
      }
    } while (x !== startX || y !== startY || dx !== 1);
    return corners;
  }

  const outlines: Point[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (isWall(x, y) && !isWall(x, y - 1) && !topWalked[tileAt(terrain, x, y)]) outlines.push(walkFrom(x, y));
    }
  }
  return outlines;
}

/** Adds a polygon with rounded corners to the context's path. */
function traceRounded(ctx: Context2D, corners: readonly Point[]): void {
  const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
  let before = corners[corners.length - 1];
  const start = { x: (before.x + corners[0].x) / 2, y: (before.y + corners[0].y) / 2 };
  ctx.moveTo(start.x, start.y);
  corners.forEach((corner, index) => {
    const after = corners[(index + 1) % corners.length];
    const radius = Math.min(CORNER_RADIUS, distance(before, corner) / 2, distance(corner, after) / 2);
    ctx.arcTo(corner.x, corner.y, after.x, after.y, radius);
    before = corner;
  });
  ctx.lineTo(start.x, start.y);
}
