/**
 * A question of the Search programming project, in which the student orders 200 dots of a maze into a short route. The
 * shortest route is too hard to find, so points are given for a length near to that of our own local search (2-opt).
 */
import type { Heading } from "../../../core/directions.ts";
import type { Random } from "../../../core/random.ts";
import { pointOf, type Tile } from "../../../core/tiles.ts";
import { classroom } from "../../../games/classroom/index.ts";
import { drawWalls } from "../../../puzzles/generate.ts";
import { Grid, shuffled, times, withCharacter } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { formatValue, type MazeCase, type Question, type WrongAnswer } from "../question.ts";
import { type PlayedGame, Recording } from "../recording.ts";
import { neighborsTable } from "./mud.ts";
import { improveByTwoOpt, nearestFirst, routeLength } from "./two-opt.ts";

const DOTS = 200;
const LARGE_CASES = 8;
/**
 * Routes that are at most `ratio` times as long as ours earn `share` of the points. Going to the nearest dot gives
 * about 1.13, and a 2-opt that starts from the dots as they are listed gives about 1.03.
 */
const THRESHOLDS = [
  { ratio: 1.25, share: 0.2 },
  { ratio: 1.11, share: 0.5 },
  { ratio: 1.085, share: 1 },
];
/** Each frame of the feedback's picture extends the route by this many dots. */
const DOTS_PER_FRAME = 10;
/** A replay draws this many moves of the route ahead of the player. */
const MOVES_DRAWN_AHEAD = 20;

/**
 * A test case. Its maze is rows of text, in which `withCharacter` writes the start (P) and the dots on random tiles.
 */
function randomMaze(random: Random, junctionsAcross: number, junctionsDown: number, dots: number): MazeCase {
  let rows = drawWalls(junctionsAcross, junctionsDown, random).map((row) => row.join(""));
  const floor = [...rows.join("").matchAll(/ /g)].map(({ index }) => index);
  const [start, ...others] = shuffled(floor, random);
  rows = withCharacter(rows, start, "P");
  for (const tile of others.slice(0, dots)) rows = withCharacter(rows, tile, ".");
  // `steps` is for questions that run for a number of rounds, which this one does not.
  return { rows, steps: 0, seed: random.below(2 ** 31) };
}

/** Says what is wrong with the student's list, or returns null if it holds each dot exactly once. */
function checkOrder(order: unknown, dots: readonly Tile[], grid: Grid): WrongAnswer | null {
  const expected = `the tiles ${formatValue(dots)}, in any order`;
  const got = formatValue(order);
  if (!Array.isArray(order)) return { expected, got };
  const notADot = order.findIndex((tile) => !dots.includes(tile));
  if (notADot >= 0) {
    const what = order[notADot] === grid.maze.player ? "the start" : formatValue(order[notADot]);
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
      const movesLeft = distances[tile];
      tile = around.find((next) => distances[next] < movesLeft) as Tile;
      leg.push(tile);
    }
    return leg;
  });
}

function pictureOf(route: readonly Tile[], grid: Grid): Picture {
  const legs = legsOf(route, grid);
  const frames = times(Math.ceil(legs.length / DOTS_PER_FRAME), (frame) => {
    const walked = legs.slice(0, (frame + 1) * DOTS_PER_FRAME);
    const path = [route[0], ...walked.flat()];
    const revisited = new Set(path.filter((tile, step) => path.indexOf(tile) < step));
    const marks = [...revisited].map((tile) => ({ tile, tint: "bad" as const, strength: 0.6 }));
    return { caption: `${walked.length} dots take ${path.length - 1} moves.`, boards: [{ title: "", marks, path }] };
  });
  const legend = "The line is your route. It crosses the shaded tiles more than once.";
  return { kind: "maze", rows: [...grid.maze.rows], frames, legend };
}

/** The route as a replay to watch. It is played in Classroom, the turn-based maze game, with no ghosts. */
function gameOf(route: readonly Tile[], grid: Grid): PlayedGame {
  const { maze } = grid;
  const game = new Recording(classroom, { maze, options: { ghosts: "random", ghostCount: 0 }, seed: 0 });
  const path = legsOf(route, grid).flat();
  for (const [step, tile] of path.entries()) {
    if (game.state.status !== "playing") break;
    const { player } = game.state;
    const [move] = grid.stepsFrom(player).find(([, next]) => next === tile) as [Heading, Tile];
    const tilesAhead = path.slice(step, step + MOVES_DRAWN_AHEAD);
    const points = [player, ...tilesAhead].map((each) => pointOf(maze, each));
    // The second argument is the move's notes, which here have the replay draw the route ahead.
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
  // This is the feedback for code that runs out of time.
  timeout:
    "Either a loop never ends, or you do too much. One breadth-first search from each dot gives all the distances, and a change to the route can be judged by the few legs that it alters.",
  // The small maze comes first, so that a malformed answer is shown on a case that is easy to read. It earns no points.
  cases: (random) => [randomMaze(random, 3, 3, 6), ...times(LARGE_CASES, () => randomMaze(random, 15, 10, DOTS))],
  // `ask` calls the student's function. A case's `tally` is a list of figures, here three lengths, for `merit` to read.
  async judge({ rows }, ask) {
    const grid = new Grid(rows);
    const start = grid.maze.player;
    const dots = grid.tilesWith(".");
    const { values } = await ask({ name: "planRoute", calls: [[{ start, dots, neighbors: neighborsTable(grid) }]] });
    const failure = checkOrder(values[0], dots, grid);
    if (failure || dots.length < DOTS) return { failure, tally: [0, 0, 0] };

    const distances: Int32Array[] = [];
    for (const tile of [start, ...dots]) distances[tile] = grid.distancesFrom(tile);
    const studentRoute = [start, ...(values[0] as Tile[])];
    const greedy = nearestFirst(start, dots, distances);
    const twoOpt = improveByTwoOpt(greedy, distances);
    const lengths = [studentRoute, greedy, twoOpt].map((route) => routeLength(route, distances));
    return { tally: lengths, picture: () => pictureOf(studentRoute, grid), games: [gameOf(studentRoute, grid)] };
  },
  // Partial credit, from the tallies summed over all cases: the lengths of the three kinds of route.
  merit([studentLength, greedyLength, twoOptLength]) {
    const maxLengths = THRESHOLDS.map(({ ratio }) => Math.floor(ratio * twoOptLength));
    const reached = THRESHOLDS.filter((_, index) => studentLength <= maxLengths[index]);
    const share = Math.max(0, ...reached.map((threshold) => threshold.share));
    const message = `Your ${LARGE_CASES} routes take ${studentLength} moves in all, and going to the nearest dot each time takes ${greedyLength}. A fifth of the marks is for ${maxLengths[0]} or fewer, half for ${maxLengths[1]}, and all for ${maxLengths[2]}.`;
    return { share, message };
  },
};
