/**
 * The topics of a quiz on a student's own code for the Games project (minimax and its relatives). A topic names one of
 * the student's functions, and draws random inputs (cases) for it: a game tree or a position that is small enough to
 * work by hand.
 *
 * The quiz asks a case's `prediction`, or shows the code with one line changed. `describe` puts what the code did into
 * words, and `flaw` says why the changed code's outcome is wrong, or returns null if it may be right.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import { lookupTable } from "../../projects/calls.ts";
import { shuffled } from "../../projects/grids.ts";
import type { TreePictureNode } from "../../projects/pictures.ts";
import { literalText } from "../notation.ts";
import type { CallOutcome, QuizTopic, TinyCase } from "../topic.ts";
import { drawCorridor } from "./corridor.ts";
import { answerUnlessObvious, drawInteger, upTo, WHAT_IT_RETURNS } from "./parts.ts";

const LEAF_NAMES = "abcdefgh";
/** The probabilities of a ghost's two moves, for expectimax. */
const CHANCES = [
  [0.25, 0.75],
  [0.75, 0.25],
  [0.5, 0.5],
];

/** A position in a game tree in which each agent moves once. Agent 0 is the player, and the others are ghosts. */
interface TreeNode {
  /** The agent that is to move. */
  readonly agent: number;
  readonly children: readonly TreeNode[];
  /** Only a leaf has a name, and a value other than 0. */
  readonly name: string;
  readonly value: number;
  /** For expectimax: the probability of each child. */
  readonly chances?: readonly number[];
}

function movesOf({ children }: TreeNode): string[] {
  return children.length === 3 ? ["left", "up", "right"] : ["left", "right"];
}

function leavesOf(node: TreeNode): TreeNode[] {
  return node.children.length === 0 ? [node] : node.children.flatMap(leavesOf);
}

/**
 * Builds a tree whose leaves have the given values, from left to right. `moveCountOf` says how many moves an agent has,
 * and returns 0 once every agent has moved. `chancesOf` gives the probabilities of a ghost's moves.
 */
function buildTree(
  moveCountOf: (agent: number) => number,
  values: readonly number[],
  chancesOf?: () => number[],
): TreeNode {
  let leafCount = 0;
  function nodeOf(agent: number): TreeNode {
    const children = upTo(moveCountOf(agent)).map(() => nodeOf(agent + 1));
    if (children.length > 0) {
      const isGhost = agent > 0;
      return { agent, children, name: "", value: 0, chances: isGhost ? chancesOf?.() : undefined };
    }
    const index = leafCount++;
    return { agent: 0, children, name: LEAF_NAMES[index], value: values[index] };
  }
  return nodeOf(0);
}

/** A node as the student's code receives it. Its methods are tables of results, and a leaf's `evaluate` is logged. */
function asPosition(node: TreeNode): object {
  const { agent, children, name, value, chances } = node;
  const legal = movesOf(node);
  return {
    agent,
    status: "playing",
    legal,
    probabilities: chances ?? legal.map(() => 1 / legal.length),
    successor: lookupTable(children.map((child, index) => [legal[index], asPosition(child)])),
    // A table's key is the call's arguments, so here it is empty. The last argument is the call's label in the log.
    evaluate: lookupTable([["", value]], name ? `${name}.evaluate` : undefined),
  };
}

/** The nodes of the tree's picture, in depth-first order. The picture is not animated, so all appear at `step` 0. */
function branchesOf(node: TreeNode, depth = 0, edge?: string): TreePictureNode[] {
  const { agent, children, name, value, chances } = node;
  if (children.length === 0) return [{ depth, edge, step: 0, label: name, value: `${value}` }];
  const below = children.flatMap((child, index) => branchesOf(child, depth + 1, chances && `${chances[index]}`));
  return [{ depth, edge, step: 0, label: `agent ${agent}` }, ...below];
}

function treeCase(root: TreeNode, language: Language): TinyCase {
  const values = leavesOf(root).map(({ value }) => value);
  const obviousGuesses = [Math.max(...values), Math.min(...values), values[0]];
  const facts = [
    "`legal` lists the moves from left to right. No game here has ended, and in the bottom row `agent` is 0 again.",
    "`evaluate()` gives the number under a letter, and 0 higher up.",
  ];
  if (root.children[0].chances) facts.push("The numbers on the lines are the `probabilities`.");
  return {
    // The second argument is the depth of the search.
    args: [asPosition(root), 1],
    argsText: "position, 1",
    facts,
    picture: { kind: "tree", legend: "", branches: branchesOf(root) },
    // An `answer` of null means that the case makes a poor question, here because it could be guessed.
    prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(value, obviousGuesses, language) },
  };
}

/** The leaves that the code evaluated. Such a call is logged as "a.evaluate", so its first letter names the leaf. */
function evaluatedIn({ calls }: CallOutcome): string[] {
  return calls.map(([name]) => name[0]);
}

function drawPruningCase(random: Random, language: Language): TinyCase {
  // The values come from a narrow range, so that ties are common.
  const values = upTo(LEAF_NAMES.length).map(() => drawInteger(random, 2, 7));
  const ghostMoveCounts = shuffled([2, 3, 3], random);
  function moveCountOf(agent: number): number {
    if (agent === 0) return 3;
    return agent === 1 ? (ghostMoveCounts.pop() ?? 0) : 0;
  }
  const root = buildTree(moveCountOf, values);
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
      `evaluates ${evaluatedIn(outcome).join(", ") || "nothing"} and returns \`${literalText(outcome.value, language)}\``,
    flaw: ({ value }) => (value === best ? null : `the minimax value is ${best}`),
  };
}

/** Draws cases for an evaluation function. It has no one right value, so `flaw` can never prove a change wrong. */
function evaluationCases({ ghostCount, hasPellets }: { ghostCount: number; hasPellets: boolean }): QuizTopic["draw"] {
  return (random, language) => {
    const dotCount = 2;
    const { player, ghosts, dots, maze, fact, picture } = drawCorridor(random, dotCount, ghostCount);
    const score = 10 * drawInteger(random, 2, 6);
    const extras = hasPellets ? { scared: ghosts.map(() => 0), pellets: [] } : {};
    const view = { status: "playing", score, player, ghosts, dots, ...extras };
    const fields = Object.entries(view).map(([name, value]) => `\`${name}\` is \`${literalText(value, language)}\``);
    return {
      args: [view, maze],
      argsText: "view, maze",
      facts: [`In \`view\`, ${fields.join(", ")}.`, fact],
      picture,
      prediction: { text: WHAT_IT_RETURNS, answer: ({ value }) => answerUnlessObvious(value, [0, score], language) },
      flaw: () => null,
    };
  };
}

/**
 * `question` is the id of the project's question, and `name` is the student's function. `showsTies` marks a topic on
 * which right solutions differ, as they break ties in different orders.
 */
export const GAMES_TOPICS: readonly QuizTopic[] = [
  {
    question: "minimax",
    name: "minimax",
    draw(random, language) {
      const values = shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9], random);
      // The player and two ghosts have two moves each.
      const root = buildTree((agent) => (agent < 3 ? 2 : 0), values);
      return treeCase(root, language);
    },
  },
  { question: "alpha-beta", name: "alphaBeta", showsTies: true, draw: drawPruningCase },
  {
    question: "expectimax",
    name: "expectimax",
    draw(random, language) {
      const values = shuffled([0, 4, 8, 12, 16, 20, 24], random);
      const chances = shuffled(CHANCES, random);
      // The player has three moves, and one ghost has two.
      const moveCounts = [3, 2, 0];
      const root = buildTree(
        (agent) => moveCounts[agent],
        values,
        () => chances.pop() ?? [],
      );
      return treeCase(root, language);
    },
  },
  { question: "evaluation", name: "evaluate", draw: evaluationCases({ ghostCount: 1, hasPellets: false }) },
  { question: "reflex", name: "reflex", draw: evaluationCases({ ghostCount: 1, hasPellets: true }) },
  { question: "two-ghosts", name: "evaluateWithPellets", draw: evaluationCases({ ghostCount: 2, hasPellets: true }) },
];
