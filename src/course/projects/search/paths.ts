/** The four searches. Each is judged by its path and by what it expanded, so any order of ties passes. */
import type { Tile } from "../../../core/tiles.ts";
import { table } from "../calls.ts";
import { drawCase, times } from "../grids.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import { type Failure, type Question, shown } from "../question.ts";
import { MUD_COST, Route } from "./route.ts";

const CASES = 80;

type Method = "depthFirst" | "breadthFirst" | "uniformCost" | "aStar";

interface Run {
  readonly route: Route;
  readonly method: Method;
  readonly moves: unknown;
  readonly expanded: readonly Tile[];
  readonly tested: readonly Tile[];
}

export function pathQuestion(id: string, title: string, points: number, method: Method): Question {
  return {
    id,
    title,
    points,
    legend: `P is the start, a dot is a goal, and a step out of mud (~) costs ${MUD_COST}. Tiles are (column, row).`,
    cases: (random) =>
      times(CASES, (index) => {
        const [width, height] = [4 + Math.floor(index / 16), 3 + Math.floor(index / 24)];
        const dots = index % 20 === 10 ? "" : index % 4 === 1 ? ".." : ".";
        return drawCase(random, width, height, dots + "~".repeat((width * height) / 4), index === 15 ? 0 : 1);
      }),
    endless: "Your search goes on for ever. Keep a set of the states that you have expanded, and skip those.",
    situation: ({ rows, steps }) => (steps > 0 && !rows.join("").includes(".") ? "With no way to a goal" : undefined),
    isSound: ({ steps }) => steps > 0,
    async judge(example, ask) {
      const route = new Route(example);
      const heuristic = method === "aStar" ? [table(route.tiles.map((tile) => [tile, route.estimate(tile)]))] : [];
      const { values, log } = await ask({ name: method, calls: [[route.asProblem(), ...heuristic]] });
      const tilesOf = (kind: string): Tile[] =>
        log.flatMap(([what, key]) => (what === kind && route.tiles.includes(Number(key)) ? Number(key) : []));
      const run = { route, method, moves: values[0], expanded: tilesOf("expanded"), tested: tilesOf("tested") };
      const failure = wrongPath(run) ?? repeats(run) ?? (method === "depthFirst" ? notDeepest(run) : notBest(run));
      return { failure, picture: () => pictureOf(run, example.rows) };
    },
  };
}

function wrongPath({ route, moves }: Run): Failure | null {
  const got = shown(moves);
  if (route.goals.length === 0) {
    const mistake = "When the frontier runs out there is no way, and an empty path would say that you are there.";
    return moves === null || moves === undefined
      ? null
      : { expected: "no path (None, or null)", got, symptom: mistake };
  }
  const arrives = (path: unknown): boolean => route.goals.includes(route.walk(path)?.at(-1) as Tile);
  if (arrives(moves)) return null;
  if (arrives([]))
    return { expected: "no moves, as the start is a goal here", got, causes: ["You never test the start."] };
  const expected = "a list of moves that ends on a goal";
  if (!Array.isArray(moves)) return { expected, got };
  if (arrives([...moves].reverse()))
    return { expected, got, causes: ["Your path is backwards: you follow it from the goal, so reverse it."] };
  if (moves.some((move) => typeof move === "number"))
    return { expected, got, causes: ["You return states, and it is the moves between them that are wanted."] };
  const isShared = moves.length > route.tiles.length / 2 && !route.walk(moves);
  return { expected, got, causes: isShared ? ["Your paths may share one list: make a new one for each."] : [] };
}

function repeats({ route, expanded }: Run): Failure | null {
  const again = expanded.find((tile, at) => expanded.indexOf(tile) < at);
  if (again === undefined) return null;
  return {
    expected: "each state expanded once at most",
    got: `${route.nameOf(again)} expanded again`,
    symptom: "You expand a state twice. It can be in the frontier twice, so look at your explored set when you pop it.",
  };
}

/** Whether states are marked when pushed or when popped, the search never goes back past one with work left. */
function notDeepest({ route, expanded }: Run): Failure | null {
  const around = (tile: Tile): Tile[] => route.stepsFrom(tile).map(([, next]) => next);
  const finder = new Map<Tile, number>();
  for (const [step, tile] of expanded.entries()) {
    const latest = Math.max(0, ...finder.values());
    if (step > 0 && !expanded.slice(latest, step).some((before) => around(before).includes(tile))) {
      return {
        expected: `to go on from ${route.nameOf(expanded[latest])}`,
        got: `${route.nameOf(tile)} expanded next`,
        causes: ["You take the oldest state from the frontier, as a queue does. Depth first takes the newest."],
      };
    }
    finder.delete(tile);
    for (const next of around(tile)) {
      if (!finder.has(next) && !route.goals.includes(next) && !expanded.slice(0, step).includes(next))
        finder.set(next, step);
    }
  }
  return null;
}

function notBest({ route, method, moves, expanded, tested }: Run): Failure | null {
  if (route.goals.length === 0) return null;
  const costFrom = method === "breadthFirst" ? () => 1 : (tile: Tile) => route.costFrom(tile);
  const costs = route.leastCosts(costFrom);
  const leastTo = (tile: Tile): number => costs.get(tile) as number;
  const least = Math.min(...route.goals.map(leastTo));
  const cost = (route.walk(moves) as Tile[]).slice(0, -1).reduce((sum, tile) => sum + costFrom(tile), 0);
  const goesBy = (key: (tile: Tile) => number): boolean =>
    expanded.every((tile, at) => at === 0 || key(expanded[at - 1]) <= key(tile));
  const priority = (tile: Tile): number => leastTo(tile) + (method === "aStar" ? route.estimate(tile) : 0);
  const depths = route.distancesFrom(route.maze.player);

  const firstCosts = new Map([[route.maze.player, 0]]);
  for (const tile of expanded) {
    for (const [, next] of route.stepsFrom(tile))
      if (!firstCosts.has(next)) firstCosts.set(next, (firstCosts.get(tile) ?? 0) + costFrom(tile));
  }

  function isGreedy(): boolean {
    return expanded.every((tile, at) => {
      const found = expanded.slice(0, at).flatMap((before) => route.stepsFrom(before).map(([, next]) => next));
      return found.every(
        (other) => expanded.slice(0, at).includes(other) || route.estimate(other) >= route.estimate(tile),
      );
    });
  }

  function cause(): string {
    if (method === "breadthFirst") return "Breadth first takes the oldest state from the frontier, whatever it cost.";
    if (cost > least && tested.some((tile, at) => at < tested.length - 1 && !expanded.includes(tile)))
      return "You test the goal when you push a state, not when you pop it.";
    if (method === "aStar" && isGreedy()) return "You go by the heuristic alone. Add the cost of getting there.";
    if (cost > least && goesBy((tile) => (firstCosts.get(tile) ?? 0) + priority(tile) - leastTo(tile)))
      return "You keep the first way that you find to a state. A cheaper one may come while it is in the frontier.";
    if (cost === least && method === "aStar" && goesBy(leastTo)) return "You never add the heuristic to the priority.";
    return `A state's priority must be the whole cost of getting there${method === "aStar" ? ", plus its own heuristic alone" : ""}.`;
  }

  function causes(): string[] {
    const countsMoves = method === "uniformCost" && goesBy((tile) => depths[tile]);
    return countsMoves ? [cause(), "You count moves, and not what they cost."] : [cause()];
  }

  const unit = method === "breadthFirst" ? "length" : "cost";
  if (cost > least)
    return { expected: `a path of ${unit} ${least}`, got: `${shown(moves)}, of ${unit} ${cost}`, causes: causes() };
  const needless = expanded.find((tile) => priority(tile) > least);
  if (needless === undefined) return null;
  const got = `${route.nameOf(needless)} expanded, at ${priority(needless)}`;
  return { expected: `nothing expanded beyond the best path's ${unit}, ${least}`, got, causes: causes() };
}

function pictureOf({ route, moves, expanded }: Run, rows: readonly string[]): Picture {
  const order = [...new Set(expanded)];
  function frameAfter(count: number, caption: string, bright: readonly Tile[]): Frame {
    const done = order.slice(0, count);
    const found = new Set(done.flatMap((tile) => route.stepsFrom(tile).map(([, next]) => next)));
    const marks = route.tiles.flatMap((tile): Mark[] => {
      const text = done.includes(tile) ? `${done.indexOf(tile) + 1}` : undefined;
      if (bright.includes(tile)) return [{ tile, tint: "lamp", strength: 1, text }];
      if (text) return [{ tile, tint: "cool", strength: 0.6, text }];
      return found.has(tile) ? [{ tile, tint: "good", strength: 0.6, text: "?" }] : [];
    });
    return { caption, boards: [{ title: "", marks }] };
  }
  const frames = [
    ...order.map((tile, at) => frameAfter(at + 1, `Your code expands ${route.nameOf(tile)}.`, [tile])),
    frameAfter(order.length, `It returns ${shown(moves)}.`, route.walk(moves) ?? []),
  ];
  return {
    kind: "maze",
    rows: [...rows],
    frames,
    legend: "Numbered tiles are explored, in that order. ? is the frontier.",
  };
}
