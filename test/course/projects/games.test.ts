import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { moveValues, searchCosts } from "../../../src/course/projects/games/deepening-games.ts";
import { pelletEvaluation } from "../../../src/course/projects/games/evaluation.ts";
import { monteCarlo } from "../../../src/course/projects/games/monte-carlo.ts";
import { judgePruning } from "../../../src/course/projects/games/pruning.ts";
import { reflex } from "../../../src/course/projects/games/reflex.ts";
import { smallest, weightedMean } from "../../../src/course/projects/games/tree.ts";
import { treePicture } from "../../../src/course/projects/games/tree-picture.ts";
import { Grid } from "../../../src/course/projects/grids.ts";
import { checkMistake } from "./students.ts";

const sections = readFileSync("projects/games/handout.md", "utf8").split(/^## (?=\d+\. )/m);

/** The rows of a drawing in a question's section of the handout. */
function drawing(question, index = 0) {
  const blocks = [...sections[question].matchAll(/```maze\n([^`]*)\n```/g)];
  return blocks[index][1].split("\n");
}

function nodeOf(id, ply, estimate, children = []) {
  const model = { agent: ply % 2, legal: ["left", "right"], probabilities: [0.8, 0.2] };
  return { id, ply, estimate, children, model };
}

/** The tree of questions 1 to 4. Its leaves have the ids 2, 3, 5 and 6. */
const TREE = nodeOf(0, 0, 0, [
  nodeOf(1, 1, 0, [nodeOf(2, 2, 5), nodeOf(3, 2, 8)]),
  nodeOf(4, 1, 0, [nodeOf(5, 2, 3), nodeOf(6, 2, 20)]),
]);

const innerValues = ({ branches }) => branches.flatMap(({ value }) => value ?? []);

describe("the handout's worked examples", () => {
  test("the tree has the values that are drawn for minimax, alpha-beta and expectimax", () => {
    expect(innerValues(treePicture(TREE, { ghost: smallest }, [2, 3, 5, 6], false))).toEqual(["5", "5", "3"]);
    expect(innerValues(treePicture(TREE, { ghost: smallest }, [2, 3, 5], true))).toEqual(["5", "5", "≤ 3"]);
    expect(innerValues(treePicture(TREE, { ghost: weightedMean }, [2, 3, 5, 6], false))).toEqual(["6.4", "5.6", "6.4"]);
  });

  test("the 20 must be pruned from the left, and cannot be from the right", () => {
    expect(judgePruning(TREE, [2, 3, 5], 1).failure).toBeNull();
    expect(judgePruning(TREE, [2, 3, 5, 6], 1).failure.got).toBe("4 of 4");
    expect(judgePruning(TREE, [5, 6, 2, 3], 1).failure).toBeNull();
  });

  test("the reflex player's table has the true distances", () => {
    const grid = new Grid(drawing(6));
    const { player, width } = grid.maze;
    const from = (sign) => [1, 0, width].map((step) => grid.distancesFrom(grid.tilesWith(sign)[0])[player + step]);
    expect(from(".")).toEqual([2, 3, 4]);
    expect(from("G")).toEqual([1, 2, 3]);
  });

  test("the mazes are those that are played on, and the next pellet is 7 away", () => {
    const mazeOf = (question) => question.cases(Random.seeded(1, "homework"))[0].rows;
    expect(drawing(6, 1)).toEqual(mazeOf(reflex));
    expect(drawing(7)).toEqual(mazeOf(pelletEvaluation));
    const grid = new Grid(drawing(7));
    const [first, ...others] = grid.tilesWith("o");
    expect(Math.min(...others.map((pellet) => grid.distancesFrom(first)[pellet]))).toBe(7);
  });

  test("the tug of war takes 6 positions as it is listed, and 5 with its best move first", () => {
    const leaves = [3, 20, 5, 8].map((estimate) => ({ agent: 0, estimate, next: [] }));
    const graph = (first) => [
      { agent: 0, next: first },
      { agent: 1, next: [3, 4] },
      { agent: 1, next: [5, 6] },
      ...leaves,
    ];
    expect(moveValues(graph([1, 2]), 2)).toEqual([3, 5]);
    expect(searchCosts(graph([1, 2]), 1, "as-listed")).toEqual([6]);
    expect(searchCosts(graph([2, 1]), 1, "as-listed")).toEqual([5]);
  });
});

test("only one first move wins a game of Monte Carlo, and two others do better in random play", async () => {
  const example = monteCarlo.cases(Random.seeded(1, "homework")).at(-1);
  const { picture } = await monteCarlo.judge(example, async () => ({ values: [{ a: 400 }], log: [] }));
  const { branches } = picture();
  const moves = [1, 6, 11, 16].map((index) => ({
    wins: branches[index].tint === "good",
    percentages: branches.slice(index + 1, index + 5).reduce((sum, { label }) => sum + Number.parseInt(label, 10), 0),
  }));
  moves.sort((a, b) => a.percentages - b.percentages);
  expect(moves.map(({ wins }) => wins)).toEqual([false, true, false, false]);
});

test("a player that is told that it stalls is shown a game that it did not finish", async () => {
  const change = ["nearestOf(tile, view.dots", "nearestOf(view.player, view.dots"];
  const { message, games, picture } = await checkMistake({ project: "games", question: "reflex", change }, 1);
  expect(message).toMatch("You often stall");
  expect(games[0].title).toMatch(/^A game in which you stall: unfinished/);
  expect(picture.frames.at(-1).caption).toMatch("The time is up");
});
