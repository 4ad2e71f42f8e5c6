/**
 * Holds the three built-in mazes of the team game Capture. The digits are the starts of a team's two figures, and
 * docs/mazes.md explains the other signs.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";
import { withHalfTurn } from "../teams.ts";

// Each of these grids is red's half. Blue's is the same after a half turn.

const WINGS = [
  "#############",
  "#..#  .   #  ",
  "#.## ## # # #",
  "#  .  #.#   #",
  "## ## #.### #",
  "#o..# #      ",
  "# ### ### # #",
  "#    .  . # #",
  "# ## ## ### #",
  "#.#. #..     ",
  "#.#.## ## ###",
  "# #    .#   #",
  "# ## ##.### #",
  "#13   .      ",
  "#############",
];

const MATINEE = [
  "#########",
  "#.. .#   ",
  "# ##.# ##",
  "#o#   . #",
  "# # ### #",
  "#.  ..#  ",
  "# ## ## #",
  "# #.    #",
  "#3#.## ##",
  "#1  .    ",
  "#########",
];

const FULL_HOUSE = [
  "#################",
  "#...#  .   .#    ",
  "#.### ### # # # #",
  "#   . #..o#   # #",
  "# ### ### ##### #",
  "# #..   .   .    ",
  "# ##### ### # ###",
  "#.  . #..#  #   #",
  "### # #### ### ##",
  "#..   .     .    ",
  "#.# ### ### ## ##",
  "### #..  .#     #",
  "#   ##### # ### #",
  "# # .  o  #..#   ",
  "# ### ### #### ##",
  "#3#.. #.    .#  #",
  "# ### # #### ## #",
  "#1     .  .      ",
  "#################",
];

export const CAPTURE_MAZE: Maze = buildMaze(withHalfTurn(WINGS), "The Wings");
export const CAPTURE_SMALL_MAZE: Maze = buildMaze(withHalfTurn(MATINEE), "Matinee");
export const CAPTURE_LARGE_MAZE: Maze = buildMaze(withHalfTurn(FULL_HOUSE), "Full House");
