/**
 * Dress Rehearsal, the puzzle that the turn-based maze game Outwit starts with when no maze is given. P is the player,
 * and a full stop is a dot to eat. A digit places a ghost and picks its personality: 1 is Blinky and 4 is Clyde.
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
