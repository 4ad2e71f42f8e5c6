/**
 * Lookup tables for the bots of the game Capture, worked out once for each maze: neighbors, the two teams' halves, and
 * the lengths of shortest paths in steps. A runner is one of the four figures that the teams move.
 */
import { directionsIn } from "../../core/directions.ts";
import { type Maze, neighbor, PLAYER_FLOOR } from "../../core/maze.ts";
import { type Point, type Tile, tileAt } from "../../core/tiles.ts";
import type { SeenRunner } from "../../games/capture/view.ts";
import { distancesFrom, UNREACHED } from "../../maze/paths.ts";
import { sideOf } from "../../maze/teams.ts";
import type { BotContext } from "../bot.ts";
import { mazeOf } from "../visible/terrain.ts";

/** The cached tables of steps hold at most this many numbers in all. */
const MAX_CACHED_ENTRIES = 4_000_000;

/** Returns a table of the steps from every tile to the given one. The table is shared, so it must not be changed. */
type StepsTo = (tile: Tile) => Int32Array;

export class MazeTables {
  readonly maze: Maze;
  /** Every tile that a runner can stand on. The maze gives these the zone PLAYER_FLOOR. */
  readonly tiles: readonly Tile[];
  /** For each tile, the tiles that are one step away. */
  readonly neighbors: readonly (readonly Tile[])[];
  /** By team, its tiles. */
  readonly halves: readonly (readonly Tile[])[];
  /** By team, its gates: the tiles of its half from which one step crosses into the other half. */
  readonly gates: readonly (readonly Tile[])[];
  /** By team and then by tile, the steps to the nearest tile of that team's half. */
  readonly stepsToHalf: readonly Int32Array[];
  /** By tile, the team whose half it is in. */
  readonly teamByTile: Uint8Array;
  /** How many tables of steps each cache keeps at once. */
  readonly maxCachedTables: number;
  readonly stepsTo: StepsTo;
  /** By team, the same as `stepsTo` for a runner that never leaves that team's half. */
  readonly stepsWithinHalf: readonly StepsTo[];

  constructor(maze: Maze) {
    const everyTile = [...maze.zones.keys()];
    this.maze = maze;
    this.tiles = everyTile.filter((tile) => maze.zones[tile] === PLAYER_FLOOR);
    this.neighbors = everyTile.map((tile) => directionsIn(maze.exits[tile]).map((way) => neighbor(maze, tile, way)));
    this.teamByTile = Uint8Array.from(everyTile, (tile) => sideOf(maze, tile));
    this.halves = [0, 1].map((team) => this.tiles.filter((tile) => this.teamByTile[tile] === team));
    this.gates = this.halves.map((half, team) =>
      half.filter((tile) => this.neighbors[tile].some((to) => this.teamByTile[to] !== team)),
    );
    this.stepsToHalf = this.halves.map((half) => this.stepsToNearest(half));
    this.maxCachedTables = Math.ceil(MAX_CACHED_ENTRIES / everyTile.length);
    this.stepsTo = this.cachedStepsTo(() => true);
    this.stepsWithinHalf = [0, 1].map((team) => this.cachedStepsTo((tile) => this.teamByTile[tile] === team));
  }

  private cachedStepsTo(mayEnter: (tile: Tile) => boolean): StepsTo {
    const cache = Array<Int32Array | null>(this.neighbors.length).fill(null);
    const oldestFirst: Tile[] = [];
    const computeAndCache = (tile: Tile): Int32Array => {
      oldestFirst.push(tile);
      if (oldestFirst.length > this.maxCachedTables) cache[oldestFirst.shift() as Tile] = null;
      cache[tile] = this.stepsToNearest([tile], mayEnter);
      return cache[tile];
    };
    return (tile) => cache[tile] ?? computeAndCache(tile);
  }

  /** The steps from each tile to the nearest source. Where there is no way, it is more than any way could take. */
  stepsToNearest(sources: readonly Tile[], mayEnter: (tile: Tile) => boolean = () => true): Int32Array {
    const steps = distancesFrom(this.maze, sources, (tile) => this.maze.zones[tile] === PLAYER_FLOOR && mayEnter(tile));
    for (let tile = 0; tile < steps.length; tile++) if (steps[tile] === UNREACHED) steps[tile] = this.tiles.length;
    return steps;
  }

  /** Returns the `count` tiles of the list that are nearest to `origin`. */
  nearest(tiles: readonly Tile[], origin: Tile, count: number): readonly Tile[] {
    if (tiles.length <= count) return tiles;
    const steps = this.stepsTo(origin);
    return tiles.toSorted((a, b) => steps[a] - steps[b]).slice(0, count);
  }

  /** Returns the tiles of those points that lie in a team's half, where a runner can reach them. */
  tilesInHalf(team: number, points: readonly Point[]): Tile[] {
    const { maze } = this;
    const tiles = points.map(({ x, y }) => tileAt(maze, x, y));
    return tiles.filter((tile) => this.teamByTile[tile] === team && maze.zones[tile] === PLAYER_FLOOR);
  }

  /** Returns null if the runner is out of sight. */
  tileOf({ x, y }: SeenRunner): Tile | null {
    return x === null || y === null ? null : tileAt(this.maze, x, y);
  }
}

const tablesByMaze = new WeakMap<object, MazeTables>();

/** Games that are played on the same maze object share the tables. */
export function mazeTablesOf(context: BotContext): MazeTables {
  const key = context.maze as object;
  if (!tablesByMaze.has(key)) tablesByMaze.set(key, new MazeTables(mazeOf(context)));
  return tablesByMaze.get(key) as MazeTables;
}
