/**
 * Checks a state space that a student has defined in the Search programming project. The problem is a tour, in which
 * some target tiles of a maze (dots or corners) must all be visited.
 *
 * The student's states can be any values, so the sandbox numbers them and sends them as a graph. They are judged by
 * what they do: the student's problem and ours are walked side by side, move for move.
 */
import * as v from "valibot";
import type { Tile } from "../../../core/tiles.ts";
import type { Picture, TileMark } from "../pictures.ts";
import { causesAmong, formatValue, type WrongAnswer } from "../question.ts";
import { type Tour, type TourProblem, type TourState, withoutTile } from "./tour.ts";

const STUDENT_GRAPH = v.object({
  /** The states, numbered in the order of a breadth-first search. */
  states: v.array(
    v.object({
      isGoal: v.boolean(),
      /** What the student's heuristic says of the state, if the question asks for one. */
      estimate: v.optional(v.unknown()),
      /** Each is [move, number of the next state, cost]. That number is past the end if the search was cut short. */
      successors: v.array(v.tuple([v.unknown(), v.number(), v.unknown()])),
    }),
  ),
  /** How many states were found, including those that were not expanded. */
  count: v.number(),
});

export type StudentGraph = v.InferOutput<typeof STUDENT_GRAPH>;

/** One of the student's states, with the state of ours that the same moves lead to. */
export interface StatePair {
  readonly studentState: StudentGraph["states"][number];
  readonly state: TourState;
  /** The moves that lead here from the start. */
  readonly moves: readonly string[];
  readonly next: { readonly pair: StatePair; readonly cost: number }[];
}

export function readStudentGraph(answer: unknown): StudentGraph {
  return v.is(STUDENT_GRAPH, answer) ? answer : { states: [], count: 0 };
}

/**
 * The most states that a right problem can have. A state is a tile, and for each target whether it has been visited.
 */
export function maxStatesOf({ grid, targets }: Tour): number {
  return grid.tiles.length * 2 ** targets.length;
}

/** All the pairs that the start leads to, nearest first. */
export function pairsOf(graph: StudentGraph, problem: TourProblem): StatePair[] {
  const pairs: StatePair[] = [];
  const known = graph.states.map(() => new Map<TourState, StatePair>());
  function pairOf(index: number, state: TourState, moves: readonly string[]): StatePair | undefined {
    if (known[index] && !known[index].has(state)) {
      const pair = { studentState: graph.states[index], state, moves, next: [] };
      known[index].set(state, pair);
      pairs.push(pair);
    }
    return known[index]?.get(state);
  }

  pairOf(0, problem.start, []);
  for (const { studentState, state, moves, next } of pairs) {
    if (problem.isGoal(state)) continue;
    for (const [move, after, cost] of problem.successors(state)) {
      const step = studentState.successors.find(([studentMove]) => studentMove === move);
      if (!step) continue;
      const [, nextIndex] = step;
      const pair = pairOf(nextIndex, after, [...moves, move]);
      if (pair) next.push({ pair, cost });
    }
  }
  return pairs;
}

/** The place nearest to the start at which the student's problem behaves differently from `problem`. */
function firstDisagreement(
  graph: StudentGraph,
  problem: TourProblem,
  tour: Tour,
): (WrongAnswer & { pair: StatePair }) | null {
  for (const pair of pairsOf(graph, problem)) {
    const difference = differenceAt(pair, problem, tour);
    if (!difference) continue;
    const when = pair.moves.length === 0 ? "at the start" : `after ${pair.moves.join(", ")}`;
    return { ...difference, expected: `${difference.expected} ${when}`, pair };
  }
  return null;
}

/** How the two problems differ at one pair. A `symptom` tells the student what the difference itself shows. */
function differenceAt(
  { studentState, state }: StatePair,
  problem: TourProblem,
  { targetName }: Tour,
): WrongAnswer | null {
  if (studentState.isGoal && !problem.isGoal(state)) {
    return { expected: "no goal", got: "a goal", symptom: `Your goal is reached while a ${targetName} is left.` };
  }
  if (!studentState.isGoal && problem.isGoal(state)) {
    return { expected: "a goal", got: "no goal", symptom: `No ${targetName} is left, and your state is not a goal.` };
  }
  if (studentState.isGoal) return null;
  function listed(steps: readonly (readonly unknown[])[]): string {
    // Only in the corners' maze do steps differ in cost.
    const texts = steps.map(([move, , cost]) =>
      targetName === "dot" ? formatValue(move) : `${formatValue(move)} for ${formatValue(cost)}`,
    );
    return texts.sort().join(", ") || "none";
  }
  const expected = listed(problem.successors(state));
  const got = listed(studentState.successors);
  if (got === expected) return null;
  return { expected: `the moves ${expected}`, got, symptom: "Your successors are not the steps that the maze has." };
}

/** The problem as it would be with each known mistake, under the sentence that tells the student of that mistake. */
function mistakenProblems(tour: Tour): Record<string, TourProblem> {
  const { grid, targets, targetName, start } = tour;
  const right: TourProblem = {
    start,
    isGoal: (state) => tour.isGoal(state),
    successors: (state) => tour.successors(state),
  };
  const startWithNothingVisited = tour.stateAt(start.tile, targets);
  const mistakes: Record<string, TourProblem> = {
    [`Your goal is to reach any ${targetName}, and it must be to reach them all.`]: {
      ...right,
      isGoal: ({ unvisited }) => unvisited.length < targets.length,
    },
    [`You count a ${targetName} when you leave it, and it counts on arrival.`]: {
      ...right,
      start: startWithNothingVisited,
      successors: ({ tile, unvisited }) =>
        grid
          .stepsFrom(tile)
          .map(([move, next]) => [move, tour.stateAt(next, withoutTile(unvisited, tile)), grid.costFrom(tile)]),
    },
  };
  if (targetName === "dot") return mistakes;
  return {
    ...mistakes,
    "You do not count the corner that you start on.": { ...right, start: startWithNothingVisited },
    "Every step of yours costs 1, and a step out of mud costs more.": {
      ...right,
      successors: (state) => tour.successors(state).map(([move, next]) => [move, next, 1]),
    },
  };
}

export interface Comparison {
  readonly failure: WrongAnswer | null;
  /** The moves that lead to the failure. */
  readonly moves?: readonly string[];
  /** The known mistakes that would have given another graph, and which the student's code therefore does not have. */
  ruledOut(): string[];
}

export function compareWithTour(graph: StudentGraph, tour: Tour): Comparison {
  const mistakes = mistakenProblems(tour);
  const fits = (mistake: TourProblem): boolean => firstDisagreement(graph, mistake, tour) === null;
  const ruledOut = (): string[] => causesAmong(mistakes, (mistake) => !fits(mistake));
  const maxStates = maxStatesOf(tour);
  if (graph.count > maxStates || graph.count === 0) {
    const symptom = `Your states hold too much. The tile and the ${tour.targetName}s left are enough to tell them apart.`;
    return { failure: { expected: `${maxStates} states at most`, got: "more", symptom }, ruledOut };
  }
  const difference = firstDisagreement(graph, tour, tour);
  if (!difference) return { failure: null, ruledOut };
  const { pair, ...failure } = difference;
  return { failure: { ...failure, causes: causesAmong(mistakes, fits) }, moves: pair.moves, ruledOut };
}

/** The moves to the student's nearest goal, or to their cheapest if steps have costs. */
export function movesToGoal({ states }: StudentGraph, hasCosts: boolean): unknown[] | null {
  const ways = new Map([[0, { cost: 0, moves: [] as unknown[] }]]);
  const queue = [0];
  for (const index of queue) {
    const way = ways.get(index) as { cost: number; moves: unknown[] };
    for (const [move, next, stepCost] of states[index]?.successors ?? []) {
      const isUsableCost = hasCosts && typeof stepCost === "number" && stepCost > 0;
      const cost = way.cost + (isUsableCost ? stepCost : 1);
      if (cost >= (ways.get(next)?.cost ?? Number.POSITIVE_INFINITY)) continue;
      ways.set(next, { cost, moves: [...way.moves, move] });
      queue.push(next);
    }
  }
  const toGoals = [...ways].filter(([index]) => states[index]?.isGoal).map(([, way]) => way);
  return toGoals.sort((a, b) => a.cost - b.cost)[0]?.moves ?? null;
}

/**
 * Draws a walk through the student's states, with a frame for each move. `ending` is added to the last frame's caption.
 * A mark colors one tile, and the tint "lamp" is the warm highlight.
 */
export function walkPicture(tour: Tour, moves: unknown, ending: string): Picture {
  const path = tour.grid.walk(moves) ?? [tour.start.tile];
  const frames = path.map((tile, step) => {
    const walked = path.slice(0, step + 1);
    const markOf = (target: Tile): TileMark => ({
      tile: target,
      tint: walked.includes(target) ? "good" : "cool",
      strength: 0.8,
      text: walked.includes(target) ? "✓" : undefined,
    });
    const state = { tile, unvisited: tour.targets.filter((target) => !walked.includes(target)) };
    const where = `After ${step} ${step === 1 ? "move" : "moves"} you are ${tour.describe(state)}.`;
    const marks = withoutTile(tour.targets, tile).map(markOf);
    marks.push({ tile, tint: "lamp", strength: 1 });
    const caption = step === path.length - 1 ? `${where} ${ending}` : where;
    return { caption, boards: [{ title: "", marks, path: walked }] };
  });
  const legend = `The line is a walk through your states. ✓ is a ${tour.targetName} that it has visited.`;
  return { kind: "maze", rows: [...tour.grid.rows], frames, legend };
}
