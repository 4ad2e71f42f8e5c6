/**
 * The buffer into which a game's observation is written for a Python environment. It holds either planes (one grid of
 * numbers for each kind of thing, such as walls) or a flat list of features.
 */
import { rowOf, type Size, type Tile } from "../../core/tiles.ts";

export type Cells = Uint8Array | Float32Array;

/**
 * One game's observation, in the memory that Python reads: a stack of planes, or a list of features. It remembers
 * what was written, so that a step touches only the cells that change. A smaller board lies in its top left corner.
 */
export class Sheet implements Size {
  readonly cells: Cells;
  readonly width: number;
  readonly height: number;
  /** True from `clear` until an encoding has begun on it. */
  isBlank = true;

  private readonly area: number;
  /** The cells of this step's marks are the first `markCount` of these. */
  private readonly marked: number[] = [];
  private markCount = 0;
  /** By plane, the value that `changes` was last told. */
  private readonly noted: number[] = [];
  private nextFeature = 0;

  constructor(cells: Cells, { width, height }: Size) {
    this.cells = cells;
    this.width = width;
    this.height = height;
    this.area = width * height;
  }

  clear(): void {
    this.cells.fill(0);
    this.noted.fill(Number.NaN);
    this.markCount = 0;
    this.isBlank = true;
  }

  /** Wipes the marks of the last step, and goes back to the first feature. */
  startStep(): void {
    const { cells, marked, markCount } = this;
    for (let index = 0; index < markCount; index++) cells[marked[index]] = 0;
    this.markCount = 0;
    this.nextFeature = 0;
  }

  /** Sets a cell until it is set again. */
  put(plane: number, x: number, y: number, value: number): void {
    this.cells[this.cellAt(plane, x, y)] = value;
  }

  /** Sets a cell to 1 for this step. */
  mark(plane: number, x: number, y: number): void {
    const cell = this.cellAt(plane, x, y);
    this.cells[cell] = 1;
    this.marked[this.markCount++] = cell;
  }

  /** Adds to a cell for this step, up to 1. */
  tally(plane: number, x: number, y: number, amount: number): void {
    const cell = this.cellAt(plane, x, y);
    this.cells[cell] = Math.min(1, this.cells[cell] + amount);
    this.marked[this.markCount++] = cell;
  }

  /** Says whether a plane that depends on one value must be written again. */
  changes(plane: number, value: number): boolean {
    while (this.noted.length <= plane) this.noted.push(Number.NaN);
    if (this.noted[plane] === value) return false;
    this.noted[plane] = value;
    return true;
  }

  /** Sets every cell of a plane. */
  fill(plane: number, value: number): void {
    if (this.changes(plane, value)) this.cells.fill(value, plane * this.area, (plane + 1) * this.area);
  }

  /** Sets a plane from a board's table by tile. */
  copy(plane: number, board: Size, byTile: Float64Array | Uint8Array): void {
    if (board.width === this.width) {
      this.cells.set(byTile, plane * this.area);
      return;
    }
    for (let y = 0; y < board.height; y++) {
      this.cells.set(byTile.subarray(y * board.width, (y + 1) * board.width), this.cellAt(plane, 0, y));
    }
  }

  /** Sets the cells of some tiles of a board: each to its value or, with none, to 0. */
  scatter(plane: number, board: Size, tiles: ArrayLike<Tile>, values: Float64Array | null): void {
    const { cells } = this;
    const first = plane * this.area;
    const padding = this.width - board.width;
    for (let index = 0; index < tiles.length; index++) {
      const tile = tiles[index];
      cells[first + tile + (padding && padding * rowOf(board, tile))] = values ? values[index] : 0;
    }
  }

  /** Sets the next feature. */
  push(value: number): void {
    this.cells[this.nextFeature++] = value;
  }

  /** Sets the next `count` features to 0, but for the chosen one. With −1, none is chosen. */
  pushChoice(chosen: number, count: number): void {
    this.pushBits(chosen < 0 ? 0 : 1 << chosen, count);
  }

  /** Sets the next `count` features to the bits of a number, the lowest first. */
  pushBits(bits: number, count: number): void {
    const { cells, nextFeature } = this;
    for (let bit = 0; bit < count; bit++) cells[nextFeature + bit] = (bits >> bit) & 1;
    this.nextFeature += count;
  }

  /** Sets the next `count` features to a list that may be shorter, or with none to 0. */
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
