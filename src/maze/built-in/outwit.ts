/**
 * Dress Rehearsal, the puzzle that Outwit starts with when no maze is given. A digit places a ghost and picks its
 * personality: 1 is Blinky and 4 is Clyde.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

const ROWS = [
  "#########",
  "#   #   #",
  "### # # #",
  "# P.   4#",
  "# #1### #",
  "# #.    #",
  "# #.### #",
  "#       #",
  "#########",
];

export const OUTWIT_MAZE: Maze = buildMaze(ROWS, "Dress Rehearsal");
