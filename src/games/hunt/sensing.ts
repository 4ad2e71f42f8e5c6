/**
 * Gives the filters of the game Hunt the likelihood of a sensor reading for every cell, from cached tables. A cell is
 * the index of a tile that an unseen ghost can be on. An offset is the ghost's place relative to the player, and a
 * truth is what a sensor would read without noise.
 */
import { MAX_MAZE_SIDE } from "../../core/limits.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { type Point, rowOf, type Tile } from "../../core/tiles.ts";
import { type Reading, readingLikelihood, type Sensors, standardSensors } from "../../inference/readings.ts";
import { fieldOf } from "./field.ts";
import type { HuntOptions } from "./options.ts";

/** The most truths that a sensor can have. Sonar has one for every distance across the largest maze. */
const MAX_TRUTHS = 2 * MAX_MAZE_SIDE;
const MAX_CACHED_CHANCES = 1_000_000;

/**
 * The sensors on one maze. They tell few kinds of offset apart (some thirty, for color and direction), so a reading's
 * likelihood is worked out once for each kind and then only looked up for each cell.
 */
export class Sensing {
  readonly sensors: Sensors;
  /** One offset of each kind. */
  private readonly examples: readonly Point[];
  /** The kind of each offset, in a grid twice the size of the maze whose middle is the offset (0, 0). */
  private readonly kinds: Int32Array;
  private readonly middle: number;
  /**
   * Each cell's index in a grid of that width, so that subtracting two cells' indexes locates the offset between them.
   */
  private readonly gridIndexes: Int32Array;
  /** The cell of each tile. */
  private readonly cells: Int32Array;
  /** The cached likelihoods, by reading and then by kind. */
  private readonly cache = new Map<string, number[]>();
  /** The table that `likelihoods` fills and returns. */
  private readonly byCell: Float64Array;

  constructor(maze: Maze, sensors: Sensors) {
    const { tiles, cells } = fieldOf(maze);
    const { kinds, examples } = classifyOffsets(maze, sensors);
    this.kinds = kinds;
    this.examples = examples;
    this.sensors = sensors;
    this.middle = this.kinds.length >> 1;
    this.gridIndexes = tiles.map((tile) => tile + rowOf(maze, tile) * (maze.width - 1));
    this.cells = cells;
    this.byCell = new Float64Array(tiles.length);
  }

  /** The chance of a reading taken on a tile, were the ghost in each cell. The table is good until the next call. */
  likelihoods(reading: Reading, from: Tile): Float64Array {
    const { kinds, gridIndexes, byCell } = this;
    const byKind = this.likelihoodsByKind(reading);
    const shift = this.middle - gridIndexes[this.cells[from]];
    for (let cell = 0; cell < gridIndexes.length; cell++) byCell[cell] = byKind[kinds[gridIndexes[cell] + shift]];
    return byCell;
  }

  private likelihoodsByKind(reading: Reading): number[] {
    const { sensors, examples, cache } = this;
    const key = `${reading.color} ${reading.direction} ${reading.sonar}`;
    const known = cache.get(key);
    if (known) return known;
    if (cache.size * examples.length > MAX_CACHED_CHANCES) cache.clear();
    const chances = examples.map(({ x, y }) => readingLikelihood(sensors, reading, x, y));
    cache.set(key, chances);
    return chances;
  }
}

/** Sorts all offsets into kinds. Two offsets are of one kind if every sensor has the same truth for both. */
function classifyOffsets({ width, height }: Maze, sensors: Sensors): { kinds: Int32Array; examples: Point[] } {
  const inUse = Object.values(sensors).filter(Boolean);
  const known = new Map<number, number>();
  const examples: Point[] = [];
  function kindAt(x: number, y: number): number {
    let truths = 0;
    for (let at = 0; at < inUse.length; at++) truths = truths * MAX_TRUTHS + inUse[at].truthAt(x, y);
    let kind = known.get(truths);
    if (kind === undefined) {
      kind = examples.length;
      examples.push({ x, y });
      known.set(truths, kind);
    }
    return kind;
  }

  const kinds = new Int32Array((2 * width - 1) * (2 * height - 1));
  for (let y = 1 - height; y < height; y++) {
    const middle = (kinds.length >> 1) + y * (2 * width - 1);
    const left = kindAt(1 - width, y);
    const right = kindAt(width - 1, y);
    kinds.fill(left, middle - width + 1, middle);
    kinds.fill(right, middle, middle + width);
    // Going outward, no sensor returns to a truth that it has left: once the kinds are those of the ends, they stay so.
    for (let x = 0; x < width; x++) {
      kinds[middle - x] = kindAt(-x, y);
      kinds[middle + x] = kindAt(x, y);
      if (kinds[middle - x] === left && kinds[middle + x] === right) break;
    }
  }
  return { kinds, examples };
}

const sensingsOf = oncePerMaze(() => new Map<string, Sensing>());

export function sensingFor(maze: Maze, { noise, sensors }: HuntOptions): Sensing {
  const known = sensingsOf(maze);
  const key = `${noise} ${sensors}`;
  const sensing = known.get(key) ?? new Sensing(maze, standardSensors(noise, sensors));
  known.set(key, sensing);
  return sensing;
}
