/** Visiting the four corners of a muddy room, with a state and a heuristic that are both the student's own. */
import type { Random } from "../../../core/random.ts";
import { manhattan, pointOf } from "../../../core/tiles.ts";
import type { CallRequest } from "../../../guests/services/calls.ts";
import { table } from "../calls.ts";
import { drawCase, times, withSign } from "../grids.ts";
import type { Case, Question } from "../question.ts";
import { type Estimate, estimatesPicture, expandedWith, flawIn, type Heuristic, heuristicOf } from "./estimates.ts";
import { MUD_COST, placeTable } from "./mud.ts";
import { compare, mostStatesOf, movesToGoal, type Pair, pairsOf, readGraph, walkPicture } from "./own-states.ts";
import { cornersOf, type Distance, shortestTour, Tour } from "./tour.ts";

const LEGEND = `P is the start, and all four corners must be visited. A step out of mud (~) costs ${MUD_COST}. Tiles are (column, row).`;

function hasFourCorners({ rows }: Case): boolean {
  const signs = rows.join("");
  const tiles = cornersOf(rows);
  return new Set(tiles).size === 4 && tiles.every((tile) => signs[tile] !== "#");
}

function drawRoom(random: Random, width: number, height: number, startsInCorner: boolean): Case {
  for (;;) {
    const room = drawCase(random, width, height, "~".repeat((width * height) / 8), 0);
    if (!hasFourCorners(room)) continue;
    if (!startsInCorner) return room;
    const rows = room.rows.map((row) => row.replace("P", " "));
    return { ...room, rows: withSign(rows, random.pick(cornersOf(rows)), "P") };
  }
}

function requestFor(tour: Tour): CallRequest {
  const { grid, targets } = tour;
  const steps = grid.tiles.map(
    (tile) => [tile, grid.stepsFrom(tile).map((step) => [...step, grid.costFrom(tile)])] as const,
  );
  const maze = { start: grid.maze.player, corners: targets, steps: table(steps), place: placeTable(grid) };
  return { name: "cornersProblem", calls: [[maze]], explore: mostStatesOf(tour) };
}

export const corners: Question = {
  id: "corners",
  title: "Four corners",
  points: 3,
  part: 2,
  legend: LEGEND,
  cases: (random) => times(12, (index) => drawRoom(random, 4 + Math.floor(index / 4), 4, index % 3 === 1)),
  isSound: hasFourCorners,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "corner");
    const { values } = await ask(requestFor(tour));
    const graph = readGraph(values[0]);
    const { failure, moves, ruledOut } = compare(graph, tour);
    const picture = () =>
      failure
        ? walkPicture(tour, moves, failure.symptom ?? "")
        : walkPicture(tour, movesToGoal(graph, true), `That cost ${tour.costToGo(tour.start)}, and no way is cheaper.`);
    return { failure, ruledOut, picture };
  },
};

function estimatesAt(pairs: readonly Pair[]): Estimate[] {
  const byPair = new Map<Pair, Estimate>();
  for (const pair of pairs) {
    const steps = () => pair.next.map(({ pair: next, cost }) => ({ next: byPair.get(next) as Estimate, cost }));
    byPair.set(pair, { state: pair.state, value: pair.own.estimate, steps });
  }
  return [...byPair.values()];
}

/** Three heuristics for a room with no walls and no mud, each stronger than the one before. */
function yardsticksFor({ grid }: Tour): Heuristic[] {
  const distance: Distance = (from, to) => {
    const a = pointOf(grid.maze, from);
    const b = pointOf(grid.maze, to);
    return manhattan(a.x - b.x, a.y - b.y);
  };
  return [
    ({ tile, left }) => (left.length === 0 ? 0 : Math.min(...left.map((corner) => distance(tile, corner)))),
    ({ tile, left }) => Math.max(0, ...left.map((corner) => distance(tile, corner))),
    ({ tile, left }) => shortestTour(tile, left, distance),
  ];
}

export const cornersHeuristic: Question = {
  id: "corners-heuristic",
  title: "A heuristic for the corners",
  points: 4,
  part: 2,
  legend: LEGEND,
  cases: (random) => times(8, (index) => drawRoom(random, 4 + index, 4 + Math.floor(index / 3), index === 2)),
  isSound: hasFourCorners,
  async judge({ rows }, ask) {
    const tour = new Tour(rows, "corner");
    const { values } = await ask({ ...requestFor(tour), hasHeuristic: true });
    const graph = readGraph(values[0]);
    const { failure, moves } = compare(graph, tour);
    if (failure) {
      const symptom = "Your problem itself is wrong here. Pass the question before this one first.";
      return {
        failure: { expected: failure.expected, got: failure.got, symptom },
        picture: () => walkPicture(tour, moves, failure.symptom ?? ""),
      };
    }
    const estimates = estimatesAt(pairsOf(graph, tour));
    const flaw = flawIn(estimates, tour);
    const heuristics = flaw ? [] : [heuristicOf(estimates), ...yardsticksFor(tour)];
    return {
      failure: flaw,
      tally: heuristics.map((heuristic) => expandedWith(heuristic, tour).length),
      picture: () => estimatesPicture(estimates, tour, flaw),
    };
  },
  merit([own, nearest, farthest, wholeTour]) {
    const bars = [nearest, farthest, Math.floor((farthest + wholeTour) / 2), wholeTour];
    const message = `It is consistent, and A* must expand ${own} nodes with it. A quarter of the marks is for ${bars[0]} or fewer, half for ${bars[1]}, three quarters for ${bars[2]}, and all for ${bars[3]}.`;
    return { share: bars.filter((bar) => own <= bar).length / bars.length, message };
  },
};
