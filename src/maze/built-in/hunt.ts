/**
 * The maze named Understage, on which the game Hunt is played by default. In its rows, # is a wall, a full stop is a
 * dot, o is a power pellet, P is the player's start and a digit is a ghost's. A gap in the outer wall is a tunnel.
 */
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
