/** The small mazes of the projects. A sign other than # is floor, and means what each question says. */
import { directionsIn, HEADINGS, type Heading } from "../../core/directions.ts";
import { FIELD, type Maze, neighbor } from "../../core/maze.ts";
import type { Random } from "../../core/random.ts";
import { pointOf, type Tile } from "../../core/tiles.ts";
import { buildMaze } from "../../maze/build.ts";
import { distancesFrom } from "../../maze/paths.ts";
import { table } from "./calls.ts";
import type { Case } from "./question.ts";

const WALL_SHARE = 0.3;

export class Grid {
  readonly maze: Maze;
  readonly signs: string;
  /** The floor that can be reached from P. */
  readonly tiles: Tile[];

  constructor(rows: readonly string[]) {
    this.maze = buildMaze(rows.map((row) => row.replace(/[^#P.G]/g, " ")));
    this.signs = rows.join("");
    this.tiles = [...this.maze.zones.keys()].filter((tile) => this.maze.zones[tile] === FIELD);
  }

  get isJoined(): boolean {
    return this.tiles.length === this.signs.replaceAll("#", "").length;
  }

  tilesWith(sign: string): Tile[] {
    return this.tiles.filter((tile) => this.signs[tile] === sign);
  }

  stepsFrom(tile: Tile): [Heading, Tile][] {
    return directionsIn(this.maze.exits[tile]).map((way) => [HEADINGS[way], neighbor(this.maze, tile, way)]);
  }

  distancesFrom(tile: Tile): Int32Array {
    return distancesFrom(this.maze, [tile], () => true);
  }

  /** The two tables that a student is given to find a way by. */
  tables(): { neighbors: object; distance: object } {
    const { tiles } = this;
    const pairs = tiles.flatMap((from) => {
      const distances = this.distancesFrom(from);
      return tiles.map((to) => [`${from},${to}`, distances[to]] as const);
    });
    return { neighbors: table(tiles.map((tile) => [tile, this.stepsFrom(tile)])), distance: table(pairs) };
  }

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
      tiles.push(step[1]);
    }
    return tiles;
  }
}

export function withSign(rows: readonly string[], tile: Tile, sign: string): string[] {
  const [x, y] = [tile % rows[0].length, Math.floor(tile / rows[0].length)];
  return rows.map((row, at) => (at === y ? row.slice(0, x) + sign + row.slice(x + 1) : row));
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

/** A walled room of so many tiles inside, with P, the other signs and some walls at random. Its floor is joined. */
export function drawCase(random: Random, width: number, height: number, signs: string, steps = 1): Case {
  const edge = "#".repeat(width + 2);
  let rows = [edge, ...Array.from({ length: height }, () => `#${" ".repeat(width)}#`), edge];
  const floor = shuffled([...rows.join("").matchAll(/ /g)], random).map(({ index }) => index);
  for (const [at, sign] of [...`P${signs}`].entries()) rows = withSign(rows, floor[at], sign);
  for (const tile of floor.slice(signs.length + 1).slice(0, WALL_SHARE * floor.length)) {
    const walled = withSign(rows, tile, "#");
    if (new Grid(walled).isJoined) rows = walled;
  }
  return { rows, steps, seed: random.below(2 ** 31) };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
