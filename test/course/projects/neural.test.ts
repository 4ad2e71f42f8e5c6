import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { DotMaze } from "../../../src/course/projects/neural/dot-maze.ts";
import { firstMismatch } from "../../../src/course/projects/neural/exact.ts";
import { clydesChoice } from "../../../src/course/projects/neural/examples.ts";
import { twoLayers } from "../../../src/course/projects/neural/network.ts";
import * as right from "../../projects/solutions/neural.mjs";
import { checkHere, solution } from "./students.ts";

const HANDOUT = readFileSync("projects/neural/handout.md", "utf8");
const KINDS = ["approach", "pounce", "cut", "flee", "drift"];
const parse = JSON.parse;
const TWO_EXAMPLES = parse("[[[1, 2], 1], [[1, 1], -1]]");
const GRAPH = parse('[["input", 2], ["input", 3], ["add", 0, 1], ["multiply", 2, 0]]');
const NETWORK = parse("[[[0, 0.5]], [0.1, 2]]");
const OPTIONS = parse("[[1, 0], [0, 1], [0, 0]]");

const rounded = (value) => parse(JSON.stringify(value, (_, part) => (part.toFixed ? Number(part.toFixed(3)) : part)));

test.each([
  ["[0.306, 0.246]", () => right.lossGradient([0, 1], TWO_EXAMPLES)],
  ["0.720", () => right.logLoss([0, 1], TWO_EXAMPLES)],
  ["[-0.092, 0.346]", () => right.descend(TWO_EXAMPLES, 1, 2)[2]],
  ["(0.5, [(0.633, 1.275), (0.646, 1.020)])", () => right.chooseDecay(TWO_EXAMPLES, [[[1, 3], -1]], [0, 0.5], 1, 2)],
  ["[2, 3, 5, 10]", () => right.nodeValues(GRAPH)],
  ["[7, 2]", () => right.measureSlopes(GRAPH, 0.1)],
  ["[7, 2, 2, 1]", () => right.backpropagate(GRAPH)],
  ["1.623", () => right.networkScore(NETWORK, [1, 2])],
  ["([[0.702, 1.403]], [0.835, 0.636])", () => right.networkGradient(NETWORK, [1, 2], -1)],
  ["[-0.576, 0.788]", () => right.choiceGradient([1, 0], OPTIONS, 1)],
  ["[-0.2, 0.2]", () => right.reinforce(parse("[[0, 0], [0, 0]]"), parse("[[0, 1, -1], [1, 0, 10]]"), 0.5, 0.1)[0]],
])("the handout's worked answer %s is right", (text, work) => {
  expect(HANDOUT).toContain(text);
  expect(rounded(work())).toEqual(parse(text.replaceAll("(", "[").replaceAll(")", "]")));
});

test("the handout's stranger is shy with a chance of 9/11", () => {
  const examples = [
    [["pounce", "pounce"], "chaser"],
    [["cut"], "chaser"],
    [["flee", "flee", "pounce"], "shy"],
  ];
  expect(right.naiveBayes(["flee", "flee"], examples, KINDS, 1).shy).toBeCloseTo(9 / 11, 9);
});

test("Clyde retreats on his ring and inside it, on every side", () => {
  expect([clydesChoice(0, 0, 8), clydesChoice(-3, 5, 8), clydesChoice(4, -4, 8)]).toEqual([-1, -1, -1]);
  expect([clydesChoice(9, 0, 8), clydesChoice(-4, -5, 8)]).toEqual([1, 1]);
});

test("the gradient that two-layers expects agrees with finite differences", async () => {
  for (const example of twoLayers.cases(Random.seeded(1, "homework"))) {
    const { network, features, label } = example;
    const loss = () => Math.log1p(Math.exp(-label * right.networkScore(network, features)));
    const slopesOf = (row) =>
      row.map((weight, index) => {
        row[index] = weight + 1e-6;
        const above = loss();
        row[index] = weight - 1e-6;
        const below = loss();
        row[index] = weight;
        return (above - below) / 2e-6;
      });
    const values = [right.networkScore(network, features), [network[0].map(slopesOf), slopesOf(network[1])]];
    expect((await twoLayers.judge(example, async () => ({ values, log: [] }))).failure).toBeUndefined();
  }
});

test("finite differences do not pass for backpropagation", async () => {
  const source = `${solution("neural.mjs").replace("export function backpropagate", "function unused")}
    export function backpropagate(nodes) {
      const values = nodeValues(nodes);
      const outputAt = (index, nudge) => nodeValues(nodes.with(index, ["input", values[index] + nudge])).at(-1);
      return nodes.map((_, index) => (outputAt(index, 1e-6) - outputAt(index, -1e-6)) / 2e-6);
    }`;
  const [mark] = (await checkHere("neural", source, 1, ["backprop"])).questions;
  expect(mark.score).toBe(0);
  expect(mark.message).toContain("a nudge is lost");
});

test("a random walk eats a dot beside it with a chance of 1/4 for each step", () => {
  const maze = new DotMaze(["####", "#P.#", "####"]);
  const policy = maze.tiles.map(() => [0.25, 0.25, 0.25, 0.25]);
  expect(maze.chanceOfDot(policy, 3)).toBeCloseTo(1 - 0.75 ** 3, 12);
});

test.each([
  [[1, [2, 3.0000001]], null],
  [
    [1, [2, 4]],
    [1, 1],
  ],
  [[1, [2, 3, 4]], [1]],
  [["1", [2, 3]], [0]],
  [[1, null], [1]],
  ["no", []],
])("the answer %j first differs from [1, [2, 3]] at %j", (answer, path) => {
  expect(firstMismatch(answer, [1, [2, 3]])).toEqual(path);
});
