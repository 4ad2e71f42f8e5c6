/** What Capture's bots know of the maze. */
import { directionsIn } from "../../core/directions.ts";
import { FIELD, type Maze, neighbor } from "../../core/maze.ts";
import { type Point, type Tile, tileAt } from "../../core/tiles.ts";
import type { SeenRunner } from "../../games/capture/view.ts";
import { distancesFrom, UNREACHED } from "../../maze/paths.ts";
import { sideOf } from "../../maze/teams.ts";
import type { BotContext } from "../bot.ts";
import { mazeOf } from "../visible/terrain.ts";

/** Tables of steps are kept until they hold this many entries in all. */
const MAX_CACHED_ENTRIES = 4_000_000;

/** The steps between a tile and every other. The table is shared. */
type StepsTo = (tile: Tile) => Int32Array;

export class Ground {
  readonly maze: Maze;
  /** Every tile that a runner can stand on. */
  readonly tiles: readonly Tile[];
  /** For each tile, the tiles that are one step away. */
  readonly next: readonly (readonly Tile[])[];
  /** By team, its tiles. */
  readonly halves: readonly (readonly Tile[])[];
  /** By team, its tiles from which one step crosses the line. */
  readonly gates: readonly (readonly Tile[])[];
  /** By team, the steps from each tile to its half. */
  readonly toHome: readonly Int32Array[];
  /** By tile, the team whose half it is in. */
  readonly side: Uint8Array;
  /** How many tables of steps are kept at once. */
  readonly capacity: number;
  readonly stepsTo: StepsTo;
  /** For each team, `stepsTo` for a guard that stays in its own half. */
  readonly homeStepsTo: readonly StepsTo[];

  constructor(maze: Maze) {
    const everyTile = [...maze.zones.keys()];
    this.maze = maze;
    this.tiles = everyTile.filter((tile) => maze.zones[tile] === FIELD);
    this.next = everyTile.map((tile) => directionsIn(maze.exits[tile]).map((way) => neighbor(maze, tile, way)));
    this.side = Uint8Array.from(everyTile, (tile) => sideOf(maze, tile));
    this.halves = [0, 1].map((team) => this.tiles.filter((tile) => this.side[tile] === team));
    this.gates = this.halves.map((half, team) =>
      half.filter((tile) => this.next[tile].some((to) => this.side[to] !== team)),
    );
    this.toHome = this.halves.map((half) => this.stepsFrom(half));
    this.capacity = Math.ceil(MAX_CACHED_ENTRIES / everyTile.length);
    this.stepsTo = this.cachedStepsTo(() => true);
    this.homeStepsTo = [0, 1].map((team) => this.cachedStepsTo((tile) => this.side[tile] === team));
  }

  private cachedStepsTo(mayEnter: (tile: Tile) => boolean): StepsTo {
    const known = Array<Int32Array | null>(this.next.length).fill(null);
    const order: Tile[] = [];
    const learn = (tile: Tile): Int32Array => {
      order.push(tile);
      if (order.length > this.capacity) known[order.shift() as Tile] = null;
      known[tile] = this.stepsFrom([tile], mayEnter);
      return known[tile];
    };
    return (tile) => known[tile] ?? learn(tile);
  }

  /** The steps from each tile to the nearest source. Where there is no way, it is more than any way could take. */
  stepsFrom(sources: readonly Tile[], mayEnter: (tile: Tile) => boolean = () => true): Int32Array {
    const steps = distancesFrom(this.maze, sources, (tile) => this.maze.zones[tile] === FIELD && mayEnter(tile));
    for (let tile = 0; tile < steps.length; tile++) if (steps[tile] === UNREACHED) steps[tile] = this.tiles.length;
    return steps;
  }

  /** The `most` tiles that are nearest to a place. */
  nearest(tiles: readonly Tile[], place: Tile, most: number): readonly Tile[] {
    if (tiles.length <= most) return tiles;
    const steps = this.stepsTo(place);
    return tiles.toSorted((a, b) => steps[a] - steps[b]).slice(0, most);
  }

  /** Those of the points that lie within reach in a team's half. */
  onSide(team: number, points: readonly Point[]): Tile[] {
    const { maze } = this;
    const tiles = points.map(({ x, y }) => tileAt(maze, x, y));
    return tiles.filter((tile) => this.side[tile] === team && maze.zones[tile] === FIELD);
  }

  /** Returns null if the runner is out of sight. */
  tileOf({ x, y }: SeenRunner): Tile | null {
    return x === null || y === null ? null : tileAt(this.maze, x, y);
  }
}

const grounds = new WeakMap<object, Ground>();

/** Every game of a batch is shown the same maze, so they share the tables. */
export function groundOf(context: BotContext): Ground {
  const key = context.maze as object;
  if (!grounds.has(key)) grounds.set(key, new Ground(mazeOf(context)));
  return grounds.get(key) as Ground;
}
