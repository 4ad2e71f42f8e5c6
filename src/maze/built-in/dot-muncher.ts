/**
 * Green Room, the maze that the game Dot Muncher is played on by default. "#" is a wall, "." a dot, "o" a power pellet
 * and "-" a door for ghosts. The player starts on P, and the ghosts on the digits.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

const ROWS = [
  "####################",
  "#....#........#....#",
  "#o##...##.###...##o#",
  "#.##.#........#.##.#",
  "#....###.##.###....#",
  "##.#............#.##",
  "##.###.######.###.##",
  "#....#        #....#",
  "#.##.# ###### #.##.#",
  "#..... -3124- .....#",
  "####.# ###### #.####",
  " ....#        #.... ",
  "####.###.##.###.####",
  "#..................#",
  "#.##.##.##.#.##.##.#",
  "#........P.........#",
  "##.###.##.###.###.##",
  "#....#........#....#",
  "#o##.###.##.###.##o#",
  "#..................#",
  "####################",
];

export const DOT_MUNCHER_MAZE: Maze = buildMaze(ROWS, "Green Room");
