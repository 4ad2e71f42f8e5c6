/**
 * Cloakroom, a small built-in maze for beginners. In its rows, # is a wall, a full stop is a dot, o is a power pellet,
 * - is the ghosts' door, P is the player's start and a digit is a ghost's. A gap in the outer wall is a tunnel.
 */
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
