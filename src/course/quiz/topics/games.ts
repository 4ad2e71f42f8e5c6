/**
 * What `project quiz` can ask about a student's own code for the Games project. Each topic draws a game tree or a
 * position that is small enough to work by hand.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { table } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { Branch } from "../../projects/pictures.ts";
import { literal } from "../notation.ts";
import type { Outcome, TinyCase, Topic } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { between, unlessAmong, upTo, WHAT_IT_RETURNS } from "./parts.ts";

const LEAF_NAMES = "abcdefgh";
const CHANCES = [
  [0.25, 0.75],
  [0.75, 0.25],
  [0.5, 0.5],
];

/** A position in a tree of one round. */
interface Node {
  readonly agent: number;
  readonly children: readonly Node[];
  /** Only a leaf has a name, and a value other than 0. */
  readonly name: string;
  readonly value: number;
  readonly chances?: readonly number[];
}

function movesOf({ children }: Node): string[] {
  return children.length === 3 ? ["left", "up", "right"] : ["left", "right"];
}

function leavesOf(node: Node): Node[] {
  return node.children.length === 0 ? [node] : node.children.flatMap(leavesOf);
}

/** `widthOf` gives the moves of each agent's positions in turn, and 0 once the round is over. */
function grow(widthOf: (agent: number) => number, values: readonly number[], chancesOf?: () => number[]): Node {
  let leafCount = 0;
  function nodeOf(agent: number): Node {
    const children = upTo(widthOf(agent)).map(() => nodeOf(agent + 1));
    if (children.length > 0) return { agent, children, name: "", value: 0, chances: agent ? chancesOf?.() : undefined };
    const index = leafCount++;
    return { agent: 0, children, name: LEAF_NAMES[index], value: values[index] };
  }
  return nodeOf(0);
}

function asPosition(node: Node): object {
  const { agent, children, name, value, chances } = node;
  const legal = movesOf(node);
  return {
    agent,
    status: "playing",
    legal,
    probabilities: chances ?? legal.map(() => 1 / legal.length),
    successor: table(children.map((child, index) => [legal[index], asPosition(child)])),
    evaluate: table([["", value]], name ? `${name}.evaluate` : undefined),
  };
}

function branchesOf(node: Node, depth = 0, edge?: string): Branch[] {
  const { agent, children, name, value, chances } = node;
  if (children.length === 0) return [{ depth, edge, step: 0, label: name, value: `${value}` }];
  const below = children.flatMap((child, index) => branchesOf(child, depth + 1, chances && `${chances[index]}`));
  return [{ depth, edge, step: 0, label: `agent ${agent}` }, ...below];
}

function treeCase(root: Node, language: Language): TinyCase {
  const values = leavesOf(root).map(({ value }) => value);
  const guesses = [Math.max(...values), Math.min(...values), values[0]];
  const facts = [
    "`legal` lists the moves from left to right. No game here has ended, and in the bottom row `agent` is 0 again.",
    "`evaluate()` gives the number under a letter, and 0 higher up.",
  ];
  if (root.children[0].chances) facts.push("The numbers on the lines are the `probabilities`.");
  return {
    args: [asPosition(root), 1],
    argsText: "position, 1",
    facts,
    picture: { kind: "tree", legend: "", branches: branchesOf(root) },
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, guesses, language) },
  };
}

function evaluatedIn({ calls }: Outcome): string[] {
  return calls.map(([name]) => name[0]);
}

function drawPruningCase(random: Random, language: Language): TinyCase {
  // The values come from a narrow range, so that ties are common.
  const values = upTo(LEAF_NAMES.length).map(() => between(random, 2, 7));
  const ghostWidths = shuffled([2, 3, 3], random);
  const root = grow((agent) => [() => 3, () => ghostWidths.pop() ?? 0, () => 0][agent](), values);
  const best = Math.max(...root.children.map((ghost) => Math.min(...ghost.children.map(({ value }) => value))));
  return {
    ...treeCase(root, language),
    prediction: {
      text: "Which of the positions a to h does it never evaluate?",
      answer(outcome) {
        const skipped = [...LEAF_NAMES].filter((name) => !evaluatedIn(outcome).includes(name));
        return skipped.length > 1 ? skipped.join(", ") : null;
      },
    },
    describe: (outcome) =>
      `evaluates ${evaluatedIn(outcome).join(", ") || "nothing"} and returns \`${literal(outcome.value, language)}\``,
    flaw: ({ value }) => (value === best ? null : `the minimax value is ${best}`),
  };
}

/** A student's own evaluation has no one right value, so no change to it can be proved wrong on one case. */
function viewCase(ghostCount: number, hasPellets: boolean): Topic["draw"] {
  return (random, language) => {
    const { player, ghosts, dots, maze, fact, picture } = drawCorridor(random, 2, ghostCount);
    const score = 10 * between(random, 2, 6);
    const extras = hasPellets ? { scared: ghosts.map(() => 0), pellets: [] } : {};
    const view = { status: "playing", score, player, ghosts, dots, ...extras };
    const fields = Object.entries(view).map(([name, value]) => `\`${name}\` is \`${literal(value, language)}\``);
    return {
      args: [view, maze],
      argsText: "view, maze",
      facts: [`In \`view\`, ${fields.join(", ")}.`, fact],
      picture,
      prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => unlessAmong(value, [0, score], language) },
      flaw: () => null,
    };
  };
}

export const GAMES_TOPICS: readonly Topic[] = [
  {
    question: "minimax",
    name: "minimax",
    draw(random, language) {
      const values = shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], random);
      return treeCase(
        grow((agent) => (agent < 3 ? 2 : 0), values),
        language,
      );
    },
  },
  { question: "alpha-beta", name: "alphaBeta", showsTies: true, draw: drawPruningCase },
  {
    question: "expectimax",
    name: "expectimax",
    draw(random, language) {
      const values = shuffled([0, 4, 8, 12, 16, 20, 24], random);
      const chances = shuffled(CHANCES, random);
      const root = grow(
        (agent) => [3, 2, 0][agent],
        values,
        () => chances.pop() ?? [],
      );
      return treeCase(root, language);
    },
  },
  { question: "evaluation", name: "evaluate", draw: viewCase(1, false) },
  { question: "reflex", name: "reflex", draw: viewCase(1, true) },
  { question: "two-ghosts", name: "evaluateWithPellets", draw: viewCase(2, true) },
];
