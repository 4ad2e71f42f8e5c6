/** Cloakroom, a small built-in maze for beginners at the chase games. docs/mazes.md explains the signs. */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

// A first maze: two ghosts, and never far from a pellet or the tunnel.
const ROWS = [
  "#############",
  "#o....#....o#",
  "#.###.#.###.#",
  "#...     ...#",
  "###.##-##.###",
  "  ..#1 2#..  ",
  "###.#####.###",
  "#...     ...#",
  "#.###.#.###.#",
  "#o....P....o#",
  "#############",
];

export const CLOAKROOM_MAZE: Maze = buildMaze(ROWS, "Cloakroom");
