/** Makes the description of a maze that bots and library users get, and that `ghostlight maze show --json` prints. */
import type { Maze } from "../core/maze.ts";
import { type Point, pointOf } from "../core/tiles.ts";

/** A maze as plain JSON data. */
export interface MazeSummary {
  readonly width: number;
  readonly height: number;
  /** The grid as text, with # for a wall. docs/mazes.md explains the other signs. */
  readonly rows: readonly string[];
  /** Where the player and the ghosts start. */
  readonly player: Point;
  readonly ghosts: readonly Point[];
  readonly dots: number;
  readonly pellets: number;
}

export function summarizeMaze(maze: Maze): MazeSummary {
  const { width, height, dots, pellets } = maze;
  const ghosts = maze.ghosts.map((tile) => pointOf(maze, tile));
  return { width, height, rows: [...maze.rows], player: pointOf(maze, maze.player), ghosts, dots, pellets };
}
