import type { Maze } from "../../core/maze.ts";
import { DOT_MUNCHER_MAZE } from "./dot-muncher.ts";
import { FOUR_GHOSTS_MAZE } from "./four-ghosts.ts";

/** Each game's own maze goes by the game's id. Links hold these names, so a name never changes its meaning. */
export const BUILT_IN_MAZES: Readonly<Record<string, Maze>> = {
  "dot-muncher": DOT_MUNCHER_MAZE,
  "four-ghosts": FOUR_GHOSTS_MAZE,
  arcade: FOUR_GHOSTS_MAZE,
};

export function findBuiltInMaze(name: string): Maze | undefined {
  const key = name.toLowerCase();
  return Object.hasOwn(BUILT_IN_MAZES, key) ? BUILT_IN_MAZES[key] : undefined;
}
