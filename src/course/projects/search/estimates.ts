/**
 * Judges a student's heuristic in the Search programming project: whether it is admissible and consistent, and how many
 * states it leaves for A* to expand. It also draws both for the feedback. The problem is a tour, in which some target
 * tiles of a maze must all be visited. A state is a tile with the targets that are still unvisited.
 */
import type { Tile } from "../../../core/tiles.ts";
import type { MazeFrame, Picture, TileMark } from "../pictures.ts";
import { formatValue, type WrongAnswer } from "../question.ts";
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

/** What is wrong with a heuristic, in words for the student. */
export interface HeuristicFlaw extends WrongAnswer {
  /** The one or two estimates that show the flaw. */
  readonly estimates: readonly Estimate[];
}

/** `findFlaw` calls this only after it has checked that every value is a number. */
function numberOf({ value }: Estimate): number {
  return value as number;
}

export function findFlaw(estimates: readonly Estimate[], tour: Tour): HeuristicFlaw | null {
  const invalid = estimates.find(({ value }) => !(typeof value === "number" && value >= 0));
  if (invalid)
    return {
      expected: `a number from 0 up ${tour.describe(invalid.state)}`,
      got: formatValue(invalid.value),
      estimates: [invalid],
    };

  const inconsistentStepFrom = (estimate: Estimate) =>
    estimate.steps().find(({ next, cost }) => numberOf(estimate) > numberOf(next) + cost + TOLERANCE);
  const nonzeroGoal = estimates.find((estimate) => tour.isGoal(estimate.state) && numberOf(estimate) > TOLERANCE);
  const inconsistent = estimates.find(inconsistentStepFrom);
  // A heuristic that is consistent, and 0 at the goals, is admissible.
  if (!nonzeroGoal && !inconsistent) return null;

  const overestimate = estimates.find((estimate) => numberOf(estimate) > tour.costToGo(estimate.state) + TOLERANCE);
  const step = inconsistent && inconsistentStepFrom(inconsistent);
  const described = ({ state, value }: Estimate): string => `${formatValue(value)} ${tour.describe(state)}`;
  if (!overestimate && inconsistent && step) {
    return {
      expected: `a fall of ${step.cost} at most in this step`,
      got: `${described(inconsistent)}, then ${described(step.next)}`,
      symptom: "Your heuristic is admissible here but not consistent: it falls by more than a step costs.",
      estimates: [inconsistent, step.next],
    };
  }
  const { state, value } = overestimate as Estimate;
  return {
    expected: `at most ${tour.costToGo(state)} ${tour.describe(state)}`,
    got: formatValue(value),
    symptom: "Your heuristic is not admissible: it can be more than the cost that is really left.",
    estimates: [overestimate as Estimate],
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
export function statesExpandedWith(heuristic: Heuristic, tour: Tour): TourState[] {
  const optimalCost = tour.costToGo(tour.start);
  const costs = [...tour.costsFromStart()];
  const expanded = costs.filter(([state, cost]) => cost + heuristic(state) < optimalCost - TOLERANCE);
  return expanded.map(([state]) => state);
}

/**
 * Shows the estimates beside the true costs. For a heuristic with no flaw, it also shows the expansions that it saves.
 */
export function estimatesPicture(estimates: readonly Estimate[], tour: Tour, flaw: HeuristicFlaw | null): Picture {
  const shownStates = flaw ? flaw.estimates.map(({ state }) => state) : [tour.start];
  const frames = shownStates.map((state) => estimatesFrame(estimates, tour, state, flaw ? "bad" : "lamp"));
  if (!flaw) frames.push(expansionsFrame(heuristicOf(estimates), tour));
  const legend = "A tile with a stronger color has a larger number.";
  return { kind: "maze", rows: [...tour.grid.rows], frames, legend };
}

/** One frame of the picture, in which the tile of `focus` is colored with `tint`. The tint "lamp" is a highlight. */
function estimatesFrame(
  estimates: readonly Estimate[],
  tour: Tour,
  focus: TourState,
  tint: TileMark["tint"],
): MazeFrame {
  const withSameTargets = estimates.filter(({ state }) => `${state.unvisited}` === `${focus.unvisited}`);
  const studentValues = new Map(
    withSameTargets.map(({ state, value }) => [state.tile, typeof value === "number" ? value : 0]),
  );
  const trueCosts = new Map(withSameTargets.map(({ state }) => [state.tile, tour.costToGo(state)]));
  const largest = Math.max(...trueCosts.values());
  const marksOf = (numbers: Map<Tile, number>): TileMark[] =>
    numberMarks(numbers, largest).map((mark) => (mark.tile === focus.tile ? { ...mark, tint, strength: 1 } : mark));
  return {
    caption: `Standing ${tour.describe(focus)}, and on each other tile with the same ${tour.targetName}s left.`,
    boards: [
      { title: "Your estimate", marks: marksOf(studentValues) },
      { title: "The true cost", marks: marksOf(trueCosts) },
    ],
  };
}

function expansionsFrame(heuristic: Heuristic, tour: Tour): MazeFrame {
  function countsByTile(states: readonly TourState[]): Map<Tile, number> {
    const counts = new Map<Tile, number>();
    for (const { tile } of states) counts.set(tile, (counts.get(tile) ?? 0) + 1);
    return counts;
  }
  const blind = statesExpandedWith(() => 0, tour);
  const guided = statesExpandedWith(heuristic, tour);
  const largest = Math.max(...countsByTile(blind).values());
  return {
    caption: "How many states A* must expand on each tile.",
    boards: [
      { title: `With your heuristic: ${guided.length}`, marks: numberMarks(countsByTile(guided), largest) },
      { title: `With none: ${blind.length}`, marks: numberMarks(countsByTile(blind), largest) },
    ],
  };
}

/** Writes a number on each tile, with a color whose strength is the number's share of `largest`. */
function numberMarks(numbers: ReadonlyMap<Tile, number>, largest: number): TileMark[] {
  return [...numbers].map(([tile, number]) => ({
    tile,
    tint: "cool",
    strength: Math.min(1, Math.max(0, number) / Math.max(1, largest)),
    text: `${Number(number.toFixed(1))}`,
  }));
}
