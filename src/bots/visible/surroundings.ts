/**
 * Tells the expert bot of the game Classroom where the player or a ghost can soon be, and whether the ghosts have the
 * player hemmed in. It looks only at nearby tiles, so a question costs the same in a maze of any size.
 */
import { type Direction, directionsIn } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { onwardExits } from "../../games/chase/steering.ts";

/** The search for a `Reach` stops once it has found this many tiles. */
const TILES_IN_REACH = 150;
const MAX_CACHED_REACHES = 4000;
/** How many turns ahead the player's `Room` is measured. */
export const HORIZON_TURNS = 14;
/** A player who can safely get to more tiles than this is not hemmed in. */
const AMPLE_ROOM_TILES = 32;

/** The nearest tiles, nearest first, and the steps to each. */
export interface Reach {
  readonly tiles: readonly Tile[];
  readonly steps: readonly number[];
}

/** A ghost: where it can get to, and for how many more moves it is scared. */
export interface Threat {
  readonly reach: Reach;
  readonly scaredMoves: number;
}

/** The tiles that the player can get to before any ghost possibly could. */
export interface Room {
  readonly tiles: readonly Tile[];
  /** The steps to the farthest of them. */
  readonly depth: number;
}

export class Surroundings {
  private readonly maze: Maze;
  private readonly reaches = new Map<number, Reach>();
  /**
   * For each tile, `baseTime` plus the turns until a ghost could first be on it. Each call of `room` starts at a later
   * `baseTime`, so a value below `baseTime` is left from an earlier call, and nothing needs wiping.
   */
  private readonly ghostArrival: Float64Array;
  private baseTime = 0;

  constructor(maze: Maze) {
    this.maze = maze;
    this.ghostArrival = new Float64Array(maze.exits.length);
  }

  /** Where someone who never turns back can get to. With no heading, these are simply the shortest paths. */
  reach(tile: Tile, heading: Direction | null): Reach {
    // Each tile has five keys: one for each direction, and one for no heading.
    const key = tile * 5 + (heading ?? 4);
    let reach = this.reaches.get(key);
    if (!reach) {
      if (this.reaches.size >= MAX_CACHED_REACHES) this.reaches.clear();
      reach = explore(this.maze, tile, heading);
      this.reaches.set(key, reach);
    }
    return reach;
  }

  /**
   * Returns null if the player can run for all of HORIZON_TURNS, or to more than AMPLE_ROOM_TILES tiles, and so is as
   * good as free.
   */
  room(player: Tile, threats: readonly Threat[]): Room | null {
    const { maze, ghostArrival } = this;
    this.baseTime += 2 * HORIZON_TURNS;
    const { baseTime } = this;
    for (const { reach, scaredMoves } of threats) {
      for (let index = 0; index < reach.tiles.length; index++) {
        // A scared ghost loses half a step a move, and is harmless until its fright ends.
        const turns = Math.max(scaredMoves, reach.steps[index] + (scaredMoves >> 1));
        if (turns > HORIZON_TURNS) break;
        const tile = reach.tiles[index];
        if (ghostArrival[tile] < baseTime || ghostArrival[tile] > baseTime + turns)
          ghostArrival[tile] = baseTime + turns;
      }
    }
    const tiles = [player];
    ghostArrival[player] = baseTime;
    for (let depth = 0, head = 0; depth < HORIZON_TURNS && tiles.length <= AMPLE_ROOM_TILES; depth++) {
      const end = tiles.length;
      for (; head < end; head++) {
        for (const way of directionsIn(maze.exits[tiles[head]])) {
          const next = neighbor(maze, tiles[head], way);
          if (ghostArrival[next] >= baseTime && ghostArrival[next] <= baseTime + depth + 1) continue;
          // Marking the tile as if a ghost were already there keeps it from being counted twice.
          ghostArrival[next] = baseTime;
          tiles.push(next);
        }
      }
      if (tiles.length === end) return { tiles, depth };
    }
    return null;
  }
}

/** A breadth-first search over pairs of tile and heading. */
function explore(maze: Maze, start: Tile, startHeading: Direction | null): Reach {
  const stepsTo = new Map([[start, 0]]);
  const seen = new Set<number>();
  const queue = [{ tile: start, heading: startHeading, steps: 0 }];
  for (const { tile, heading, steps } of queue) {
    if (stepsTo.size >= TILES_IN_REACH) break;
    for (const way of directionsIn(heading === null ? maze.exits[tile] : onwardExits(maze.exits[tile], heading))) {
      const next = neighbor(maze, tile, way);
      if (seen.has(next * 4 + way)) continue;
      seen.add(next * 4 + way);
      if (!stepsTo.has(next)) stepsTo.set(next, steps + 1);
      queue.push({ tile: next, heading: way, steps: steps + 1 });
    }
  }
  return { tiles: [...stepsTo.keys()], steps: [...stepsTo.values()] };
}
