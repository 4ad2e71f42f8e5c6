/** Judges a heuristic for a tour: whether it is consistent, and how much work it leaves to A*. */
import type { Tile } from "../../../core/tiles.ts";
import type { Frame, Mark, Picture } from "../pictures.ts";
import { type Failure, shown } from "../question.ts";
import type { Tour, TourState } from "./tour.ts";

const TOLERANCE = 1e-9;

/** What the student's heuristic said of one state. */
export interface Estimate {
  readonly state: TourState;
  readonly value: unknown;
  /** The states one step on. A goal has none. */
  steps(): readonly { readonly next: Estimate; readonly cost: number }[];
}

export type Heuristic = (state: TourState) => number;

export interface Flaw extends Failure {
  /** The estimates that show it. */
  readonly estimates: readonly Estimate[];
}

function numberOf({ value }: Estimate): number {
  return value as number;
}

export function flawIn(estimates: readonly Estimate[], tour: Tour): Flaw | null {
  const odd = estimates.find(({ value }) => !(typeof value === "number" && value >= 0));
  if (odd)
    return { expected: `a number from 0 up ${tour.describe(odd.state)}`, got: shown(odd.value), estimates: [odd] };

  const steepStepFrom = (estimate: Estimate) =>
    estimate.steps().find(({ next, cost }) => numberOf(estimate) > numberOf(next) + cost + TOLERANCE);
  const highGoal = estimates.find((estimate) => tour.isGoal(estimate.state) && numberOf(estimate) > TOLERANCE);
  const steep = estimates.find(steepStepFrom);
  // A heuristic that is consistent, and 0 at the goals, is admissible.
  if (!highGoal && !steep) return null;

  const high = estimates.find((estimate) => numberOf(estimate) > tour.costToGo(estimate.state) + TOLERANCE);
  const step = steep && steepStepFrom(steep);
  const described = ({ state, value }: Estimate): string => `${shown(value)} ${tour.describe(state)}`;
  if (!high && steep && step) {
    return {
      expected: `a fall of ${step.cost} at most in this step`,
      got: `${described(steep)}, then ${described(step.next)}`,
      symptom: "Your heuristic is admissible here but not consistent: it falls by more than a step costs.",
      estimates: [steep, step.next],
    };
  }
  const { state, value } = high as Estimate;
  return {
    expected: `at most ${tour.costToGo(state)} ${tour.describe(state)}`,
    got: shown(value),
    symptom: "Your heuristic is not admissible: it can be more than the cost that is really left.",
    estimates: [high as Estimate],
  };
}

/** If several of the student's states stand for one of ours, A* goes by the lowest of their estimates. */
export function heuristicOf(estimates: readonly Estimate[]): Heuristic {
  const lowest = new Map<TourState, number>();
  for (const { state, value } of estimates) {
    if (typeof value === "number") lowest.set(state, Math.min(value, lowest.get(state) ?? value));
  }
  return (state) => lowest.get(state) ?? 0;
}

/** The states that A* must expand, however it breaks ties. */
export function expandedWith(heuristic: Heuristic, tour: Tour): TourState[] {
  const least = tour.costToGo(tour.start);
  const costs = [...tour.costsSoFar()];
  const expanded = costs.filter(([state, cost]) => cost + heuristic(state) < least - TOLERANCE);
  return expanded.map(([state]) => state);
}

/** The estimates beside the true costs. A heuristic with no flaw also gets the work that it saves. */
export function estimatesPicture(estimates: readonly Estimate[], tour: Tour, flaw: Flaw | null): Picture {
  const shownStates = flaw ? flaw.estimates.map(({ state }) => state) : [tour.start];
  const frames = shownStates.map((state) => estimatesFrame(estimates, tour, state, flaw ? "bad" : "lamp"));
  if (!flaw) frames.push(workFrame(heuristicOf(estimates), tour));
  const legend = "A tile with a stronger color has a larger number.";
  return { kind: "maze", rows: [...tour.grid.rows], frames, legend };
}

function estimatesFrame(estimates: readonly Estimate[], tour: Tour, focus: TourState, tint: Mark["tint"]): Frame {
  const alike = estimates.filter(({ state }) => `${state.left}` === `${focus.left}`);
  const own = new Map(alike.map(({ state, value }) => [state.tile, typeof value === "number" ? value : 0]));
  const truth = new Map(alike.map(({ state }) => [state.tile, tour.costToGo(state)]));
  const largest = Math.max(...truth.values());
  const marksOf = (numbers: Map<Tile, number>): Mark[] =>
    numberMarks(numbers, largest).map((mark) => (mark.tile === focus.tile ? { ...mark, tint, strength: 1 } : mark));
  return {
    caption: `Standing ${tour.describe(focus)}, and on each other tile with the same ${tour.noun}s left.`,
    boards: [
      { title: "Your estimate", marks: marksOf(own) },
      { title: "The true cost", marks: marksOf(truth) },
    ],
  };
}

function workFrame(heuristic: Heuristic, tour: Tour): Frame {
  function countsByTile(states: readonly TourState[]): Map<Tile, number> {
    const counts = new Map<Tile, number>();
    for (const { tile } of states) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    return counts;
  }
  const blind = expandedWith(() => 0, tour);
  const guided = expandedWith(heuristic, tour);
  const largest = Math.max(...countsByTile(blind).values());
  return {
    caption: "How many states A* must expand on each tile.",
    boards: [
      { title: `With your heuristic: ${guided.length}`, marks: numberMarks(countsByTile(guided), largest) },
      { title: `With none: ${blind.length}`, marks: numberMarks(countsByTile(blind), largest) },
    ],
  };
}

function numberMarks(numbers: ReadonlyMap<Tile, number>, largest: number): Mark[] {
  return [...numbers].map(([tile, number]) => ({
    tile,
    tint: "cool",
    strength: Math.min(1, Math.max(0, number) / Math.max(1, largest)),
    text: `${Number(number.toFixed(1))}`,
  }));
}
