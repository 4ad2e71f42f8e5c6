/**
 * Two questions of the Search programming project, on visiting the four corners of a room in which mud makes steps cost
 * more. In the first, the student defines the state space. In the second, they add a heuristic for A*, which earns more
 * points the fewer nodes A* must expand. A `Tour` is our own, correct version of the problem.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. The `legend`
 * tells the student how to read a case.
 */
import type { Random } from "../../../core/random.ts";
import { manhattan, pointOf } from "../../../core/tiles.ts";
import type { CallRequest } from "../../../guests/services/calls.ts";
import { lookupTable } from "../calls.ts";
import { randomMazeCase, times, withCharacter } from "../grids.ts";
import type { MazeCase, Question } from "../question.ts";
import {
  type Estimate,
  estimatesPicture,
  findFlaw,
  type Heuristic,
  heuristicOf,
  statesExpandedWith,
} from "./estimates.ts";
import { MUD_COST, placeTable } from "./mud.ts";
import {
  compareWithTour,
  maxStatesOf,
  movesToGoal,
  pairsOf,
  readStudentGraph,
  type StatePair,
  walkPicture,
} from "./own-states.ts";
import { cornersOf, type Distance, shortestTourCost, Tour } from "./tour.ts";

const LEGEND = `P is the start, and all four corners must be visited. A step out of mud (~) costs ${MUD_COST}. Tiles are (column, row).`;
/** A case can say for how many rounds (`steps`) it runs, which a search has no use for. */
const NO_ROUNDS = 0;

/** Whether a room is a valid test case: it has four separate corners, and none of them is a wall (#). */
function hasFourCorners({ rows }: MazeCase): boolean {
  const characters = rows.join("");
  const tiles = cornersOf(rows);
  return new Set(tiles).size === 4 && tiles.every((tile) => characters[tile] !== "#");
}

function randomRoom(random: Random, width: number, height: number, startsInCorner: boolean): MazeCase {
  for (;;) {
    const mud = "~".repeat((width * height) / 8);
    // This scatters the characters of `mud` over a random room.
    const room = randomMazeCase(random, width, height, mud, NO_ROUNDS);
    if (!hasFourCorners(room)) continue;
    if (!startsInCorner) return room;
    const rows = room.rows.map((row) => row.replace("P", " "));
    return { ...room, rows: withCharacter(rows, random.pick(cornersOf(rows)), "P") };
  }
}

/** Calls the student's `cornersProblem`, and has the sandbox list the states of the problem that it returns. */
function requestFor(tour: Tour): CallRequest {
  const { grid, targets } = tour;
  const steps = grid.tiles.map(
    (tile) => [tile, grid.stepsFrom(tile).map((step) => [...step, grid.costFrom(tile)])] as const,
  );
  const maze = { start: grid.maze.player, corners: targets, steps: lookupTable(steps), place: placeTable(grid) };
  return { name: "cornersProblem", calls: [[maze]], explore: maxStatesOf(tour) };
}

export const corners: Question = {
  id: "corners",
  title: "Four corners",
  points: 3,
  // The project comes in two parts, and both of these questions are in the second.
  part: 2,
  legend: LEGEND,
  cases: (random) =>
    times(12, (index) => {
      const width = 4 + Math.floor(index / 4);
      const startsInCorner = index % 3 === 1;
      return randomRoom(random, width, 4, startsInCorner);
    }),
  isValidCase: hasFourCorners,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "corner");
    const { values } = await ask(requestFor(tour));
    const graph = readStudentGraph(values[0]);
    // `moves` lead to the first difference, if there is one. `ruledOut` lists the known mistakes that a pass disproves.
    const { failure, moves, ruledOut } = compareWithTour(graph, tour);
    const stepsHaveCosts = true;
    const picture = () =>
      failure
        ? walkPicture(tour, moves, failure.symptom ?? "")
        : walkPicture(
            tour,
            movesToGoal(graph, stepsHaveCosts),
            `That cost ${tour.costToGo(tour.start)}, and no way is cheaper.`,
          );
    return { failure, ruledOut, picture };
  },
};

/** The student's heuristic at each of their states. A pair holds one of their states with the matching one of ours. */
function estimatesAt(pairs: readonly StatePair[]): Estimate[] {
  const byPair = new Map<StatePair, Estimate>();
  for (const pair of pairs) {
    const steps = () => pair.next.map(({ pair: next, cost }) => ({ next: byPair.get(next) as Estimate, cost }));
    byPair.set(pair, { state: pair.state, value: pair.studentState.estimate, steps });
  }
  return [...byPair.values()];
}

/**
 * Three heuristics that ignore walls and mud, each stronger than the one before: the distance to the nearest corner, to
 * the farthest, and round them all.
 */
function referenceHeuristics({ grid }: Tour): Heuristic[] {
  const distance: Distance = (from, to) => {
    const a = pointOf(grid.maze, from);
    const b = pointOf(grid.maze, to);
    return manhattan(a.x - b.x, a.y - b.y);
  };
  return [
    ({ tile, unvisited }) =>
      unvisited.length === 0 ? 0 : Math.min(...unvisited.map((corner) => distance(tile, corner))),
    ({ tile, unvisited }) => Math.max(0, ...unvisited.map((corner) => distance(tile, corner))),
    ({ tile, unvisited }) => shortestTourCost(tile, unvisited, distance),
  ];
}

export const cornersHeuristic: Question = {
  id: "corners-heuristic",
  title: "A heuristic for the corners",
  points: 4,
  part: 2,
  legend: LEGEND,
  cases: (random) =>
    times(8, (index) => {
      const height = 4 + Math.floor(index / 3);
      const startsInCorner = index === 2;
      return randomRoom(random, 4 + index, height, startsInCorner);
    }),
  isValidCase: hasFourCorners,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "corner");
    const { values } = await ask({ ...requestFor(tour), hasHeuristic: true });
    const graph = readStudentGraph(values[0]);
    const { failure, moves } = compareWithTour(graph, tour);
    if (failure) {
      const symptom = "Your problem itself is wrong here. Pass the question before this one first.";
      return {
        failure: { expected: failure.expected, got: failure.got, symptom },
        picture: () => walkPicture(tour, moves, failure.symptom ?? ""),
      };
    }
    const estimates = estimatesAt(pairsOf(graph, tour));
    // A flaw is an estimate that is no number from 0 up, is not 0 at a goal, or is inconsistent.
    const flaw = findFlaw(estimates, tour);
    const heuristics = flaw ? [] : [heuristicOf(estimates), ...referenceHeuristics(tour)];
    return {
      failure: flaw,
      tally: heuristics.map((heuristic) => statesExpandedWith(heuristic, tour).length),
      picture: () => estimatesPicture(estimates, tour, flaw),
    };
  },
  // Partial credit, from the tallies summed over all cases: how many nodes A* expands with each heuristic.
  merit([withStudents, withNearest, withFarthest, withWholeTour]) {
    const thresholds = [withNearest, withFarthest, Math.floor((withFarthest + withWholeTour) / 2), withWholeTour];
    const message = `It is consistent, and A* must expand ${withStudents} nodes with it. A quarter of the marks is for ${thresholds[0]} or fewer, half for ${thresholds[1]}, three quarters for ${thresholds[2]}, and all for ${thresholds[3]}.`;
    return { share: thresholds.filter((threshold) => withStudents <= threshold).length / thresholds.length, message };
  },
};
