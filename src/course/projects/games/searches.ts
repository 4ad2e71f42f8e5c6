/** Minimax, alpha-beta and expectimax, on small Classroom positions. */
import { sum } from "../../../inference/distribution.ts";
import { drawCase, times } from "../grids.ts";
import { type Case, causesAmong, isClose, type Judgment, type Question, shown } from "../question.ts";
import { judgePruning } from "./pruning.ts";
import {
  asPosition,
  type Backup,
  largest,
  type Method,
  type Node,
  smallest,
  treeOf,
  valueBy,
  weightedMean,
} from "./tree.ts";
import { treePicture } from "./tree-picture.ts";

/** The last is small enough to draw. */
const SIZES = [
  { ghosts: 1, rounds: 1 },
  { ghosts: 2, rounds: 1 },
  { ghosts: 1, rounds: 2 },
  { ghosts: 3, rounds: 1 },
  { ghosts: 2, rounds: 2 },
  { ghosts: 1, rounds: 3 },
  { ghosts: 2, rounds: 2 },
  { ghosts: 1, rounds: 2 },
];

const MINIMAX: Method = { ghost: smallest };
const EXPECTIMAX: Method = { ghost: weightedMean };

interface Run {
  readonly example: Case;
  readonly root: Node;
  readonly right: Method;
  readonly answer: unknown;
  /** The ids of the positions that were evaluated, in order. */
  readonly evaluated: readonly number[];
}

interface TreeQuestion extends Pick<Question, "id" | "title" | "points"> {
  /** The name of the student's function. */
  readonly name: string;
  readonly right: Method;
  readonly prunes?: boolean;
  judgeRun(run: Run): Judgment;
}

function treeQuestion({ name, right, prunes = false, judgeRun, ...heading }: TreeQuestion): Question {
  return {
    ...heading,
    legend: "P is the player, and G a ghost.",
    cases: (random) =>
      times(5 * SIZES.length, (index) => {
        const { ghosts, rounds } = SIZES[index % SIZES.length];
        return drawCase(random, 4, 3, (index % 3 === 0 ? ".." : ".") + "G".repeat(ghosts), rounds);
      }),
    isSound: ({ rows, steps }) => steps > 0 && rows.join("").includes(".") && rows.join("").includes("G"),
    async judge(example, ask) {
      const root = treeOf(example);
      const { values, log } = await ask({ name, calls: [[asPosition(root), example.steps]] });
      const evaluated = log.map(([id]) => Number(id));
      const judgment = judgeRun({ example, root, right, answer: values[0], evaluated });
      return { ...judgment, picture: () => treePicture(root, right, evaluated, prunes) };
    },
  };
}

function slipsFor({ example, right }: Run): Record<string, Method> {
  const agents = 1 + [...example.rows.join("")].filter((sign) => sign === "G").length;
  const byTurns: Backup = (values, node) => (node.ply % 2 === 1 ? right.ghost : largest)(values, node);
  const slips: Record<string, Method> = {
    "You count each agent's move as a round. A round ends when every agent has moved.": {
      ...right,
      plies: example.steps,
    },
    "You stop a round early.": { ...right, plies: (example.steps - 1) * agents },
    "You end a round after the first ghost's move. It ends when every ghost has moved.": {
      ...right,
      plies: (example.steps - 1) * agents + 2,
    },
    "You end a round after your own move, before the ghosts have answered it.": {
      ...right,
      plies: (example.steps - 1) * agents + 1,
    },
    "You take turns between max and min, but all the ghosts play against you.": { ghost: byTurns, player: byTurns },
    "You have max and min the wrong way round.": { ghost: largest, player: smallest },
    "Your ghosts help you: they take the largest value.": { ghost: largest },
    "A game that has ended has no moves: evaluate it, however many rounds are left.": {
      ...right,
      missesEndBefore: (example.steps - 1) * agents + 1,
    },
  };
  if (right === MINIMAX) return slips;
  return {
    ...slips,
    "You take a plain mean, but a ghost's moves have their own probabilities.": {
      ghost: (values) => sum(values) / values.length,
    },
    "Your ghosts still take the least value, and here they move by chance.": MINIMAX,
  };
}

/** JSON has no infinity, so it arrives as the text that the student's language has for it. */
function isValue(answer: unknown, value: number): boolean {
  if (Number.isFinite(value)) return isClose(answer, value);
  return (value > 0 ? ["inf", "Infinity"] : ["-inf", "-Infinity"]).includes(answer as string);
}

function judgeValue(run: Run): Judgment {
  const { example, root, right, answer } = run;
  const fits = (method: Method): boolean => isValue(answer, valueBy(method, root));
  if (fits(right)) return { ruledOut: () => causesAmong(slipsFor(run), (slip) => !fits(slip)) };
  const expected = `the value ${shown(valueBy(right, root))} at depth ${example.steps}`;
  return { failure: { expected, got: shown(answer), causes: causesAmong(slipsFor(run), fits) } };
}

function judgeMove(run: Run): Judgment {
  const { example, root, right, answer } = run;
  function bestMovesBy(method: Method): unknown[] {
    const values = root.children.map((child) => valueBy(method, child));
    const best = (method.player ?? largest)(values, root);
    return root.model.legal.filter((_, index) => values[index] === best);
  }
  const slips = {
    ...slipsFor(run),
    "You judge a move without letting the ghosts answer it.": { ...right, plies: 1 },
  };
  const fits = (method: Method): boolean => bestMovesBy(method).includes(answer);
  if (fits(right)) return { ruledOut: () => causesAmong(slips, (slip) => !fits(slip)) };
  const failure = {
    expected: `${bestMovesBy(right).join(" or ")} at depth ${example.steps}`,
    got: shown(answer),
    symptom: typeof answer === "number" ? "You return a number, and it is the move that is wanted." : undefined,
    causes: causesAmong(slips, fits),
  };
  return { failure };
}

function judgeValueAndPruning(run: Run): Judgment {
  const ofValue = judgeValue(run);
  if (ofValue.failure) return ofValue;
  const ofPruning = judgePruning(run.root, run.evaluated, run.example.steps);
  return { failure: ofPruning.failure, ruledOut: () => [...(ofValue.ruledOut?.() ?? []), ...ofPruning.ruledOut()] };
}

export const minimax = treeQuestion({
  id: "minimax",
  title: "Minimax",
  points: 4,
  name: "minimax",
  right: MINIMAX,
  judgeRun: judgeValue,
});

export const bestMove = treeQuestion({
  id: "best-move",
  title: "From values to a move",
  points: 2,
  name: "bestMove",
  right: MINIMAX,
  judgeRun: judgeMove,
});

export const alphaBeta = treeQuestion({
  id: "alpha-beta",
  title: "Alpha-beta pruning",
  points: 5,
  name: "alphaBeta",
  right: MINIMAX,
  prunes: true,
  judgeRun: judgeValueAndPruning,
});

export const expectimax = treeQuestion({
  id: "expectimax",
  title: "Expectimax",
  points: 4,
  name: "expectimax",
  right: EXPECTIMAX,
  judgeRun: judgeValue,
});
