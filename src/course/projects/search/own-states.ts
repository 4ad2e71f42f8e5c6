/**
 * A state space of the student's own. Its states can be anything, so the guest numbers them, and they are told apart
 * here by what they do: the student's problem and ours are walked side by side, move for move.
 */
import * as v from "valibot";
import type { Tile } from "../../../core/tiles.ts";
import type { Mark, Picture } from "../pictures.ts";
import { causesAmong, type Failure, shown } from "../question.ts";
import { type Tour, type TourProblem, type TourState, without } from "./tour.ts";

const GRAPH = v.object({
  /** In the order of a breadth-first search. A successor's number is past the end if the search was cut short. */
  states: v.array(
    v.object({
      isGoal: v.boolean(),
      estimate: v.optional(v.unknown()),
      successors: v.array(v.tuple([v.unknown(), v.number(), v.unknown()])),
    }),
  ),
  /** How many states were found, with those that were not expanded. */
  count: v.number(),
});

export type Graph = v.InferOutput<typeof GRAPH>;

/** One of the student's states, with the state of ours that the same moves lead to. */
export interface Pair {
  readonly own: Graph["states"][number];
  readonly state: TourState;
  readonly moves: readonly string[];
  readonly next: { readonly pair: Pair; readonly cost: number }[];
}

export function readGraph(answer: unknown): Graph {
  return v.is(GRAPH, answer) ? answer : { states: [], count: 0 };
}

/** A tile, and for each target whether it is left. */
export function mostStatesOf({ grid, targets }: Tour): number {
  return grid.tiles.length * 2 ** targets.length;
}

/** All the pairs that the start leads to, nearest first. */
export function pairsOf(graph: Graph, problem: TourProblem): Pair[] {
  const pairs: Pair[] = [];
  const known = graph.states.map(() => new Map<TourState, Pair>());
  function pairOf(index: number, state: TourState, moves: readonly string[]): Pair | undefined {
    if (known[index] && !known[index].has(state)) {
      const pair = { own: graph.states[index], state, moves, next: [] };
      known[index].set(state, pair);
      pairs.push(pair);
    }
    return known[index]?.get(state);
  }

  pairOf(0, problem.start, []);
  for (const { own, state, moves, next } of pairs) {
    if (problem.isGoal(state)) continue;
    for (const [move, after, cost] of problem.successors(state)) {
      const step = own.successors.find(([ownMove]) => ownMove === move);
      const pair = step && pairOf(step[1], after, [...moves, move]);
      if (pair) next.push({ pair, cost });
    }
  }
  return pairs;
}

/** The nearest place at which the student's problem does something else than this one. */
function firstDisagreement(graph: Graph, problem: TourProblem, tour: Tour): (Failure & { pair: Pair }) | null {
  for (const pair of pairsOf(graph, problem)) {
    const difference = differenceAt(pair, problem, tour);
    if (!difference) continue;
    const when = pair.moves.length === 0 ? "at the start" : `after ${pair.moves.join(", ")}`;
    return { ...difference, expected: `${difference.expected} ${when}`, pair };
  }
  return null;
}

function differenceAt({ own, state }: Pair, problem: TourProblem, { noun }: Tour): Failure | null {
  if (own.isGoal && !problem.isGoal(state)) {
    return { expected: "no goal", got: "a goal", symptom: `Your goal is reached while a ${noun} is left.` };
  }
  if (!own.isGoal && problem.isGoal(state)) {
    return { expected: "a goal", got: "no goal", symptom: `No ${noun} is left, and your state is not a goal.` };
  }
  if (own.isGoal) return null;
  // Only in the corners' maze do steps differ in cost.
  const listed = (steps: readonly (readonly unknown[])[]): string =>
    steps
      .map(([move, , cost]) => (noun === "dot" ? shown(move) : `${shown(move)} for ${shown(cost)}`))
      .sort()
      .join(", ") || "none";
  const expected = listed(problem.successors(state));
  const got = listed(own.successors);
  if (got === expected) return null;
  return { expected: `the moves ${expected}`, got, symptom: "Your successors are not the steps that the maze has." };
}

function slipsIn(tour: Tour): Record<string, TourProblem> {
  const { grid, targets, noun, start } = tour;
  const right: TourProblem = {
    start,
    isGoal: (state) => tour.isGoal(state),
    successors: (state) => tour.successors(state),
  };
  const uncounted = tour.stateAt(start.tile, targets);
  const slips: Record<string, TourProblem> = {
    [`Your goal is to reach any ${noun}, and it must be to reach them all.`]: {
      ...right,
      isGoal: ({ left }) => left.length < targets.length,
    },
    [`You count a ${noun} when you leave it, and it counts on arrival.`]: {
      ...right,
      start: uncounted,
      successors: ({ tile, left }) =>
        grid
          .stepsFrom(tile)
          .map(([move, next]) => [move, tour.stateAt(next, without(left, tile)), grid.costFrom(tile)]),
    },
  };
  if (noun === "dot") return slips;
  return {
    ...slips,
    "You do not count the corner that you start on.": { ...right, start: uncounted },
    "Every step of yours costs 1, and a step out of mud costs more.": {
      ...right,
      successors: (state) => tour.successors(state).map(([move, next]) => [move, next, 1]),
    },
  };
}

export interface Comparison {
  readonly failure: Failure | null;
  /** The moves that lead to the failure. */
  readonly moves?: readonly string[];
  ruledOut(): string[];
}

export function compare(graph: Graph, tour: Tour): Comparison {
  const slips = slipsIn(tour);
  const fits = (slip: TourProblem): boolean => firstDisagreement(graph, slip, tour) === null;
  const ruledOut = (): string[] => causesAmong(slips, (slip) => !fits(slip));
  const most = mostStatesOf(tour);
  if (graph.count > most || graph.count === 0) {
    const symptom = `Your states hold too much. The tile and the ${tour.noun}s left are enough to tell them apart.`;
    return { failure: { expected: `${most} states at most`, got: "more", symptom }, ruledOut };
  }
  const difference = firstDisagreement(graph, tour, tour);
  if (!difference) return { failure: null, ruledOut };
  const { pair, ...failure } = difference;
  return { failure: { ...failure, causes: causesAmong(slips, fits) }, moves: pair.moves, ruledOut };
}

/** The moves to the student's nearest goal, or to their cheapest if steps have costs. */
export function movesToGoal({ states }: Graph, hasCosts: boolean): unknown[] | null {
  const ways = new Map([[0, { cost: 0, moves: [] as unknown[] }]]);
  const queue = [0];
  for (const index of queue) {
    const way = ways.get(index) as { cost: number; moves: unknown[] };
    for (const [move, next, step] of states[index]?.successors ?? []) {
      const cost = way.cost + (hasCosts && typeof step === "number" && step > 0 ? step : 1);
      if (cost >= (ways.get(next)?.cost ?? Number.POSITIVE_INFINITY)) continue;
      ways.set(next, { cost, moves: [...way.moves, move] });
      queue.push(next);
    }
  }
  const toGoals = [...ways].filter(([index]) => states[index]?.isGoal).map(([, way]) => way);
  return toGoals.sort((a, b) => a.cost - b.cost)[0]?.moves ?? null;
}

/** A walk through the student's states, a frame for each move. */
export function walkPicture(tour: Tour, moves: unknown, ending: string): Picture {
  const path = tour.grid.walk(moves) ?? [tour.start.tile];
  const frames = path.map((tile, step) => {
    const walked = path.slice(0, step + 1);
    const markOf = (target: Tile): Mark => ({
      tile: target,
      tint: walked.includes(target) ? "good" : "cool",
      strength: 0.8,
      text: walked.includes(target) ? "✓" : undefined,
    });
    const state = { tile, left: tour.targets.filter((target) => !walked.includes(target)) };
    const where = `After ${step} ${step === 1 ? "move" : "moves"} you are ${tour.describe(state)}.`;
    const marks = without(tour.targets, tile).map(markOf);
    marks.push({ tile, tint: "lamp", strength: 1 });
    const caption = step === path.length - 1 ? `${where} ${ending}` : where;
    return { caption, boards: [{ title: "", marks, path: walked }] };
  });
  const legend = `The line is a walk through your states. ✓ is a ${tour.noun} that it has visited.`;
  return { kind: "maze", rows: [...tour.grid.rows], frames, legend };
}
