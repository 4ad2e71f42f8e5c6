/**
 * Two questions of the Search programming project, on eating every dot in a maze. In the first, the student defines the
 * state space. In the second, they write a heuristic for A*, which earns more points the fewer nodes A* must expand. A
 * `Tour` is our own, correct version of the problem, and its targets are the dots.
 *
 * `ask` calls the student's function, once for each list of arguments in `calls`, with any `common` arguments added.
 */
import type { Tile } from "../../../core/tiles.ts";
import { randomMazeCase, times } from "../grids.ts";
import { formatValue, type Question } from "../question.ts";
import { type Estimate, estimatesPicture, findFlaw, heuristicOf, statesExpandedWith } from "./estimates.ts";
import { compareWithTour, maxStatesOf, movesToGoal, readStudentGraph, walkPicture } from "./own-states.ts";
import { Tour, type TourState } from "./tour.ts";

const LEGEND = "P is the start, and every dot must be eaten. Tiles are (column, row).";

function mazeForStudent({ grid, targets }: Tour): object {
  return { start: grid.maze.player, dots: targets, ...grid.tables() };
}

export const allDots: Question = {
  id: "all-dots",
  title: "A state space of your own",
  points: 4,
  legend: LEGEND,
  cases: (random) =>
    times(16, (index) => {
      const width = index < 8 ? 4 : 5;
      const dotCount = 1 + Math.floor(index / 4);
      const height = 4;
      // The last argument has the characters to scatter over the maze's floor.
      return randomMazeCase(random, width, height, ".".repeat(dotCount));
    }),
  // Any smaller maze is a valid test case too, so a failing case can be shrunk freely.
  isValidCase: () => true,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "dot");
    const { values } = await ask({
      name: "allDotsProblem",
      calls: [[mazeForStudent(tour)]],
      // The sandbox lists the states of the problem that the student returns, up to this many.
      explore: maxStatesOf(tour),
    });
    const graph = readStudentGraph(values[0]);
    const stepsHaveCosts = false;
    const moves = movesToGoal(graph, stepsHaveCosts);
    const path = tour.grid.walk(moves);
    const fewestMoves = tour.costToGo(tour.start);
    if (path?.length === fewestMoves + 1 && tour.targets.every((dot) => path.includes(dot))) {
      return {
        // The known mistakes that would have failed this case, and which the code therefore does not have.
        ruledOut: () => compareWithTour(graph, tour).ruledOut(),
        // The picture shows the walk move by move, and the sentence ends its last caption.
        picture: () => walkPicture(tour, moves, "No way is shorter."),
      };
    }
    const comparison = compareWithTour(graph, tour);
    const expected = `that breadth-first search eats every dot in ${fewestMoves} moves`;
    return {
      failure: comparison.failure ?? { expected, got: formatValue(moves) },
      picture: () => walkPicture(tour, comparison.moves, comparison.failure?.symptom ?? ""),
    };
  },
};

/** The weakest of our three reference heuristics. */
function farthestDot({ distance }: Tour, { tile, unvisited }: TourState): number {
  return Math.max(0, ...unvisited.map((dot) => distance(tile, dot)));
}

/** The cost of eating the two dots that take the longest together. */
function hardestPair({ distance }: Tour, { tile, unvisited }: TourState): number {
  const costOfBoth = (a: Tile, b: Tile): number => Math.min(distance(tile, a), distance(tile, b)) + distance(a, b);
  const lengths = unvisited.flatMap((a) => unvisited.map((b) => costOfBoth(a, b)));
  return Math.max(0, ...lengths);
}

/** The distance to the nearest dot, plus the length of a minimum spanning tree of the dots (Prim's algorithm). */
function spanningTreeLength({ distance }: Tour, { tile, unvisited }: TourState): number {
  if (unvisited.length === 0) return 0;
  let length = Math.min(...unvisited.map((dot) => distance(tile, dot)));
  const inTree = unvisited.slice(0, 1);
  const outside = unvisited.slice(1);
  while (outside.length > 0) {
    const gaps = outside.map((dot) => Math.min(...inTree.map((other) => distance(dot, other))));
    const smallestGap = Math.min(...gaps);
    length += smallestGap;
    inTree.push(...outside.splice(gaps.indexOf(smallestGap), 1));
  }
  return length;
}

export const dotsHeuristic: Question = {
  id: "dots-heuristic",
  title: "A heuristic for eating every dot",
  points: 6,
  legend: LEGEND,
  cases: (random) =>
    times(12, (index) => {
      const width = 4 + Math.floor(index / 4);
      const dotCount = index < 4 ? 3 : 6;
      const height = 5;
      return randomMazeCase(random, width, height, ".".repeat(dotCount));
    }),
  isValidCase: () => true,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "dot");
    const states = [...tour.costsFromStart().keys()];
    const calls = states.map(({ tile, unvisited }) => [tile, unvisited]);
    const { values } = await ask({ name: "dotsHeuristic", calls, common: [mazeForStudent(tour)] });

    // An `Estimate` is the student's value for one state, with the steps from there. A flaw is a place where those
    // values break the rules for a heuristic.
    const byState = new Map<TourState, Estimate>();
    for (const [index, state] of states.entries()) {
      const successors = tour.isGoal(state) ? [] : tour.successors(state);
      const steps = () => successors.map(([, next, cost]) => ({ next: byState.get(next) as Estimate, cost }));
      byState.set(state, { state, value: values[index], steps });
    }
    const estimates = [...byState.values()];
    const flaw = findFlaw(estimates, tour);
    const picture = () => estimatesPicture(estimates, tour, flaw);
    if (flaw) {
      const wrongCalls = flaw.estimates.map((each) => estimates.indexOf(each));
      return { failure: { ...flaw, calls: wrongCalls }, picture };
    }

    const references = [farthestDot, hardestPair, spanningTreeLength].map(
      (each) => (state: TourState) => each(tour, state),
    );
    const heuristics = [heuristicOf(estimates), () => 0, ...references];
    return { tally: heuristics.map((heuristic) => statesExpandedWith(heuristic, tour).length), picture };
  },
  // Partial credit, from the tallies summed over all cases: how many nodes A* expands with each heuristic.
  merit([withStudents, withNone, withFarthestDot, ...withStrongerOnes]) {
    const thresholds = [withNone - 1, withFarthestDot, Math.max(...withStrongerOnes)];
    const message = `It is consistent, and A* must expand ${withStudents} nodes with it. A third of the marks is for ${thresholds[0]} or fewer, two thirds for ${thresholds[1]}, and all for ${thresholds[2]}.`;
    return { share: thresholds.filter((threshold) => withStudents <= threshold).length / thresholds.length, message };
  },
};
