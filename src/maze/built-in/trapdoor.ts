/**
 * Trapdoor, a built-in maze that a player can choose for the games of eating dots among ghosts. "#" is a wall, "." a
 * dot, "o" a pellet, "P" the player, a digit a ghost, and "-" the door of the ghosts' house.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

// Tunnels run through the floor and the ceiling as well as the sides.
const ROWS = [
  "##### ####### #####",
  "#o.......#.......o#",
  "#.###.##.#.##.###.#",
  "#.#...#.....#...#.#",
  "#.#.###.###.###.#.#",
  "#...#         #...#",
  "###.# ###-### #.###",
  "  ... #1 2 3# ...  ",
  "###.# ####### #.###",
  "#...#         #...#",
  "#.###.##.#.##.###.#",
  "#.....#.....#.....#",
  "#.#.###.###.###.#.#",
  "#.#......P......#.#",
  "#.###.##.#.##.###.#",
  "#o.......#.......o#",
  "##### ####### #####",
];

export const TRAPDOOR_MAZE: Maze = buildMaze(ROWS, "Trapdoor");
