import { MAX_MAZE_SIDE } from "../../core/limits.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { columnOf, type Point, rowOf, type Tile } from "../../core/tiles.ts";
import { type Reading, readingLikelihood, type Sensors, standardSensors } from "../../inference/readings.ts";
import { fieldOf } from "./field.ts";
import type { HuntOptions } from "./options.ts";

/** Sonar has the most: every distance across the largest maze. */
const MOST_TRUTHS = 2 * MAX_MAZE_SIDE;
const MOST_REMEMBERED_CHANCES = 1_000_000;

/**
 * The sensors on one maze. They tell few kinds of offset apart (some thirty, for color and direction), so a reading's
 * likelihood is worked out once for each kind and then only looked up for each cell.
 */
export class Sensing {
  readonly sensors: Sensors;
  /** One offset of each kind. */
  private readonly examples: Point[] = [];
  /** By offset, in a grid twice the size of the maze with no offset at its middle. */
  private readonly kinds: Int32Array;
  private readonly middle: number;
  /** Each cell's index in a grid of that width, so that an offset's index is a difference of two. */
  private readonly spots: Int32Array;
  private readonly cells: Int32Array;
  /** By reading, then by kind. */
  private readonly remembered = new Map<string, number[]>();
  private readonly byCell: Float64Array;

  constructor(maze: Maze, sensors: Sensors) {
    const { tiles, cells } = fieldOf(maze);
    const grid = { width: 2 * maze.width - 1, height: 2 * maze.height - 1 };
    const inUse = Object.values(sensors).filter(Boolean);
    const known = new Map<number, number>();
    this.kinds = new Int32Array(grid.width * grid.height);
    for (let index = 0; index < this.kinds.length; index++) {
      const x = columnOf(grid, index) - maze.width + 1;
      const y = rowOf(grid, index) - maze.height + 1;
      let truths = 0;
      for (const sensor of inUse) truths = truths * MOST_TRUTHS + sensor.truthAt(x, y);
      if (!known.has(truths)) known.set(truths, this.examples.push({ x, y }) - 1);
      this.kinds[index] = known.get(truths) as number;
    }
    this.sensors = sensors;
    this.middle = this.kinds.length >> 1;
    this.spots = tiles.map((tile) => rowOf(maze, tile) * grid.width + columnOf(maze, tile));
    this.cells = cells;
    this.byCell = new Float64Array(tiles.length);
  }

  /** The chance of a reading taken on a tile, were the ghost in each cell. The table is good until the next call. */
  likelihoods(reading: Reading, from: Tile): Float64Array {
    const { kinds, spots, byCell } = this;
    const byKind = this.likelihoodsByKind(reading);
    const shift = this.middle - spots[this.cells[from]];
    for (let cell = 0; cell < spots.length; cell++) byCell[cell] = byKind[kinds[spots[cell] + shift]];
    return byCell;
  }

  private likelihoodsByKind(reading: Reading): number[] {
    const { sensors, examples, remembered } = this;
    const key = `${reading.color} ${reading.direction} ${reading.sonar}`;
    const known = remembered.get(key);
    if (known) return known;
    if (remembered.size * examples.length > MOST_REMEMBERED_CHANCES) remembered.clear();
    const chances = examples.map(({ x, y }) => readingLikelihood(sensors, reading, x, y));
    remembered.set(key, chances);
    return chances;
  }
}

const sensingsOf = oncePerMaze(() => new Map<string, Sensing>());

export function sensingFor(maze: Maze, { noise, sensors }: HuntOptions): Sensing {
  const known = sensingsOf(maze);
  const key = `${noise} ${sensors}`;
  const sensing = known.get(key) ?? new Sensing(maze, standardSensors(noise, sensors));
  known.set(key, sensing);
  return sensing;
}
