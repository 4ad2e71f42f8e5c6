import type { Maze } from "../core/maze.ts";
import { NO_TILE, type Tile } from "../core/tiles.ts";

export const UNREACHED = -1;

/** The steps from the nearest source to every tile, or UNREACHED: a breadth-first search, linear in tiles. */
export function distancesFrom(
  { neighbors }: Pick<Maze, "neighbors">,
  sources: readonly Tile[],
  mayEnter: (tile: Tile) => boolean,
): Int32Array {
  const distances = new Int32Array(neighbors.length / 4).fill(UNREACHED);
  const queue = [...sources];
  for (const source of sources) distances[source] = 0;
  for (let head = 0; head < queue.length; head++) {
    const tile = queue[head];
    for (let link = tile * 4; link < tile * 4 + 4; link++) {
      const next = neighbors[link];
      if (next === NO_TILE || distances[next] !== UNREACHED || !mayEnter(next)) continue;
      distances[next] = distances[tile] + 1;
      queue.push(next);
    }
  }
  return distances;
}
