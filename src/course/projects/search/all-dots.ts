/** Eating every dot: the student's own state space for it, and their heuristic. */
import { drawCase, times } from "../grids.ts";
import { type Question, shown } from "../question.ts";
import { type Estimate, estimatesPicture, expandedWith, flawIn, heuristicOf } from "./estimates.ts";
import { compare, mostStatesOf, movesToGoal, readGraph, walkPicture } from "./own-states.ts";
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
    times(16, (index) => drawCase(random, index < 8 ? 4 : 5, 4, ".".repeat(1 + Math.floor(index / 4)))),
  isSound: () => true,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "dot");
    const { values } = await ask({
      name: "allDotsProblem",
      calls: [[mazeForStudent(tour)]],
      explore: mostStatesOf(tour),
    });
    const graph = readGraph(values[0]);
    const moves = movesToGoal(graph, false);
    const path = tour.grid.walk(moves);
    const fewest = tour.costToGo(tour.start);
    if (path?.length === fewest + 1 && tour.targets.every((dot) => path.includes(dot))) {
      return {
        ruledOut: () => compare(graph, tour).ruledOut(),
        picture: () => walkPicture(tour, moves, "No way is shorter."),
      };
    }
    const comparison = compare(graph, tour);
    const expected = `that breadth-first search eats every dot in ${fewest} moves`;
    return {
      failure: comparison.failure ?? { expected, got: shown(moves) },
      picture: () => walkPicture(tour, comparison.moves, comparison.failure?.symptom ?? ""),
    };
  },
};

function farthestDot({ distance }: Tour, { tile, left }: TourState): number {
  return Math.max(0, ...left.map((dot) => distance(tile, dot)));
}

function hardestPair({ distance }: Tour, { tile, left }: TourState): number {
  const lengths = left.flatMap((a) => left.map((b) => distance(a, b) + Math.min(distance(tile, a), distance(tile, b))));
  return Math.max(0, ...lengths);
}

/** The way to the nearest dot, and the shortest tree that joins all the dots. */
function spanningTree({ distance }: Tour, { tile, left }: TourState): number {
  if (left.length === 0) return 0;
  let length = Math.min(...left.map((dot) => distance(tile, dot)));
  const joined = left.slice(0, 1);
  const apart = left.slice(1);
  while (apart.length > 0) {
    const gaps = apart.map((dot) => Math.min(...joined.map((other) => distance(dot, other))));
    const least = Math.min(...gaps);
    length += least;
    joined.push(...apart.splice(gaps.indexOf(least), 1));
  }
  return length;
}

export const dotsHeuristic: Question = {
  id: "dots-heuristic",
  title: "A heuristic for eating every dot",
  points: 6,
  legend: LEGEND,
  cases: (random) =>
    times(12, (index) => drawCase(random, 4 + Math.floor(index / 4), 5, ".".repeat(index < 4 ? 3 : 6))),
  isSound: () => true,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "dot");
    const states = [...tour.costsSoFar().keys()];
    const calls = states.map(({ tile, left }) => [tile, left]);
    const { values } = await ask({ name: "dotsHeuristic", calls, common: [mazeForStudent(tour)] });

    const byState = new Map<TourState, Estimate>();
    for (const [index, state] of states.entries()) {
      const successors = tour.isGoal(state) ? [] : tour.successors(state);
      const steps = () => successors.map(([, next, cost]) => ({ next: byState.get(next) as Estimate, cost }));
      byState.set(state, { state, value: values[index], steps });
    }
    const estimates = [...byState.values()];
    const flaw = flawIn(estimates, tour);
    const picture = () => estimatesPicture(estimates, tour, flaw);
    if (flaw) return { failure: { ...flaw, calls: flaw.estimates.map((each) => estimates.indexOf(each)) }, picture };

    const ours = [farthestDot, hardestPair, spanningTree].map((each) => (state: TourState) => each(tour, state));
    const heuristics = [heuristicOf(estimates), () => 0, ...ours];
    return { tally: heuristics.map((heuristic) => expandedWith(heuristic, tour).length), picture };
  },
  merit([own, none, farthest, ...best]) {
    const bars = [none - 1, farthest, Math.max(...best)];
    const message = `It is consistent, and A* must expand ${own} nodes with it. A third of the marks is for ${bars[0]} or fewer, two thirds for ${bars[1]}, and all for ${bars[2]}.`;
    return { share: bars.filter((bar) => own <= bar).length / bars.length, message };
  },
};
