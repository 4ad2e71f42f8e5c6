/**
 * The buffer into which a game's observation is written for a Python environment. It holds either planes (one grid of
 * numbers for each kind of thing, such as walls) or a flat list of features.
 *
 * A cell is one number in the buffer, and a tile is the index of a square on the game's own board.
 */
import { rowOf, type Size, type Tile } from "../../core/tiles.ts";

export type ObservationCells = Uint8Array | Float32Array;

/**
 * One game's observation, in the memory that Python reads: a stack of planes, or a list of features. It remembers
 * what was written, so that a step touches only the cells that change. A smaller board lies in its top left corner.
 */
export class ObservationBuffer implements Size {
  readonly cells: ObservationCells;
  readonly width: number;
  readonly height: number;
  /** True from `clear` until the first observation is written. */
  isBlank = true;

  private readonly area: number;
  /** The first `markCount` entries are the cells that were set for this step only. */
  private readonly marked: number[] = [];
  private markCount = 0;
  /** For each plane, the key that `needsRewrite` was last given. */
  private readonly planeKeys: number[] = [];
  private nextFeature = 0;

  constructor(cells: ObservationCells, { width, height }: Size) {
    this.cells = cells;
    this.width = width;
    this.height = height;
    this.area = width * height;
  }

  clear(): void {
    this.cells.fill(0);
    this.planeKeys.fill(Number.NaN);
    this.markCount = 0;
    this.isBlank = true;
  }

  /** Wipes the cells that were set for the last step only, and goes back to the first feature. */
  startStep(): void {
    const { cells, marked, markCount } = this;
    for (let index = 0; index < markCount; index++) cells[marked[index]] = 0;
    this.markCount = 0;
    this.nextFeature = 0;
  }

  /** Sets a cell until it is set again. */
  set(plane: number, x: number, y: number, value: number): void {
    this.cells[this.cellAt(plane, x, y)] = value;
  }

  /** Sets a cell to 1 for this step. */
  markForStep(plane: number, x: number, y: number): void {
    const cell = this.cellAt(plane, x, y);
    this.cells[cell] = 1;
    this.marked[this.markCount++] = cell;
  }

  /** Adds to a cell for this step, up to 1. */
  addForStep(plane: number, x: number, y: number, amount: number): void {
    const cell = this.cellAt(plane, x, y);
    this.cells[cell] = Math.min(1, this.cells[cell] + amount);
    this.marked[this.markCount++] = cell;
  }

  /** For a plane whose contents follow from one number, its key: says whether that has changed since the last call. */
  needsRewrite(plane: number, key: number): boolean {
    while (this.planeKeys.length <= plane) this.planeKeys.push(Number.NaN);
    if (this.planeKeys[plane] === key) return false;
    this.planeKeys[plane] = key;
    return true;
  }

  /** Sets every cell of a plane. */
  fillPlane(plane: number, value: number): void {
    if (this.needsRewrite(plane, value)) this.cells.fill(value, plane * this.area, (plane + 1) * this.area);
  }

  /** Sets a plane from an array that has a value for each tile of a board. */
  copyPlane(plane: number, board: Size, byTile: Float64Array | Uint8Array): void {
    if (board.width === this.width) {
      this.cells.set(byTile, plane * this.area);
      return;
    }
    for (let y = 0; y < board.height; y++) {
      this.cells.set(byTile.subarray(y * board.width, (y + 1) * board.width), this.cellAt(plane, 0, y));
    }
  }

  /** Sets the cells of some tiles of a board to `values`, or to 0 if that is null. */
  scatter(plane: number, board: Size, tiles: ArrayLike<Tile>, values: Float64Array | null): void {
    const { cells } = this;
    const first = plane * this.area;
    const padding = this.width - board.width;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index];
      const paddingAbove = padding === 0 ? 0 : padding * rowOf(board, tile);
      cells[first + tile + paddingAbove] = values ? values[index] : 0;
    }
  }

  /** Sets the next feature. */
  push(value: number): void {
    this.cells[this.nextFeature++] = value;
  }

  /** Sets the next `count` features to 0, except that the chosen one is 1. With −1, none is chosen. */
  pushOneHot(chosen: number, count: number): void {
    this.pushBits(chosen < 0 ? 0 : 1 << chosen, count);
  }

  /** Sets the next `count` features to the bits of a number, the lowest first. */
  pushBits(bits: number, count: number): void {
    const { cells, nextFeature } = this;
    for (let bit = 0; bit < count; bit++) cells[nextFeature + bit] = (bits >> bit) & 1;
    this.nextFeature += count;
  }

  /** Sets the next `count` features to a list that may be shorter, or to 0 if the list is null. */
  pushList(values: Float64Array | null, count: number): void {
    const { cells, nextFeature } = this;
    if (values) cells.set(values, nextFeature);
    else cells.fill(0, nextFeature, nextFeature + count);
    this.nextFeature += count;
  }

  private cellAt(plane: number, x: number, y: number): number {
    return plane * this.area + y * this.width + x;
  }
}
