/** Puzzles from a seed. The daily puzzle comes from here, so its draws and its tests of a candidate never change. */
import type { Maze } from "../core/maze.ts";
import { Random } from "../core/random.ts";
import { type Solution, solve } from "../games/outwit/solve.ts";
import { startState } from "../games/outwit/state.ts";
import { buildMaze } from "../maze/build.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Recipe {
  /** The sizes to choose from, in junctions, which lie two tiles apart. */
  readonly sizes: readonly (readonly [across: number, down: number])[];
  /** The signs to place, besides the player. */
  readonly casts: readonly string[];
  readonly par: readonly [least: number, most: number];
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
const MAX_BEST_LINES = 2;
const MAX_POSITIONS = 3000;

export function generatePuzzle(seed: number, level: Level): Maze {
  const random = Random.seeded(seed, "maze", 1 + LEVELS.indexOf(level));
  for (;;) {
    const candidate = drawCandidate(RECIPES[level], random);
    if (candidate) return buildMaze(candidate.rows, `${level[0].toUpperCase()}${level.slice(1)} ${seed}`);
  }
}

/** Draws a random puzzle. Returns null unless it fits the recipe, and so needs a trick to solve. */
export function drawCandidate(
  { sizes, casts, par: [least, most], detour }: Recipe,
  random: Random,
): { rows: string[]; solution: Solution } | null {
  const signs = drawWalls(...random.pick(sizes), random);
  const floor = signs.flatMap((row, y) => row.flatMap((sign, x) => (sign === " " ? [[x, y]] : [])));
  for (const sign of `P${random.pick(casts)}`) {
    const [[x, y]] = floor.splice(random.below(floor.length), 1);
    signs[y][x] = sign;
  }
  const rows = signs.map((row) => row.join(""));
  const solution = solve(startState(buildMaze(rows)), MAX_POSITIONS);
  if (!solution.solvable || solution.par < least || solution.par > most || solution.lines > MAX_BEST_LINES) return null;
  return solution.par - parWithoutGhosts(rows) >= detour ? { rows, solution } : null;
}

export function parWithoutGhosts(rows: readonly string[]): number {
  const solution = solve(startState(buildMaze(rows.map((row) => row.replace(/[\dGo]/g, " ")))));
  return solution.solvable ? solution.par : Number.POSITIVE_INFINITY;
}

/** Joins the junctions in a tree, and then opens some more walls to make loops. */
export function drawWalls(across: number, down: number, random: Random): string[][] {
  const signs = Array.from({ length: 2 * down + 1 }, (_, y) =>
    Array.from({ length: 2 * across + 1 }, (_, x): string => (x % 2 && y % 2 ? " " : "#")),
  );
  let groups = Array.from({ length: across * down }, (_, junction) => junction);
  const walls = groups.flatMap((from) => [
    ...((from + 1) % across ? [[from, from + 1]] : []),
    ...(from + across < groups.length ? [[from, from + across]] : []),
  ]);
  while (walls.length > 0) {
    const [[from, to]] = walls.splice(random.below(walls.length), 1);
    const kept = groups[from];
    const joined = groups[to];
    if (kept === joined && random.below(2) === 0) continue;
    groups = groups.map((group) => (group === joined ? kept : group));
    signs[Math.floor(from / across) + Math.floor(to / across) + 1][(from % across) + (to % across) + 1] = " ";
  }
  return signs;
}
