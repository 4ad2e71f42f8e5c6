/** Searches a maze breadth-first, to find distances and connected regions. */

import type { Maze } from "../core/maze.ts";
import { NO_TILE, type Tile } from "../core/tiles.ts";

export const UNREACHED = -1;

/** `neighbors` has four entries for each tile: the tile one step away in each direction, or NO_TILE at a wall. */
type Links = Pick<Maze, "neighbors">;

/** The steps from the nearest source to every tile, or UNREACHED: a breadth-first search, linear in tiles. */
export function distancesFrom(
  { neighbors }: Links,
  sources: readonly Tile[],
  mayEnter: (tile: Tile) => boolean,
): Int32Array {
  const distances = new Int32Array(neighbors.length / 4).fill(UNREACHED);
  spread(neighbors, [...sources], mayEnter, distances);
  return distances;
}

/** The connected groups of the tiles for which `belongs` is true. Groups come in reading order of their first tiles. */
export function regionsOf(links: Links, belongs: (tile: Tile) => boolean): Tile[][] {
  const everyTile = new Uint8Array(links.neighbors.length / 4).keys();
  return [...regionsAround(links, everyTile, belongs)];
}

/** Like `regionsOf`, but only the groups that hold one of the given tiles, each worked out when it is asked for. */
export function* regionsAround(
  { neighbors }: Links,
  tiles: Iterable<Tile>,
  belongs: (tile: Tile) => boolean,
): Generator<Tile[]> {
  const distances = new Int32Array(neighbors.length / 4).fill(UNREACHED);
  for (const tile of tiles) {
    if (distances[tile] === UNREACHED && belongs(tile)) yield spread(neighbors, [tile], belongs, distances);
  }
}

/** Grows a queue of sources into all the tiles that they reach. */
function spread(
  neighbors: Int32Array,
  queue: Tile[],
  mayEnter: (tile: Tile) => boolean,
  distances: Int32Array,
): Tile[] {
  for (let head = 0; head < queue.length; head++) distances[queue[head]] = 0;
  for (let head = 0; head < queue.length; head++) {
    const tile = queue[head];
    for (let link = tile * 4; link < tile * 4 + 4; link++) {
      const next = neighbors[link];
      if (next === NO_TILE || distances[next] !== UNREACHED || !mayEnter(next)) continue;
      distances[next] = distances[tile] + 1;
      queue.push(next);
    }
  }
  return queue;
}
