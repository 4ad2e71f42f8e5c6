/** The four searches. Each is judged by its path and by what it expanded, so any order of ties passes. */
import type { Random } from "../../../core/random.ts";
import type { Tile } from "../../../core/tiles.ts";
import { table } from "../calls.ts";
import { drawCase, times } from "../grids.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import { type Failure, type Question, shown } from "../question.ts";
import { BOG_COST, leastCosts, MUD_COST } from "./mud.ts";
import { causesOf, causesRuledOutBy, firstRetreat } from "./path-causes.ts";
import { type Method, Route, type RouteCase, type Run } from "./route.ts";

const SMALL_CASES = 80;
/** A faulty priority queue keeps its order until it holds many states at many costs: a wide room, with bog. */
const WIDE_CASES = 16;
/** A right search asks about a tile a few times. One that asks this often is taken to go on for ever. */
const MAX_CALLS_A_TILE = 200;

export function pathQuestion(id: string, title: string, points: number, method: Method): Question<RouteCase> {
  return {
    id,
    title,
    points,
    legend: `P is the start, a dot is a goal, and a step out of mud (~) costs ${MUD_COST}. Tiles are (column, row).`,
    endless: "Your search goes on for ever. Keep a set of the states that you have expanded, and skip those.",
    cases(random) {
      const small = times(SMALL_CASES, (index) => drawSmallCase(random, index));
      const hasPriorities = method === "uniformCost" || method === "aStar";
      const wide = times(hasPriorities ? WIDE_CASES : 0, (index) => drawWideCase(random, index));
      // The last case is the one that is drawn.
      return [...small.slice(0, -1), ...wide, ...small.slice(-1)];
    },
    show({ rows, startsOnGoal }) {
      const lines = [...rows];
      if (startsOnGoal) lines.push("Here P itself is a goal.");
      if (rows.join("").includes("%")) lines.push(`A step out of bog (%) costs ${BOG_COST}.`);
      return lines;
    },
    situation({ rows, startsOnGoal }) {
      if (startsOnGoal) return "When the start is a goal";
      return rows.join("").includes(".") ? undefined : "With no way to a goal";
    },
    isSound: () => true,
    async judge(example, ask) {
      const route = new Route(example);
      const heuristic = method === "aStar" ? [table(route.tiles.map((tile) => [tile, route.estimate(tile)]))] : [];
      const calls = [[route.asProblem(), ...heuristic]];
      const { values, log } = await ask({
        name: method,
        calls,
        mostLoggedCalls: MAX_CALLS_A_TILE * route.tiles.length,
      });
      function tilesLogged(kind: string): Tile[] {
        const tiles = log.filter(([logged]) => logged === kind).map(([, key]) => Number(key));
        return tiles.filter((tile) => route.tiles.includes(tile));
      }
      const testsStartFirst = tilesLogged("tested")[0] === route.start;
      const run = { route, method, moves: values[0], expanded: tilesLogged("expanded"), testsStartFirst };
      const failure = wrongPath(run) ?? repeats(run) ?? (method === "depthFirst" ? notDeepest(run) : notBest(run));
      return {
        failure: failure && { ...failure, causes: causesOf(run) },
        ruledOut: () => causesRuledOutBy(run),
        picture: () => pictureOf(run, example.rows),
      };
    },
  };
}

function drawSmallCase(random: Random, index: number): RouteCase {
  const width = 4 + Math.floor(index / 16);
  const height = 3 + Math.floor(index / 24);
  let goals = index % 4 === 1 ? ".." : ".";
  if (index % 20 === 10) goals = "";
  const mud = "~".repeat((width * height) / 4);
  return { ...drawCase(random, width, height, goals + mud, 0), startsOnGoal: index === 15 };
}

/** Most have no goal, so that the whole room is searched. */
function drawWideCase(random: Random, index: number): RouteCase {
  const goals = index % 4 === 0 ? "." : "";
  return drawCase(random, 15, 13, goals + "~%".repeat(55), 0);
}

function wrongPath({ route, moves }: Run): Failure | null {
  const got = shown(moves);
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

function repeats({ route, expanded }: Run): Failure | null {
  const again = expanded.find((tile, step) => expanded.indexOf(tile) < step);
  if (again === undefined) return null;
  return {
    expected: "each state expanded once at most",
    got: `${route.nameOf(again)} expanded again`,
    symptom: "You expand a state twice.",
  };
}

function notDeepest(run: Run): Failure | null {
  const retreat = firstRetreat(run);
  if (!retreat) return null;
  return {
    expected: `to go on from ${run.route.nameOf(retreat.past)}`,
    got: `${run.route.nameOf(retreat.tile)} expanded next`,
    symptom: "Your search goes back while there is still a way onward.",
  };
}

function notBest({ route, method, moves, expanded }: Run): Failure | null {
  const costFrom = (tile: Tile): number => (method === "breadthFirst" ? 1 : route.costFrom(tile));
  const costs = leastCosts(route.start, (tile) => route.tilesAround(tile).map((next) => [next, costFrom(tile)]));
  const costTo = (tile: Tile): number => costs.get(tile) as number;
  const priorityOf = (tile: Tile): number => costTo(tile) + (method === "aStar" ? route.estimate(tile) : 0);
  const described = (tile: Tile): string => `${route.nameOf(tile)}, at ${priorityOf(tile)}`;
  const unit = method === "breadthFirst" ? "length" : "cost";
  const order = method === "aStar" ? "cost plus heuristic" : unit;

  const least = Math.min(...route.goals.map(costTo));
  const cost = (route.walk(moves) ?? []).slice(0, -1).reduce((sum, tile) => sum + costFrom(tile), 0);
  if (cost > least) {
    return {
      expected: `a path of ${unit} ${least}`,
      got: `${shown(moves)}, of ${unit} ${cost}`,
      symptom: `Your path is not the ${unit === "cost" ? "cheapest" : "shortest"}.`,
    };
  }
  const needless = expanded.find((tile) => priorityOf(tile) > least);
  if (needless !== undefined) {
    return {
      expected: `nothing expanded whose ${order} is above the best path's, ${least}`,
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

function pictureOf({ route, moves, expanded }: Run, rows: readonly string[]): Picture {
  const order = [...new Set(expanded)];
  function frameAfter(count: number, caption: string, bright: readonly Tile[]): Frame {
    const explored = order.slice(0, count);
    const found = new Set(explored.flatMap((tile) => route.tilesAround(tile)));
    const marks = route.tiles.flatMap((tile): Mark[] => {
      const text = explored.includes(tile) ? `${explored.indexOf(tile) + 1}` : undefined;
      if (bright.includes(tile)) return [{ tile, tint: "lamp", strength: 1, text }];
      if (text) return [{ tile, tint: "cool", strength: 0.6, text }];
      return found.has(tile) ? [{ tile, tint: "good", strength: 0.6, text: "?" }] : [];
    });
    const title = route.goals.includes(route.start) ? "The start is a goal" : "";
    return { caption, boards: [{ title, marks }] };
  }
  const frames = order.map((tile, step) => frameAfter(step + 1, `Your code expands ${route.nameOf(tile)}.`, [tile]));
  frames.push(frameAfter(order.length, `It returns ${shown(moves)}.`, route.walk(moves) ?? []));
  const legend = "Numbered tiles are explored, in that order. ? is the frontier.";
  return { kind: "maze", rows: [...rows], frames, legend };
}
