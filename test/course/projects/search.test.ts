import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { ghostMove } from "../../../src/course/projects/search/ghost-move.ts";
import { randomPuzzles } from "../../../src/course/projects/search/outwit-cases.ts";
import { puzzleStartState } from "../../../src/course/projects/search/puzzle.ts";
import { RouteProblem } from "../../../src/course/projects/search/route.ts";
import { shortestTourCost, Tour } from "../../../src/course/projects/search/tour.ts";
import { improveByTwoOpt, nearestFirst, routeLength } from "../../../src/course/projects/search/two-opt.ts";
import { solve } from "../../../src/games/outwit/solve.ts";
import { checkMistake } from "./students.ts";

const sections = readFileSync("projects/search/handout.md", "utf8").split(/^## (?=\d+\. )/m);

/** The rows of a drawing in a question's section of the handout. */
function drawing(question, index = 0) {
  const blocks = [...sections[question].matchAll(/```maze\n([^`]*)\n```/g)];
  return blocks[index][1].split("\n");
}

describe("the handout's worked examples", () => {
  test("the way round the mud costs 4, and the way through it 6", () => {
    const route = new RouteProblem({ rows: drawing(3), steps: 0, seed: 0 });
    const costs = route.leastCostsFrom(route.start);
    expect([..."~ABC."].map((sign) => costs.get(route.tilesWith(sign)[0]))).toEqual([1, 1, 2, 3, 4]);
    expect(route.costFrom(route.start) + route.costFrom(route.tilesWith("~")[0])).toBe(6);
  });

  test("A* has the heuristics 3 and 1", () => {
    const route = new RouteProblem({ rows: drawing(4), steps: 0, seed: 0 });
    expect([..."AC"].map((sign) => route.estimate(route.tilesWith(sign)[0]))).toEqual([3, 1]);
  });

  test.each([
    [5, 0, "dot", 4],
    [6, 0, "dot", 7],
    [6, 1, "dot", 3],
    [7, 0, "corner", 4],
    [8, 0, "corner", 10],
  ])("in question %i, drawing %i, visiting each %s costs %i", (question, index, targetName, cost) => {
    const tour = new Tour(drawing(question, index), targetName);
    expect(tour.costToGo(tour.start)).toBe(cost);
  });

  test("with no walls and no mud, the corners are 2, 4, 2 and 4 away and a tour costs 10", () => {
    const bare = drawing(8).map((row, y) => (y === 2 ? "# P   #" : row));
    const { start, distance } = new Tour(bare, "corner");
    expect(start.unvisited.map((corner) => distance(start.tile, corner))).toEqual([2, 4, 2, 4]);
    expect(shortestTourCost(start.tile, start.unvisited, distance)).toBe(10);
  });

  test.each([
    ["2", false, "up", ["13", "17"]],
    ["1", false, "left", ["5", "1"]],
    ["2", true, "up", ["5", "1"]],
  ])("the ghost %s, scared: %s, goes %s", async (sign, isScared, move, distances) => {
    const rows = drawing(9).map((row) => row.replace("2", sign));
    const example = { rows, steps: 0, seed: 0, heading: 2, playerHeading: 0, isScared };
    const { failure, picture } = await ghostMove.judge(example, async () => ({ values: [move], log: [] }));
    expect(failure).toBeUndefined();
    const { marks } = picture().frames[0].boards[0];
    expect(marks.slice(0, 2).map(({ text }) => text)).toEqual(distances);
  });

  test("the puzzle has a par of 6, by one line", () => {
    const moves = ["down", "down", "right", "right", "right", "right"];
    expect(solve(puzzleStartState(drawing(10)))).toMatchObject({ par: 6, lines: 1, moves });
  });

  test("one reversal takes the nearest-dot route from 11 moves to 9", () => {
    const { grid, start, targets } = new Tour(
      drawing(11).map((row) => row.replace(/[ABC]/g, ".")),
      "dot",
    );
    const distances = [];
    for (const tile of grid.tiles) distances[tile] = grid.distancesFrom(tile);
    const greedy = nearestFirst(start.tile, targets, distances);
    expect(routeLength(greedy, distances)).toBe(11);
    expect(routeLength(improveByTwoOpt(greedy, distances), distances)).toBe(9);
  });
});

test("a set of Outwit puzzles has one with no way to win, and some with a pellet", () => {
  const puzzles = randomPuzzles(Random.seeded(1, "homework"));
  expect(puzzles).toHaveLength(12);
  expect(puzzles.filter(({ rows }) => solve(puzzleStartState(rows)).solvable === false)).toHaveLength(1);
  expect(puzzles.filter(({ rows }) => rows.join("").includes("o"))).toHaveLength(3);
});

test("a wrong order of ties loses the marks of ghost-move, even on a seed whose random cases have no such tie", async () => {
  const change = [" || TIE_ORDER.indexOf(a.move) - TIE_ORDER.indexOf(b.move)", ""];
  const { passed } = await checkMistake({ project: "search", question: "ghost-move", change }, 12);
  expect(passed).toBe(false);
});
