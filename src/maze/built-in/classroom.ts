/**
 * The three built-in mazes of the game Classroom, from its default to a tiny one. In the rows, # is a wall, . is a dot,
 * o is a pellet (which scares the ghosts), P is the player's start and a digit is a ghost's start.
 */
import type { Maze } from "../../core/maze.ts";
import { buildMaze } from "../build.ts";

const ROWS = [
  "###############",
  "#o..#.....#..o#",
  "#.#...#.#...#.#",
  "#.###.#.#.###.#",
  "#.....1 2.....#",
  "###.## # ##.###",
  "#...#  3  #...#",
  "#.#...###...#.#",
  "#.###..#..###.#",
  "#...##.#.##...#",
  "#.#....P....#.#",
  "#...##.o.##...#",
  "###############",
];

export const CLASSROOM_MAZE: Maze = buildMaze(ROWS, "Lecture Hall");

const SMALL_ROWS = [
  "#############",
  "#o...#1#....#",
  "#.##.. ..##.#",
  "#....###....#",
  "##.#.....#.##",
  "#....#P#...o#",
  "#############",
];

export const CLASSROOM_SMALL_MAZE: Maze = buildMaze(SMALL_ROWS, "Seminar Room");

// Few enough positions to work a game tree out on paper. Minimax gives up here, where expectimax takes its chance.
const TINY_ROWS = ["#######", "#2 P 1#", "# ### #", "#.    #", "#######"];

export const CLASSROOM_TINY_MAZE: Maze = buildMaze(TINY_ROWS, "Office Hours");
