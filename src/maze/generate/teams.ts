/**
 * Generates a random maze for Capture, the game for two teams. Only the left half is made, and the right is the same
 * after a half turn. Corridors run along the tile columns `xs` and the tile rows `ys`. A gate is an opening between the
 * halves, and a tile's depth is its steps from the nearest gate. A tile's character is its sign: # is a wall, a full
 * stop is a dot, o is a power pellet and a digit is a figure's start.
 */
import { InputError } from "../../core/errors.ts";
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import { type Point, pointOf, type Size } from "../../core/tiles.ts";
import { buildMaze, linkNeighbors } from "../build.ts";
import { distancesFrom } from "../paths.ts";
import { withHalfTurn } from "../teams.ts";
import { checkSize, linesFrom, mirroredPitches, shareOut, shuffled } from "./lattice.ts";

export const MIN_TEAM_MAZE_SIZE: Size = { width: 14, height: 9 };
export const USUAL_FOR_TEAMS: Size = { width: 32, height: 17 };

/** Of the corridors that are not needed to join everything up, the share that is dug too, to make loops. */
const LOOP_SHARE = 0.38;
const ROWS_PER_GATE = 5;
const TILES_PER_DOT = 4.5;
const TILES_PER_PELLET = 110;
/** Dots nearer to a gate than this could be taken at no risk. */
const MIN_DOT_DEPTH = 3;

/** The signs of the left half, as `half[y][x]`. */
type Half = string[][];

/** The same seed and size give the same maze. */
export function generateTeamMaze(seed: number, size: Size = USUAL_FOR_TEAMS): Maze {
  checkSize(size, MIN_TEAM_MAZE_SIZE);
  if (size.width % 2 === 1) throw new InputError("bad-size", "A maze for two teams must have an even width.");
  const random = Random.seeded(seed, "maze");
  const width = size.width / 2;
  const half: Half = Array.from({ length: size.height }, () => Array<string>(width).fill("#"));
  // The gaps (pitches) between corridors are about 2 tiles. The rows' gaps read the same from the top and the bottom.
  const xs = linesFrom(shareOut(width - 3, (width - 3) >> 1, random));
  const ys = linesFrom(mirroredPitches(size.height - 3, 2, random));
  digCorridors(half, xs, ys, random);
  for (const y of gateRows(ys, random)) half[y][width - 1] = " ";
  // One team's figures, 1 and 3, start in the bottom left corner. The half turn gives the other team's, 2 and 4.
  half[ys[ys.length - 1]][1] = "1";
  half[ys[ys.length - 2]][1] = "3";
  layFood(half, random);
  return buildMaze(withHalfTurn(half.map((row) => row.join(""))), `Capture ${seed}`);
}

/** Kruskal's spanning tree over the junctions, and some loops besides. */
function digCorridors(half: Half, xs: readonly number[], ys: readonly number[], random: Random): void {
  const junctions = ys.flatMap((y) => xs.map((x): Point => ({ x, y })));
  const parents = [...junctions.keys()];
  const rootOf = (junction: number): number => {
    let root = junction;
    while (parents[root] !== root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  };
  const corridors: { from: number; to: number }[] = [];
  for (const from of junctions.keys()) {
    const isInLastColumn = (from + 1) % xs.length === 0;
    const below = from + xs.length;
    if (!isInLastColumn) corridors.push({ from, to: from + 1 });
    if (below < junctions.length) corridors.push({ from, to: below });
  }
  for (const { from, to } of shuffled(corridors, random)) {
    if (rootOf(from) === rootOf(to) && random.next() >= LOOP_SHARE) continue;
    parents[rootOf(from)] = rootOf(to);
    for (const row of half.slice(junctions[from].y, junctions[to].y + 1))
      row.fill(" ", junctions[from].x, junctions[to].x + 1);
  }
}

/** Gates come in pairs, as the half turn needs. There are at least four, which two defenders cannot all block. */
function gateRows(ys: readonly number[], random: Random): number[] {
  const pairs = Math.max(2, Math.round(ys[ys.length - 1] / ROWS_PER_GATE / 2));
  const lines = shuffled([...ys.keys()].slice(0, ys.length >> 1), random).slice(0, pairs);
  return lines.flatMap((line) => [ys[line], ys[ys.length - 1 - line]]);
}

/** Deeper tiles are likelier to get a dot, and pellets lie about two thirds of the way in. */
function layFood(half: Half, random: Random): void {
  const size = { width: half[0].length, height: half.length };
  const signs = half.flat().join("");
  const open = [...Array(signs.length).keys()].filter((tile) => signs[tile] === " ");
  const gates = open.filter((tile) => tile % size.width === size.width - 1);
  const mayEnter = (): boolean => true;
  const depths = distancesFrom({ neighbors: linkNeighbors(signs, size.width) }, gates, mayEnter);
  const deepest = open.reduce((most, tile) => Math.max(most, depths[tile]), 0);
  const spots = open.filter((tile) => depths[tile] >= MIN_DOT_DEPTH);
  // This puts a sign on the free tiles that rank highest. `appeal` scores a depth from 0 to 1, and chance is added.
  const lay = (sign: string, count: number, appeal: (depth: number) => number): void => {
    const free = spots.map((tile) => ({
      ...pointOf(size, tile),
      rank: appeal(depths[tile] / deepest) + random.next(),
    }));
    const best = free.filter(({ x, y }) => half[y][x] === " ").sort((a, b) => b.rank - a.rank);
    for (const { x, y } of best.slice(0, Math.max(1, Math.round(count)))) half[y][x] = sign;
  };
  lay("o", open.length / TILES_PER_PELLET, (depth) => -4 * Math.abs(depth - 2 / 3));
  lay(".", open.length / TILES_PER_DOT, (depth) => depth / 4);
}
