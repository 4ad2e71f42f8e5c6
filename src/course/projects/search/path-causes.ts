/**
 * Works out which known mistake could be behind a student's depth-first, breadth-first, uniform-cost or A* search, for
 * the feedback of the Search programming project. A cause is the sentence that tells the student of one mistake.
 *
 * Ties may be broken in any order, so a mistake has no single answer to compare with. Instead, the student's expansions
 * are replayed on a frontier that has the mistake, to see if each of them was allowed. A `RouteProblem` is the search
 * problem: a maze whose tiles are the states, with its start, goals, step costs and heuristic (`estimate`). A
 * `SearchRun` is what the student's search did on that problem (`route`): the tiles that it `expanded`, and the `moves`
 * that it returned.
 */
import type { Tile } from "../../../core/tiles.ts";
import type { RouteProblem, SearchAlgorithm, SearchRun } from "./route.ts";

/** An entry of the frontier. `cost` is that of the path from the start, and the lowest priority is expanded first. */
interface FrontierNode {
  readonly tile: Tile;
  readonly cost: number;
  readonly priority: number;
}

/** How a search, right or mistaken, keeps its frontier. */
interface FrontierRules {
  priorityOf(route: RouteProblem, parent: FrontierNode, tile: Tile): number;
  readonly testsGoalOnPush?: boolean;
  /** It ignores a new path to a tile that is already in the frontier, even a cheaper one. */
  readonly keepsFirstPath?: boolean;
}

type Priority = FrontierRules["priorityOf"];
/** For each cause, a test of whether it could have produced a run. */
type CauseTests = Readonly<Record<string, (run: SearchRun) => boolean>>;

const byMoves: Priority = (_, parent) => parent.priority + 1;
const byCost: Priority = (route, parent) => parent.cost + route.costFrom(parent.tile);
const byLastStep: Priority = (route, parent) => route.costFrom(parent.tile);
const byHeuristic: Priority = (route, _, tile) => route.estimate(tile);

function plusHeuristic(priorityOf: Priority): Priority {
  return (route, parent, tile) => priorityOf(route, parent, tile) + route.estimate(tile);
}

/** Which of several equal entries for one tile a frontier gives first. They can differ in their costs. */
const TIE_BREAKS: readonly ((entries: readonly FrontierNode[]) => FrontierNode | undefined)[] = [
  (entries) => entries[0],
  (entries) => entries.at(-1),
  (entries) => [...entries].sort((a, b) => a.cost - b.cost)[0],
];

/** The frontier that is left after the student's expansions, or null if the rules do not allow them. */
function replay(run: SearchRun, rules: FrontierRules): FrontierNode[] | null {
  for (const breakTie of TIE_BREAKS) {
    const frontier = replayWith(run, rules, breakTie);
    if (frontier) return frontier;
  }
  return null;
}

function replayWith(
  { route, expanded }: SearchRun,
  { priorityOf, keepsFirstPath }: FrontierRules,
  breakTie: (typeof TIE_BREAKS)[number],
): FrontierNode[] | null {
  let frontier: FrontierNode[] = [{ tile: route.start, cost: 0, priority: 0 }];
  const explored = new Set<Tile>();
  for (const tile of expanded) {
    const parent = breakTie(withLowestPriority(frontier).filter((entry) => entry.tile === tile));
    if (!parent) return null;
    explored.add(tile);
    frontier = frontier.filter((entry) => entry.tile !== tile);
    for (const next of route.tilesAround(tile)) {
      if (explored.has(next)) continue;
      if (keepsFirstPath && frontier.some((entry) => entry.tile === next)) continue;
      frontier.push({ tile: next, cost: byCost(route, parent, next), priority: priorityOf(route, parent, next) });
    }
  }
  return frontier;
}

function withLowestPriority(frontier: readonly FrontierNode[]): FrontierNode[] {
  const least = Math.min(...frontier.map(({ priority }) => priority));
  return frontier.filter(({ priority }) => priority === least);
}

/** Whether a search could have expanded what the student's did, in that order. */
function expandsBy(priorityOf: Priority): (run: SearchRun) => boolean {
  return (run) => replay(run, { priorityOf }) !== null;
}

/** Whether a search could have expanded what the student's did, and then have stopped with the student's path. */
function searchesBy(rules: FrontierRules): (run: SearchRun) => boolean {
  return (run) => {
    const { route, moves, expanded } = run;
    const frontier = replay(run, rules);
    if (!frontier) return false;
    const path = route.pathToGoal(moves);
    if (!path) return frontier.length === 0 && !moves;
    if (path.length === 1) return true;
    const goal = path[path.length - 1];
    if (rules.testsGoalOnPush) {
      const firstBesideGoal = expanded.find((tile) =>
        route.tilesAround(tile).some((next) => route.goals.includes(next)),
      );
      return firstBesideGoal === expanded.at(-1) && firstBesideGoal === path.at(-2);
    }
    const cost = path.slice(0, -1).reduce((sum, tile) => sum + route.costFrom(tile), 0);
    const goalEntries = withLowestPriority(frontier).filter(({ tile }) => tile === goal);
    // Where a priority leaves the cost out, ties hide which of several ways the student's search took.
    return goalEntries.some((entry) => !rules.keepsFirstPath || entry.cost === cost);
  };
}

/**
 * Finds the first expansion (`tile`) that backtracks past a tile that still has a neighbor to expand (`skipped`). A
 * depth-first search has none, whether it marks states when it pushes them or when it pops them.
 */
export function firstEarlyBacktrack({
  route,
  expanded,
}: SearchRun): { readonly tile: Tile; readonly skipped: Tile } | null {
  // For each tile that waits to be expanded, this has the index of the expansion that first found it.
  const foundAtStep = new Map<Tile, number>();
  for (const [step, tile] of expanded.entries()) {
    const latestFindStep = Math.max(0, ...foundAtStep.values());
    const sinceLatestFind = expanded.slice(latestFindStep, step);
    const continuesBranch = sinceLatestFind.some((before) => route.tilesAround(before).includes(tile));
    if (step > 0 && !continuesBranch) return { tile, skipped: expanded[latestFindStep] };
    foundAtStep.delete(tile);
    for (const next of route.tilesAround(tile)) {
      const isNew = !foundAtStep.has(next) && !expanded.slice(0, step).includes(next);
      if (isNew && !route.goals.includes(next)) foundAtStep.set(next, step);
    }
  }
  return null;
}

const CAUSES_IN_ANY_SEARCH: CauseTests = {
  // `testsStartFirst` says whether the student's first goal test was on the start.
  "You never test the start.": ({ route, testsStartFirst }) => route.goals.includes(route.start) && !testsStartFirst,
  "Your path is backwards: you follow it from the goal, so reverse it.": ({ route, moves }) =>
    Array.isArray(moves) && route.pathToGoal([...moves].reverse()) !== null,
};

const TESTS_ON_PUSH = "You test the goal when you push a state, not when you pop it.";
const KEEPS_FIRST_WAY =
  "You keep the first way that you find to a state. A cheaper one may come while it is in the frontier.";
const COUNTS_MOVES = "You count moves, and not what they cost.";
const LAST_STEP_ALONE = "You go by the cost of the last step, and not by the whole cost of getting there.";

const CAUSES_BY_ALGORITHM: Readonly<Record<SearchAlgorithm, CauseTests>> = {
  depthFirst: {
    "You take the oldest state from the frontier, as a queue does. Depth first takes the newest.": expandsBy(byMoves),
  },
  breadthFirst: {
    "You take the newest state from the frontier, as a stack does. Breadth first takes the oldest state.": (run) =>
      run.expanded.length > 2 && firstEarlyBacktrack(run) === null,
    "You take the cheapest state from the frontier. Breadth first takes the oldest, whatever it cost.": searchesBy({
      priorityOf: byCost,
    }),
  },
  uniformCost: {
    [TESTS_ON_PUSH]: searchesBy({ priorityOf: byCost, testsGoalOnPush: true }),
    [KEEPS_FIRST_WAY]: searchesBy({ priorityOf: byCost, keepsFirstPath: true }),
    [COUNTS_MOVES]: searchesBy({ priorityOf: byMoves }),
    [LAST_STEP_ALONE]: searchesBy({ priorityOf: byLastStep }),
  },
  aStar: {
    [TESTS_ON_PUSH]: searchesBy({ priorityOf: plusHeuristic(byCost), testsGoalOnPush: true }),
    [KEEPS_FIRST_WAY]: searchesBy({ priorityOf: plusHeuristic(byCost), keepsFirstPath: true }),
    [LAST_STEP_ALONE]: searchesBy({ priorityOf: plusHeuristic(byLastStep) }),
    "You go by the heuristic alone. Add the cost of getting there.": searchesBy({ priorityOf: byHeuristic }),
    "You never add the heuristic to the priority.": searchesBy({ priorityOf: byCost }),
    "The heuristics pile up in your cost. Store the cost and the priority separately.": searchesBy({
      priorityOf: plusHeuristic((route, parent) => parent.priority + route.costFrom(parent.tile)),
    }),
    "You add the heuristic of the state that you expand, and not that of its successor.": searchesBy({
      priorityOf: (route, parent, tile) => byCost(route, parent, tile) + route.estimate(parent.tile),
    }),
  },
};

/** The causes that could have produced a run. */
export function causesOf(run: SearchRun): string[] {
  const tests = { ...CAUSES_IN_ANY_SEARCH, ...CAUSES_BY_ALGORITHM[run.algorithm] };
  return Object.keys(tests).filter((cause) => tests[cause](run));
}

/** The mistakes in the frontier's order that could not have produced a run. A run of two expansions says too little. */
export function causesRuledOutBy(run: SearchRun): string[] {
  const tests = CAUSES_BY_ALGORITHM[run.algorithm];
  return run.expanded.length > 2 ? Object.keys(tests).filter((cause) => !tests[cause](run)) : [];
}
