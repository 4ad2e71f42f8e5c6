/** A route through 200 dots. The shortest is out of reach, so a route is measured against our own local search. */
import type { Random } from "../../../core/random.ts";
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { drawWalls } from "../../../puzzles/generate.ts";
import { Grid, shuffled, times, withSign } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { type Case, type Failure, type Question, shown } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { neighborsTable } from "./mud.ts";
import { improved, lengthOf, nearestFirst } from "./two-opt.ts";

const DOTS = 200;
const LARGE_CASES = 8;
/**
 * The share of the marks for routes that are so many times as long as ours. Going to the nearest dot gives about 1.13,
 * and a 2-opt that starts from the dots as they are listed gives about 1.03.
 */
const BARS = [
  { ratio: 1.25, share: 0.2 },
  { ratio: 1.11, share: 0.5 },
  { ratio: 1.085, share: 1 },
];
const DOTS_IN_A_FRAME = 10;

function drawMaze(random: Random, across: number, down: number, dots: number): Case {
  let rows = drawWalls(across, down, random).map((row) => row.join(""));
  const floor = [...rows.join("").matchAll(/ /g)].map(({ index }) => index);
  const [start, ...others] = shuffled(floor, random);
  rows = withSign(rows, start, "P");
  for (const tile of others.slice(0, dots)) rows = withSign(rows, tile, ".");
  return { rows, steps: 0, seed: random.below(2 ** 31) };
}

function wrongOrder(order: unknown, dots: readonly Tile[], grid: Grid): Failure | null {
  const expected = `the tiles ${shown(dots)}, in any order`;
  const got = shown(order);
  if (!Array.isArray(order)) return { expected, got };
  const stranger = order.findIndex((tile) => !dots.includes(tile));
  if (stranger >= 0) {
    const what = order[stranger] === grid.maze.player ? "the start" : shown(order[stranger]);
    return { expected, got, symptom: `Your list holds ${what}, which is not a dot.` };
  }
  const twice = order.find((tile, index) => order.indexOf(tile) < index);
  if (twice !== undefined) return { expected, got, symptom: `Your list holds the dot on ${grid.nameOf(twice)} twice.` };
  const missed = dots.find((dot) => !order.includes(dot));
  if (missed !== undefined)
    return { expected, got, symptom: `Your list leaves out the dot on ${grid.nameOf(missed)}.` };
  return null;
}

/** For each dot of a route, the tiles of a shortest way to it from the stop before. */
function legsOf(route: readonly Tile[], grid: Grid): Tile[][] {
  return route.slice(1).map((dot, index) => {
    const distances = grid.distancesFrom(dot);
    const leg: Tile[] = [];
    let tile = route[index];
    while (tile !== dot) {
      const around = grid.stepsFrom(tile).map(([, next]) => next);
      const left = distances[tile];
      tile = around.find((next) => distances[next] < left) as Tile;
      leg.push(tile);
    }
    return leg;
  });
}

function pictureOf(route: readonly Tile[], grid: Grid): Picture {
  const legs = legsOf(route, grid);
  const frames = times(Math.ceil(legs.length / DOTS_IN_A_FRAME), (frame) => {
    const walked = legs.slice(0, (frame + 1) * DOTS_IN_A_FRAME);
    const path = [route[0], ...walked.flat()];
    const again = new Set(path.filter((tile, step) => path.indexOf(tile) < step));
    const marks = [...again].map((tile) => ({ tile, tint: "bad" as const, strength: 0.6 }));
    return { caption: `${walked.length} dots take ${path.length - 1} moves.`, boards: [{ title: "", marks, path }] };
  });
  const legend = "The line is your route. It crosses the shaded tiles more than once.";
  return { kind: "maze", rows: [...grid.maze.rows], frames, legend };
}

/** The route as a game of Classroom with no ghosts. */
function gameOf(route: readonly Tile[], grid: Grid): PlayedGame {
  const { maze } = grid;
  const game = new Recording(classroom, { maze, options: { ghosts: "random", ghostCount: 0 }, seed: 0 });
  const path = legsOf(route, grid).flat();
  for (const [step, tile] of path.entries()) {
    if (game.state.status !== "playing") break;
    const [move] = grid.stepsFrom(game.state.player).filter(([, next]) => next === tile)[0];
    const points = [game.state.player, ...path.slice(step, step + 20)].map((each) => pointOf(maze, each));
    game.play(move, { paint: { paths: [{ points }] } });
  }
  return game;
}

export const longRoute: Question = {
  id: "long-route",
  title: "Two hundred dots",
  points: 5,
  part: 2,
  legend: "P is the start. A tile's number is its row times the maze's width, plus its column.",
  timeout:
    "Either a loop never ends, or you do too much. One breadth-first search from each dot gives all the distances, and a change to the route can be judged by the few legs that it alters.",
  cases: (random) => [drawMaze(random, 3, 3, 6), ...times(LARGE_CASES, () => drawMaze(random, 15, 10, DOTS))],
  async judge({ rows }, ask) {
    const grid = new Grid(rows);
    const start = grid.maze.player;
    const dots = grid.tilesWith(".");
    const { values } = await ask({ name: "planRoute", calls: [[{ start, dots, neighbors: neighborsTable(grid) }]] });
    const failure = wrongOrder(values[0], dots, grid);
    if (failure || dots.length < DOTS) return { failure, tally: [0, 0, 0] };

    const distances: Int32Array[] = [];
    for (const tile of [start, ...dots]) distances[tile] = grid.distancesFrom(tile);
    const own = [start, ...(values[0] as Tile[])];
    const greedy = nearestFirst(start, dots, distances);
    const lengths = [own, greedy, improved(greedy, distances)].map((route) => lengthOf(route, distances));
    return { tally: lengths, picture: () => pictureOf(own, grid), games: [gameOf(own, grid)] };
  },
  merit([own, greedy, best]) {
    const bars = BARS.map(({ ratio }) => Math.floor(ratio * best));
    const share = Math.max(0, ...BARS.filter((_, index) => own <= bars[index]).map((bar) => bar.share));
    const message = `Your ${LARGE_CASES} routes take ${own} moves in all, and going to the nearest dot each time takes ${greedy}. A fifth of the marks is for ${bars[0]} or fewer, half for ${bars[1]}, and all for ${bars[2]}.`;
    return { share, message };
  },
};
