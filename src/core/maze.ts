/**
 * The `Maze` type that the games play on, and the codes in its tables. A pen is the ghosts' house. The code that reads,
 * checks and builds mazes is in src/maze/.
 */
import type { Direction } from "./directions.ts";
import type { Size, Tile } from "./tiles.ts";

/** The five codes from here on are the zones: they say what a tile is, and who can get there. */
export const WALL = 0;
/** Floor that the player can reach. */
export const PLAYER_FLOOR = 1;
/** The door of a pen. */
export const DOOR = 2;
/** Floor that the player cannot reach but a door leads to. */
export const PEN = 3;
/** Floor that nothing leads to. */
export const SEALED = 4;

// These three codes say what food lies on a tile. A pellet is the large kind, which frightens the ghosts.
export const NO_FOOD = 0;
export const DOT = 1;
export const PELLET = 2;

/** A checked maze. It never changes, so games share it. The tables are indexed by tile. */
export interface Maze extends Size {
  /** The user's own text, or "". */
  readonly title: string;
  /** The grid as text, with one character for each tile, as in Ghostlight's own maze files. */
  readonly rows: readonly string[];
  /** The tiles on which the player and the ghosts start. */
  readonly player: Tile;
  readonly ghosts: readonly Tile[];
  /** WALL, PLAYER_FLOOR, DOOR, PEN or SEALED. */
  readonly zones: Uint8Array;
  /** NO_FOOD, DOT or PELLET. */
  readonly food: Uint8Array;
  /** How many dots and pellets there are at the start. */
  readonly dots: number;
  readonly pellets: number;
  /** The directions that are open from each tile, one bit each. Doors let ghosts out and nobody in. */
  readonly exits: Uint8Array;
  /** The table has four entries for each tile. Read it with `neighbor`. */
  readonly neighbors: Int32Array;
}

/** The tile one step on, through doors and tunnels, or NO_TILE at a wall. */
export function neighbor(maze: Pick<Maze, "neighbors">, tile: Tile, direction: Direction): Tile {
  return maze.neighbors[tile * 4 + direction];
}

/** Caches a costly function of a maze, so that it runs once for each maze, however many games are played on it. */
export function oncePerMaze<Derived>(derive: (maze: Maze) => Derived): (maze: Maze) => Derived {
  const known = new WeakMap<Maze, Derived>();
  return (maze) => {
    let derived = known.get(maze);
    if (derived === undefined) {
      derived = derive(maze);
      known.set(maze, derived);
    }
    return derived;
  };
}
