/**
 * Makes the first four questions of the Search programming project: depth-first, breadth-first, uniform-cost and A*
 * search in a maze. Each is judged by the path that it returns and by the tiles that it expands, so any order of ties
 * passes. A `RouteProblem` is the search problem of one test case, with its start, goals, step costs and heuristic
 * (`estimate`).
 */
import type { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import { lookupTable } from "../calls.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import { formatValue, type Question, type WrongAnswer } from "../question.ts";
import { BOG_COST, leastCosts, MUD_COST } from "./mud.ts";
import { causesOf, causesRuledOutBy, firstEarlyBacktrack } from "./path-causes.ts";
import { type RouteCase, RouteProblem, type SearchAlgorithm, type SearchRun } from "./route.ts";

const SMALL_CASES = 80;
/**
 * A faulty priority queue shows its fault only when it holds many states at many costs. These cases are therefore wide
 * rooms with two kinds of costly floor, mud and bog.
 */
const WIDE_CASES = 16;
/** A right search asks about a tile a few times. One that asks this often is taken to go on for ever. */
const MAX_CALLS_PER_TILE = 200;
/** A case can say for how many rounds (`steps`) it runs, which a search has no use for. */
const NO_ROUNDS = 0;

export function pathQuestion(
  id: string,
  title: string,
  points: number,
  algorithm: SearchAlgorithm,
): Question<RouteCase> {
  return {
    id,
    title,
    points,
    legend: `P is the start, a dot is a goal, and a step out of mud (~) costs ${MUD_COST}. Tiles are (column, row).`,
    // The message for code that calls the problem's functions without end.
    endless: "Your search goes on for ever. Keep a set of the states that you have expanded, and skip those.",
    cases(random) {
      const small = times(SMALL_CASES, (index) => randomSmallCase(random, index));
      const hasPriorities = algorithm === "uniformCost" || algorithm === "aStar";
      const wide = times(hasPriorities ? WIDE_CASES : 0, (index) => randomWideCase(random, index));
      // The last case is the one that the feedback's picture shows, so it is a small one.
      return [...small.slice(0, -1), ...wide, ...small.slice(-1)];
    },
    show({ rows, startsOnGoal }) {
      const lines = [...rows];
      if (startsOnGoal) lines.push("Here P itself is a goal.");
      if (rows.join("").includes("%")) lines.push(`A step out of bog (%) costs ${BOG_COST}.`);
      return lines;
    },
    // Names what is special about a case, for a message about code that fails on it.
    situation({ rows, startsOnGoal }) {
      if (startsOnGoal) return "When the start is a goal";
      return rows.join("").includes(".") ? undefined : "With no way to a goal";
    },
    // Any smaller maze is a valid test case too, so a failing case can be shrunk freely.
    isValidCase: () => true,
    async judge(example, ask) {
      const route = new RouteProblem(example);
      const heuristic =
        algorithm === "aStar" ? [lookupTable(route.tiles.map((tile) => [tile, route.estimate(tile)]))] : [];
      const calls = [[route.asProblem(), ...heuristic]];
      const { values, log } = await ask({
        name: algorithm,
        calls,
        mostLoggedCalls: MAX_CALLS_PER_TILE * route.tiles.length,
      });
      // The log holds each call that the student's code made: "tested" for `isGoal`, and "expanded" for `successors`.
      function tilesLogged(kind: string): Tile[] {
        const tiles = log.filter(([logged]) => logged === kind).map(([, key]) => Number(key));
        return tiles.filter((tile) => route.tiles.includes(tile));
      }
      const testsStartFirst = tilesLogged("tested")[0] === route.start;
      const run = { route, algorithm, moves: values[0], expanded: tilesLogged("expanded"), testsStartFirst };
      const checkOrder = algorithm === "depthFirst" ? checkDepthFirstOrder : checkBestFirstOrder;
      const failure = checkPath(run) ?? checkNoRepeats(run) ?? checkOrder(run);
      return {
        // `causes` are the known mistakes that fit this run, and `ruledOut` gives those that do not.
        failure: failure && { ...failure, causes: causesOf(run) },
        ruledOut: () => causesRuledOutBy(run),
        picture: () => pictureOf(run, example.rows),
      };
    },
  };
}

/** The rooms grow with the index. Most have one goal, some have two or none, and in one the start is a goal. */
function randomSmallCase(random: Random, index: number): RouteCase {
  const width = 4 + Math.floor(index / 16);
  const height = 3 + Math.floor(index / 24);
  let goals = index % 4 === 1 ? ".." : ".";
  if (index % 20 === 10) goals = "";
  const mud = "~".repeat((width * height) / 4);
  return { ...randomMazeCase(random, width, height, goals + mud, NO_ROUNDS), startsOnGoal: index === 15 };
}

/** Most wide rooms have no goal, so that the whole room is searched. */
function randomWideCase(random: Random, index: number): RouteCase {
  const goals = index % 4 === 0 ? "." : "";
  const width = 15;
  const height = 13;
  const mudAndBog = "~%".repeat(55);
  return randomMazeCase(random, width, height, goals + mudAndBog, NO_ROUNDS);
}

/** Like the checks below, this returns what is wrong with a run, or null if nothing is. */
function checkPath({ route, moves }: SearchRun): WrongAnswer | null {
  const got = formatValue(moves);
  if (route.goals.length === 0) {
    if (moves === null || moves === undefined) return null;
    const symptom = "There is no way to a goal here, and even an empty path would say that there is.";
    return { expected: "no path (None, or null)", got, symptom };
  }
  if (route.pathToGoal(moves)) return null;
  if (route.goals.includes(route.start)) return { expected: "no moves, as the start is a goal", got };
  const expected = "a list of moves that ends on a goal";
  if (Array.isArray(moves) && moves.some((move) => route.tiles.includes(move))) {
    return { expected, got, symptom: "You return states, and it is the moves between them that are wanted." };
  }
  if (Array.isArray(moves) && !route.walk(moves)) return { expected, got, symptom: "Your moves cannot be walked." };
  return { expected, got };
}

function checkNoRepeats({ route, expanded }: SearchRun): WrongAnswer | null {
  const again = expanded.find((tile, step) => expanded.indexOf(tile) < step);
  if (again === undefined) return null;
  return {
    expected: "each state expanded once at most",
    got: `${route.nameOf(again)} expanded again`,
    symptom: "You expand a state twice.",
  };
}

function checkDepthFirstOrder(run: SearchRun): WrongAnswer | null {
  const backtrack = firstEarlyBacktrack(run);
  if (!backtrack) return null;
  return {
    expected: `to go on from ${run.route.nameOf(backtrack.skipped)}`,
    got: `${run.route.nameOf(backtrack.tile)} expanded next`,
    symptom: "Your search goes back while there is still a way onward.",
  };
}

function checkBestFirstOrder({ route, algorithm, moves, expanded }: SearchRun): WrongAnswer | null {
  const costFrom = (tile: Tile): number => (algorithm === "breadthFirst" ? 1 : route.costFrom(tile));
  const costs = leastCosts(route.start, (tile) => route.tilesAround(tile).map((next) => [next, costFrom(tile)]));
  const costTo = (tile: Tile): number => costs.get(tile) as number;
  const priorityOf = (tile: Tile): number => costTo(tile) + (algorithm === "aStar" ? route.estimate(tile) : 0);
  const described = (tile: Tile): string => `${route.nameOf(tile)}, at ${priorityOf(tile)}`;
  const unit = algorithm === "breadthFirst" ? "length" : "cost";
  const order = algorithm === "aStar" ? "cost plus heuristic" : unit;

  const optimalCost = Math.min(...route.goals.map(costTo));
  const path = route.walk(moves) ?? [];
  const cost = path.slice(0, -1).reduce((sum, tile) => sum + costFrom(tile), 0);
  if (cost > optimalCost) {
    return {
      expected: `a path of ${unit} ${optimalCost}`,
      got: `${formatValue(moves)}, of ${unit} ${cost}`,
      symptom: `Your path is not the ${unit === "cost" ? "cheapest" : "shortest"}.`,
    };
  }
  const needless = expanded.find((tile) => priorityOf(tile) > optimalCost);
  if (needless !== undefined) {
    return {
      expected: `nothing expanded whose ${order} is above the best path's, ${optimalCost}`,
      got: described(needless),
      symptom: "You expand a state that cannot be on the best path.",
    };
  }
  const late = expanded.findIndex((tile, step) => step > 0 && priorityOf(tile) < priorityOf(expanded[step - 1]));
  if (late < 0) return null;
  return {
    expected: `${described(expanded[late])}, expanded before ${described(expanded[late - 1])}`,
    got: "the other way round",
    symptom: `Your states are not expanded in order of ${order}.`,
  };
}

function pictureOf({ route, moves, expanded }: SearchRun, rows: readonly string[]): Picture {
  const order = [...new Set(expanded)];
  function frameAfter(count: number, caption: string, highlighted: readonly Tile[]): MazeFrame {
    const explored = order.slice(0, count);
    const found = new Set(explored.flatMap((tile) => route.tilesAround(tile)));
    // The tints are named colors: "lamp" is a highlight, "cool" marks the explored tiles, and "good" the frontier.
    const marks = route.tiles.flatMap((tile): TileMark[] => {
      const text = explored.includes(tile) ? `${explored.indexOf(tile) + 1}` : undefined;
      if (highlighted.includes(tile)) return [{ tile, tint: "lamp", strength: 1, text }];
      if (text) return [{ tile, tint: "cool", strength: 0.6, text }];
      return found.has(tile) ? [{ tile, tint: "good", strength: 0.6, text: "?" }] : [];
    });
    const title = route.goals.includes(route.start) ? "The start is a goal" : "";
    return { caption, boards: [{ title, marks }] };
  }
  const frames = order.map((tile, step) => frameAfter(step + 1, `Your code expands ${route.nameOf(tile)}.`, [tile]));
  frames.push(frameAfter(order.length, `It returns ${formatValue(moves)}.`, route.walk(moves) ?? []));
  const legend = "Numbered tiles are explored, in that order. ? is the frontier.";
  return { kind: "maze", rows: [...rows], frames, legend };
}
