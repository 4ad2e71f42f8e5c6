/**
 * Makes and reads the small mazes on which the programming projects test a student's code. A maze is written as rows of
 * text, and the character on a tile is called its sign: # is a wall, P is the start, and any other sign is floor whose
 * meaning each question gives. Tiles are numbered in reading order. The list helpers `shuffled` and `times` are here
 * too.
 */
import { directionsIn, HEADINGS, type Heading } from "../../core/directions.ts";
import { type Maze, neighbor, PLAYER_FLOOR } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import { pointOf, type Tile } from "../../core/tiles.ts";
import { buildMaze } from "../../maze/build.ts";
import { distancesFrom } from "../../maze/paths.ts";
import { lookupTable } from "./calls.ts";
import type { MazeCase } from "./question.ts";

/** The fraction of a random room's tiles that we try to turn into walls. */
const WALL_SHARE = 0.3;

/** A maze that keeps its signs, and knows the ways between its tiles. */
export class Grid {
  /** The same maze in the game engine's form. It has only walls, the player (P), dots (.) and ghosts (G). */
  readonly maze: Maze;
  /** The sign of every tile, with the tile's number as the index. */
  readonly signs: string;
  /** The floor that can be reached from P. */
  readonly tiles: Tile[];

  constructor(rows: readonly string[]) {
    this.maze = buildMaze(rows.map((row) => row.replace(/[^#P.G]/g, " ")));
    this.signs = rows.join("");
    // The engine sorts tiles into zones, and PLAYER_FLOOR is the floor that the player can reach.
    this.tiles = [...this.maze.zones.keys()].filter((tile) => this.maze.zones[tile] === PLAYER_FLOOR);
  }

  /** Whether all of the floor can be reached from P. */
  get isConnected(): boolean {
    return this.tiles.length === this.signs.replaceAll("#", "").length;
  }

  tilesWith(sign: string): Tile[] {
    return this.tiles.filter((tile) => this.signs[tile] === sign);
  }

  /** Each move that can be made from a tile, with the tile that it leads to. */
  stepsFrom(tile: Tile): [move: Heading, next: Tile][] {
    return directionsIn(this.maze.exits[tile]).map((direction) => [
      HEADINGS[direction],
      neighbor(this.maze, tile, direction),
    ]);
  }

  /** How many moves it takes from one tile to each of the others. */
  distancesFrom(tile: Tile): Int32Array {
    const mayEnter = (): boolean => true;
    return distancesFrom(this.maze, [tile], mayEnter);
  }

  /**
   * The functions `neighbors(tile)` and `distance(from, to)`, as lookup tables that can be sent to a student's code.
   */
  tables(): { neighbors: object; distance: object } {
    const { tiles } = this;
    const pairs = tiles.flatMap((from) => {
      const distances = this.distancesFrom(from);
      return tiles.map((to) => [`${from},${to}`, distances[to]] as const);
    });
    return { neighbors: lookupTable(tiles.map((tile) => [tile, this.stepsFrom(tile)])), distance: lookupTable(pairs) };
  }

  /** A tile as a student reads it: "(column, row)". */
  nameOf(tile: Tile): string {
    const { x, y } = pointOf(this.maze, tile);
    return `(${x}, ${y})`;
  }

  /** The tiles that some moves lead through from P, or null if they are not moves that can be made. */
  walk(moves: unknown): Tile[] | null {
    if (!Array.isArray(moves)) return null;
    const tiles = [this.maze.player];
    for (const move of moves) {
      const step = this.stepsFrom(tiles[tiles.length - 1]).find(([heading]) => heading === move);
      if (!step) return null;
      const [, next] = step;
      tiles.push(next);
    }
    return tiles;
  }
}

/** A copy of the rows in which one tile has a new sign. */
export function withCharacter(rows: readonly string[], tile: Tile, sign: string): string[] {
  const width = rows[0].length;
  const x = tile % width;
  const y = Math.floor(tile / width);
  return rows.map((row, at) => (at === y ? row.slice(0, x) + sign + row.slice(x + 1) : row));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const remaining = [...items];
  return items.map(() => remaining.splice(random.below(remaining.length), 1)[0]);
}

/**
 * Makes a random test case: a walled room with P, one tile for each character of `signs`, and some inner walls. All of
 * its floor can be reached. `width` and `height` leave out the outer wall, and `steps` is how many rounds or turns the
 * question will run.
 */
export function randomMazeCase(random: Random, width: number, height: number, signs: string, steps = 1): MazeCase {
  const edge = "#".repeat(width + 2);
  let rows = [edge, ...Array.from({ length: height }, () => `#${" ".repeat(width)}#`), edge];
  const floor = shuffled([...rows.join("").matchAll(/ /g)], random).map(({ index }) => index);
  for (const [at, sign] of [...`P${signs}`].entries()) rows = withCharacter(rows, floor[at], sign);
  const emptyTiles = floor.slice(signs.length + 1);
  for (const tile of emptyTiles.slice(0, WALL_SHARE * floor.length)) {
    const withWall = withCharacter(rows, tile, "#");
    if (new Grid(withWall).isConnected) rows = withWall;
  }
  return { rows, steps, seed: random.below(2 ** 31) };
}

/** A list of `count` items, each made from its index. */
export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
