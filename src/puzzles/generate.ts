/**
 * Generates puzzles for the game Outwit from a seed, by making random small mazes until one is hard enough. A puzzle's
 * par is the fewest turns in which it can be won. The daily puzzle comes from here, so the random draws and the tests
 * of a candidate must never change.
 */

import type { Maze } from "../core/maze.ts";
import { Random } from "../core/random.ts";
import { capitalize } from "../core/wording.ts";
import { type Solution, solve } from "../games/outwit/solve.ts";
import { startState } from "../games/outwit/state.ts";
import { buildMaze } from "../maze/build.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** What the puzzles of one level of difficulty look like. */
export interface Recipe {
  /** The sizes to choose from, in junctions, which lie two tiles apart. */
  readonly sizes: readonly (readonly [across: number, down: number])[];
  /**
   * The casts to choose from. A cast is the set of pieces to place besides the player (P), in a maze file's
   * characters: 1 to 4 are the ghosts, . is a dot and o is a pellet.
   */
  readonly casts: readonly string[];
  readonly par: readonly [minPar: number, maxPar: number];
  /** How many turns the ghosts must add to the route that there would be without them. */
  readonly detour: number;
}

const RECIPES: Readonly<Record<Level, Recipe>> = {
  easy: { sizes: [[3, 3]], casts: ["1..", "2..", "4.."], par: [8, 16], detour: 3 },
  normal: {
    sizes: [
      [3, 3],
      [4, 3],
      [3, 4],
    ],
    casts: ["12..", "13..", "14..", "24..", "12o.."],
    par: [15, 26],
    detour: 6,
  },
  hard: {
    sizes: [
      [4, 3],
      [3, 4],
      [4, 4],
    ],
    casts: ["123..", "124..", "134..", "1234..", "123o.."],
    par: [22, 40],
    detour: 8,
  },
};
/** A puzzle with more shortest solutions than this is too easy to solve by luck. */
const MAX_SHORTEST_SOLUTIONS = 2;
/** A candidate is dropped if solving it takes a search of more positions than this. */
const MAX_POSITIONS = 3000;

export function generatePuzzle(seed: number, level: Level): Maze {
  // The last two arguments pick a stream of the seed's random numbers, so that each level has its own.
  const random = Random.seeded(seed, "maze", 1 + LEVELS.indexOf(level));
  for (;;) {
    const candidate = drawCandidate(RECIPES[level], random);
    if (candidate) return buildMaze(candidate.rows, `${capitalize(level)} ${seed}`);
  }
}

/** Makes a random puzzle. Returns null unless it fits the recipe, and so needs a trick to solve. */
export function drawCandidate(
  { sizes, casts, par: [minPar, maxPar], detour }: Recipe,
  random: Random,
): { rows: string[]; solution: Solution } | null {
  const grid = drawWalls(...random.pick(sizes), random);
  const floor = grid.flatMap((row, y) => row.flatMap((character, x) => (character === " " ? [{ x, y }] : [])));
  for (const character of `P${random.pick(casts)}`) {
    const [{ x, y }] = floor.splice(random.below(floor.length), 1);
    grid[y][x] = character;
  }
  const rows = grid.map((row) => row.join(""));
  const solution = solve(startState(buildMaze(rows)), MAX_POSITIONS);
  // `lines` counts the different shortest solutions.
  if (!solution.solvable || solution.lines > MAX_SHORTEST_SOLUTIONS) return null;
  if (solution.par < minPar || solution.par > maxPar) return null;
  return solution.par - parWithoutGhosts(rows) >= detour ? { rows, solution } : null;
}

export function parWithoutGhosts(rows: readonly string[]): number {
  // A digit or G is a ghost, and o is a pellet.
  const solution = solve(startState(buildMaze(rows.map((row) => row.replace(/[\dGo]/g, " ")))));
  return solution.solvable ? solution.par : Number.POSITIVE_INFINITY;
}

/**
 * Makes a random grid of walls and floor. It joins the junctions in a tree (Kruskal's algorithm), and opens about half
 * of the other walls to make loops.
 */
export function drawWalls(across: number, down: number, random: Random): string[][] {
  const grid = Array.from({ length: 2 * down + 1 }, (_, y) =>
    Array.from({ length: 2 * across + 1 }, (_, x): string => (x % 2 && y % 2 ? " " : "#")),
  );
  // Junctions that are connected so far have the same group.
  let groups = Array.from({ length: across * down }, (_, junction) => junction);
  const walls: { from: number; to: number }[] = [];
  for (let from = 0; from < groups.length; from++) {
    const isLastInRow = (from + 1) % across === 0;
    if (!isLastInRow) walls.push({ from, to: from + 1 });
    if (from + across < groups.length) walls.push({ from, to: from + across });
  }
  while (walls.length > 0) {
    const [{ from, to }] = walls.splice(random.below(walls.length), 1);
    const kept = groups[from];
    const joined = groups[to];
    if (kept === joined && random.below(2) === 0) continue;
    groups = groups.map((group) => (group === joined ? kept : group));
    // The junction in column c is at x = 2c + 1, and the wall is half-way between two junctions. The same goes for y.
    const x = (from % across) + (to % across) + 1;
    const y = Math.floor(from / across) + Math.floor(to / across) + 1;
    grid[y][x] = " ";
  }
  return grid;
}
