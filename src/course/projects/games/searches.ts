import { sum } from "../../../inference/distribution.ts";
import { drawCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { type Case, causesAmong, type Failure, isClose, type Question, shown } from "../question.ts";
import {
  asPosition,
  expected,
  least,
  leavesRead,
  most,
  type Node,
  nodesOf,
  type Sum,
  treeOf,
  valueBy,
} from "./tree.ts";

/** Ghosts and rounds. The last is small enough to draw. */
const SIZES = [
  [1, 1],
  [2, 1],
  [1, 2],
  [3, 1],
  [2, 2],
  [1, 3],
  [2, 2],
  [1, 2],
];
const MOST_BRANCHES_DRAWN = 400;

interface Run {
  readonly example: Case;
  readonly root: Node;
  readonly answer: unknown;
  /** The positions that were evaluated, by id, in order. */
  readonly read: readonly number[];
}

function treeQuestion(
  id: string,
  title: string,
  points: number,
  name: string,
  judge: (run: Run) => Failure | null,
): Question {
  return {
    id,
    title,
    points,
    legend: "P is the player, and G a ghost.",
    cases: (random) =>
      times(5 * SIZES.length, (index) => {
        const [ghosts, rounds] = SIZES[index % SIZES.length];
        return drawCase(random, 4, 3, (index % 3 === 0 ? ".." : ".") + "G".repeat(ghosts), rounds);
      }),
    isSound: ({ rows, steps }) => steps > 0 && rows.join("").includes(".") && rows.join("").includes("G"),
    async judge(example, ask) {
      const root = treeOf(example);
      const { values, log } = await ask({ name, calls: [[asPosition(root), example.steps]] });
      const run = { example, root, answer: values[0], read: log.map(([node]) => Number(node)) };
      return { failure: judge(run), picture: () => pictureOf(run) };
    },
  };
}

function wrongValue({ example, root, answer, read }: Run, right: Sum): Failure | null {
  const value = valueBy(right, root);
  if (isClose(answer, value)) return null;
  const agents = example.rows.join("").split("G").length;
  const slips: Record<string, Sum> = {
    "You count each agent's move as a round. A round ends when every agent has moved.": {
      ...right,
      plies: example.steps,
    },
    "You stop a round early.": { ...right, plies: (example.steps - 1) * agents },
    "You take turns between max and min, but all the ghosts play against you.": {
      ghost: (values, node) => (node.ply % 2 ? right.ghost : most)(values, node),
      player: (values, node) => (node.ply % 2 ? right.ghost : most)(values, node),
    },
    "You have max and min the wrong way round.": { ghost: most, player: least },
    "Your ghosts help you: they take the largest value.": { ghost: most },
    "You take a plain mean, but a ghost's moves have their own probabilities.": {
      ghost: (values) => sum(values) / values.length,
    },
    "Your ghosts still take the least value, and here they move by chance.": { ghost: least },
  };
  const leaves = nodesOf(root).filter(({ children }) => children.length === 0);
  const causes = /^-?inf/i.test(`${answer}`)
    ? ["A game that has ended has no moves: evaluate it, however many rounds are left."]
    : causesAmong(slips, (slip) => isClose(answer, valueBy(slip, root)));
  const skips = leaves.some(({ id }) => !read.includes(id));
  const symptom = skips ? "You skip a branch that could change the value." : undefined;
  return { expected: `the value ${shown(value)} at depth ${example.steps}`, got: shown(answer), causes, symptom };
}

function needlessLeaves({ example, root, read }: Run): Failure | null {
  const leaves = nodesOf(root).filter(({ children }) => children.length === 0);
  const own = read.filter((id) => leaves.some((leaf) => leaf.id === id));
  const needed = leavesRead(root, (children) =>
    [...children].sort((a, b) => (stepOf(a, own) ?? own.length) - (stepOf(b, own) ?? own.length)),
  );
  if (own.every((id) => needed.has(id))) return null;
  return {
    expected: `${needed.size} leaves evaluated at most, at depth ${example.steps} and in your order of moves`,
    got: `${new Set(own).size} of ${leaves.length}`,
    symptom:
      new Set(own).size === leaves.length
        ? "You prune nothing here. Tighten alpha or beta after each child, and hand both down."
        : "You prune too little. Hand both alpha and beta down, through every ghost and from the root.",
  };
}

/** When the first position under a node was evaluated. */
function stepOf(node: Node, read: readonly number[]): number | null {
  let last = node;
  while (last.children.length > 0) last = last.children[last.children.length - 1];
  const step = read.findIndex((id) => id >= node.id && id <= last.id);
  return step < 0 ? null : step;
}

function pictureOf({ root, read }: Run): Picture | null {
  const nodes = nodesOf(root);
  if (nodes.length > MOST_BRANCHES_DRAWN) return null;
  const branches = nodes.map((node) => ({
    depth: node.ply,
    agent: node.model.agent,
    label: node.children.length === 0 ? `${node.estimate}` : "",
    step: stepOf(node, [...new Set(read)]),
  }));
  return { kind: "tree", branches, legend: "▲ is your move and ▼ a ghost's. Dashed branches were pruned." };
}

export const minimax: Question = treeQuestion("minimax", "Minimax", 4, "minimax", (run) =>
  wrongValue(run, { ghost: least }),
);

export const bestMove: Question = treeQuestion(
  "best-move",
  "From values to a move",
  2,
  "bestMove",
  ({ example, root, answer }) => {
    const movesBy = (way: Sum): unknown[] =>
      root.model.legal.filter((_, at) => valueBy(way, root.children[at]) === valueBy(way, root));
    const best = movesBy({ ghost: least });
    if (best.includes(answer)) return null;
    const causes =
      typeof answer === "number"
        ? ["You return the value, and it is the move that is wanted."]
        : causesAmong(
            { "You judge a move without letting the ghosts answer it.": { ghost: least, plies: 1 } },
            (slip) => movesBy(slip).includes(answer),
          );
    return { expected: `${best.join(" or ")} at depth ${example.steps}`, got: shown(answer), causes };
  },
);

export const alphaBeta: Question = treeQuestion(
  "alpha-beta",
  "Alpha-beta pruning",
  5,
  "alphaBeta",
  (run) => wrongValue(run, { ghost: least }) ?? needlessLeaves(run),
);

export const expectimax: Question = treeQuestion("expectimax", "Expectimax", 4, "expectimax", (run) =>
  wrongValue(run, { ghost: expected }),
);
