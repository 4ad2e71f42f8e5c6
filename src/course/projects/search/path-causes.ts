/**
 * The usual mistakes in the four searches. Ties may be broken in any order, so a mistake is not run to get one answer.
 * The student's expansions are replayed on a frontier that has the mistake, to see if each of them was allowed.
 */
import type { Tile } from "../../../core/tiles.ts";
import type { Method, Route, Run } from "./route.ts";

/** A node of the frontier. */
interface FrontierNode {
  readonly tile: Tile;
  readonly cost: number;
  readonly priority: number;
}

/** A way to keep a frontier. */
interface Discipline {
  priorityOf(route: Route, parent: FrontierNode, tile: Tile): number;
  readonly testsOnPush?: boolean;
  readonly keepsFirstWay?: boolean;
}

type Priority = Discipline["priorityOf"];
type Explanations = Readonly<Record<string, (run: Run) => boolean>>;

const byMoves: Priority = (_, parent) => parent.priority + 1;
const byCost: Priority = (route, parent) => parent.cost + route.costFrom(parent.tile);
const byLastStep: Priority = (route, parent) => route.costFrom(parent.tile);
const byEstimate: Priority = (route, _, tile) => route.estimate(tile);

function plusEstimate(priorityOf: Priority): Priority {
  return (route, parent, tile) => priorityOf(route, parent, tile) + route.estimate(tile);
}

/** Which of several equal entries for one tile a frontier gives first. They can differ in their costs. */
const TIE_BREAKS: readonly ((entries: readonly FrontierNode[]) => FrontierNode | undefined)[] = [
  (entries) => entries[0],
  (entries) => entries.at(-1),
  (entries) => [...entries].sort((a, b) => a.cost - b.cost)[0],
];

/** The frontier that is left after the student's expansions, or null if the discipline does not allow them. */
function replay(run: Run, discipline: Discipline): FrontierNode[] | null {
  for (const breakTie of TIE_BREAKS) {
    const frontier = replayWith(run, discipline, breakTie);
    if (frontier) return frontier;
  }
  return null;
}

function replayWith(
  { route, expanded }: Run,
  { priorityOf, keepsFirstWay }: Discipline,
  breakTie: (typeof TIE_BREAKS)[number],
): FrontierNode[] | null {
  let frontier: FrontierNode[] = [{ tile: route.start, cost: 0, priority: 0 }];
  const explored = new Set<Tile>();
  for (const tile of expanded) {
    const parent = breakTie(firstInLine(frontier).filter((entry) => entry.tile === tile));
    if (!parent) return null;
    explored.add(tile);
    frontier = frontier.filter((entry) => entry.tile !== tile);
    for (const next of route.tilesAround(tile)) {
      if (explored.has(next)) continue;
      if (keepsFirstWay && frontier.some((entry) => entry.tile === next)) continue;
      frontier.push({ tile: next, cost: byCost(route, parent, next), priority: priorityOf(route, parent, next) });
    }
  }
  return frontier;
}

function firstInLine(frontier: readonly FrontierNode[]): FrontierNode[] {
  const least = Math.min(...frontier.map(({ priority }) => priority));
  return frontier.filter(({ priority }) => priority === least);
}

/** Whether a search could have expanded what the student's did, in that order. */
function expandsBy(priorityOf: Priority): (run: Run) => boolean {
  return (run) => replay(run, { priorityOf }) !== null;
}

/** Whether a search could have expanded what the student's did, and then have stopped with the student's path. */
function searchesBy(discipline: Discipline): (run: Run) => boolean {
  return (run) => {
    const { route, moves, expanded } = run;
    const frontier = replay(run, discipline);
    if (!frontier) return false;
    const path = route.pathToGoal(moves);
    if (!path) return frontier.length === 0 && !moves;
    if (path.length === 1) return true;
    const goal = path[path.length - 1];
    if (discipline.testsOnPush) {
      const finder = expanded.find((tile) => route.tilesAround(tile).some((next) => route.goals.includes(next)));
      return finder === expanded.at(-1) && finder === path.at(-2);
    }
    const cost = path.slice(0, -1).reduce((sum, tile) => sum + route.costFrom(tile), 0);
    const ends = firstInLine(frontier).filter(({ tile }) => tile === goal);
    // Where a priority leaves the cost out, ties hide which of several ways the student's search took.
    return ends.some((entry) => !discipline.keepsFirstWay || entry.cost === cost);
  };
}

/**
 * The first expansion that goes back past a tile with work left, and that tile. A depth-first search has none, whether
 * it marks states when it pushes them or when it pops them.
 */
export function firstRetreat({ route, expanded }: Run): { readonly tile: Tile; readonly past: Tile } | null {
  const foundAtStep = new Map<Tile, number>();
  for (const [step, tile] of expanded.entries()) {
    const latest = Math.max(0, ...foundAtStep.values());
    const goesOn = expanded.slice(latest, step).some((before) => route.tilesAround(before).includes(tile));
    if (step > 0 && !goesOn) return { tile, past: expanded[latest] };
    foundAtStep.delete(tile);
    for (const next of route.tilesAround(tile)) {
      const isNew = !foundAtStep.has(next) && !expanded.slice(0, step).includes(next);
      if (isNew && !route.goals.includes(next)) foundAtStep.set(next, step);
    }
  }
  return null;
}

const IN_ANY_SEARCH: Explanations = {
  "You never test the start.": ({ route, testsStartFirst }) => route.goals.includes(route.start) && !testsStartFirst,
  "Your path is backwards: you follow it from the goal, so reverse it.": ({ route, moves }) =>
    Array.isArray(moves) && route.pathToGoal([...moves].reverse()) !== null,
};

const TESTS_ON_PUSH = "You test the goal when you push a state, not when you pop it.";
const KEEPS_FIRST_WAY =
  "You keep the first way that you find to a state. A cheaper one may come while it is in the frontier.";
const COUNTS_MOVES = "You count moves, and not what they cost.";
const LAST_STEP_ALONE = "You go by the cost of the last step, and not by the whole cost of getting there.";

const IN_ORDER: Readonly<Record<Method, Explanations>> = {
  depthFirst: {
    "You take the oldest state from the frontier, as a queue does. Depth first takes the newest.": expandsBy(byMoves),
  },
  breadthFirst: {
    "You take the newest state from the frontier, as a stack does. Breadth first takes the oldest state.": (run) =>
      run.expanded.length > 2 && firstRetreat(run) === null,
    "You take the cheapest state from the frontier. Breadth first takes the oldest, whatever it cost.": searchesBy({
      priorityOf: byCost,
    }),
  },
  uniformCost: {
    [TESTS_ON_PUSH]: searchesBy({ priorityOf: byCost, testsOnPush: true }),
    [KEEPS_FIRST_WAY]: searchesBy({ priorityOf: byCost, keepsFirstWay: true }),
    [COUNTS_MOVES]: searchesBy({ priorityOf: byMoves }),
    [LAST_STEP_ALONE]: searchesBy({ priorityOf: byLastStep }),
  },
  aStar: {
    [TESTS_ON_PUSH]: searchesBy({ priorityOf: plusEstimate(byCost), testsOnPush: true }),
    [KEEPS_FIRST_WAY]: searchesBy({ priorityOf: plusEstimate(byCost), keepsFirstWay: true }),
    [LAST_STEP_ALONE]: searchesBy({ priorityOf: plusEstimate(byLastStep) }),
    "You go by the heuristic alone. Add the cost of getting there.": searchesBy({ priorityOf: byEstimate }),
    "You never add the heuristic to the priority.": searchesBy({ priorityOf: byCost }),
    "The heuristics pile up in your cost. Store the cost and the priority separately.": searchesBy({
      priorityOf: plusEstimate((route, parent) => parent.priority + route.costFrom(parent.tile)),
    }),
    "You add the heuristic of the state that you expand, and not that of its successor.": searchesBy({
      priorityOf: (route, parent, tile) => byCost(route, parent, tile) + route.estimate(parent.tile),
    }),
  },
};

export function causesOf(run: Run): string[] {
  const explanations = { ...IN_ANY_SEARCH, ...IN_ORDER[run.method] };
  return Object.keys(explanations).filter((cause) => explanations[cause](run));
}

/** The ways to order a frontier that could not have given a run. A run of two expansions says too little. */
export function causesRuledOutBy(run: Run): string[] {
  const explanations = IN_ORDER[run.method];
  return run.expanded.length > 2 ? Object.keys(explanations).filter((cause) => !explanations[cause](run)) : [];
}
