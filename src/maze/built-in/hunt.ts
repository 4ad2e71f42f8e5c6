/** Understage, the maze that Hunt is played on by default. docs/mazes.md explains the signs. */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

// Hunt ignores the dots and the ghosts' starts. They are here so that the other games can be played on it too.
const ROWS = [
  "###################",
  "#o....#.....#....o#",
  "#.###.#.###.#.###.#",
  "#.#1...........2#.#",
  "#.#.###.###.###.#.#",
  "#.....#.....#.....#",
  "###.#.###.###.#.###",
  " ...#.........#... ",
  "###.###.###.###.###",
  "#.....#..P..#.....#",
  "#.###.#.###.#.###.#",
  "#...#.........#...#",
  "#.#.#.###.###.#.#.#",
  "#.#3....#.#....4#.#",
  "#.#####.#.#.#####.#",
  "#o...............o#",
  "###################",
];

export const HUNT_MAZE: Maze = buildMaze(ROWS, "Understage");
