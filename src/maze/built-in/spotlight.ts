/**
 * Spotlight, a built-in maze that a player can choose for the games in which ghosts chase them. # is a wall, . a dot, o
 * a pellet, P the player, 1 to 4 the ghosts, and - a door of the pen, which is the ghosts' house.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

// Rings around the pen, joined by spokes that never line up.
const ROWS = [
  "#########################",
  "####.................####",
  "####.###.#######.###.####",
  "###..###.#######.###..###",
  "#o..##.............##..o#",
  "#.####.#####.#####.####.#",
  "#.#....#.........#....#.#",
  "#.#.####.#######.####.#.#",
  "#.#.#....#######....#.#.#",
  "#...#.##         ##.#...#",
  "###.#.## ###-### ##.#.###",
  "###.#.## #     # ##.#.###",
  "   ..... #12 34# .....   ",
  "###.#.## #     # ##.#.###",
  "###.#.## ###-### ##.#.###",
  "#...#.##         ##.#...#",
  "#.#.#....#######....#.#.#",
  "#.#.####.#######.####.#.#",
  "#.#....#.........#....#.#",
  "#.####.#####.#####.####.#",
  "#o..##......P......##..o#",
  "###..###.#######.###..###",
  "####.###.#######.###.####",
  "####.................####",
  "#########################",
];

export const SPOTLIGHT_MAZE: Maze = buildMaze(ROWS, "Spotlight");
