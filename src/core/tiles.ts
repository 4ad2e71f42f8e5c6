/** Geometry on a grid of square tiles. A place is either a `Point` with x and y, or a `Tile`, which is one index. */

/** A place in tiles: x is the column and y the row, from 0 at the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A tile's index in reading order: y × width + x. */
export type Tile = number;
export const NO_TILE: Tile = -1;

export function tileAt(size: Size, x: number, y: number): Tile {
  return y * size.width + x;
}

export function columnOf(size: Size, tile: Tile): number {
  return tile % size.width;
}

export function rowOf(size: Size, tile: Tile): number {
  return (tile / size.width) | 0;
}

export function pointOf(size: Size, tile: Tile): Point {
  return { x: columnOf(size, tile), y: rowOf(size, tile) };
}

export function setPoint(point: Point, x: number, y: number): void {
  point.x = x;
  point.y = y;
}

export function manhattan(dx: number, dy: number): number {
  return Math.abs(dx) + Math.abs(dy);
}

export function squaredDistance(dx: number, dy: number): number {
  return dx * dx + dy * dy;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}
