/**
 * Checks four questions of the Games programming project: minimax, choosing a move by it, alpha-beta and expectimax.
 * Each is tested on the game trees of small positions of Classroom, the turn-based maze chase.
 *
 * A ply is one move. Depth is counted in rounds, in which the player and every ghost move once, and a test case's
 * `steps` is its depth. A `ValueMethod` is a way to work out a tree's value, which may be the right one or have a
 * mistake. Its `ghost` and `player` rules combine the values of a node's children, and its `plies` cut the search
 * short.
 *
 * A question's `judge` checks one test case, and runs the student's function through `ask`.
 */
import { sum } from "../../../inference/distribution.ts";
import { randomMazeCase, times } from "../grids.ts";
import { causesAmong, formatValue, isClose, type Judgment, type MazeCase, type Question } from "../question.ts";
import { judgePruning } from "./pruning.ts";
import {
  type BackupRule,
  type GameTreeNode,
  gameTreeOf,
  largest,
  positionForStudent,
  smallest,
  type ValueMethod,
  valueBy,
  weightedMean,
} from "./tree.ts";
import { treePicture } from "./tree-picture.ts";

/** The test cases go round these sizes. The last is small enough for the feedback's picture. */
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

/** The size of a test case's maze in tiles, without its outer wall. */
const MAZE_WIDTH = 4;
const MAZE_HEIGHT = 3;

const MINIMAX: ValueMethod = { ghost: smallest };
const EXPECTIMAX: ValueMethod = { ghost: weightedMean };

/** What the student's search did on one test case, which is `example`. */
interface SearchRun {
  readonly example: MazeCase;
  readonly root: GameTreeNode;
  readonly rightMethod: ValueMethod;
  readonly answer: unknown;
  /** The ids of the positions that were evaluated, in order. */
  readonly evaluated: readonly number[];
}

interface TreeQuestion extends Pick<Question, "id" | "title" | "points"> {
  /** The name of the student's function. */
  readonly name: string;
  readonly rightMethod: ValueMethod;
  readonly prunes?: boolean;
  judgeRun(run: SearchRun): Judgment;
}

function treeQuestion({ name, rightMethod, prunes = false, judgeRun, ...heading }: TreeQuestion): Question {
  return {
    ...heading,
    legend: "P is the player, and G a ghost.",
    cases: (random) =>
      times(5 * SIZES.length, (index) => {
        const { ghosts, rounds } = SIZES[index % SIZES.length];
        const dots = index % 3 === 0 ? ".." : ".";
        const signsToPlace = dots + "G".repeat(ghosts);
        return randomMazeCase(random, MAZE_WIDTH, MAZE_HEIGHT, signsToPlace, rounds);
      }),
    // A failing case is shrunk for the feedback, and it must keep a round, a dot and a ghost.
    isValidCase: ({ rows, steps }) => steps > 0 && rows.join("").includes(".") && rows.join("").includes("G"),
    async judge(example, ask) {
      const root = gameTreeOf(example);
      const { values, log } = await ask({ name, calls: [[positionForStudent(root), example.steps]] });
      // The log has an entry for each call of a position's `evaluate`, under the id of that position.
      const evaluated = log.map(([id]) => Number(id));
      const judgment = judgeRun({ example, root, rightMethod, answer: values[0], evaluated });
      return { ...judgment, picture: () => treePicture(root, rightMethod, evaluated, prunes) };
    },
  };
}

/** Known mistakes, by the message that the student gets. */
function mistakesFor({ example, rightMethod }: SearchRun): Record<string, ValueMethod> {
  const agents = 1 + [...example.rows.join("")].filter((character) => character === "G").length;
  const pliesBeforeLastRound = (example.steps - 1) * agents;
  const alternating: BackupRule = (values, node) =>
    node.ply % 2 === 1 ? rightMethod.ghost(values, node) : largest(values, node);
  const mistakes: Record<string, ValueMethod> = {
    "You count each agent's move as a round. A round ends when every agent has moved.": {
      ...rightMethod,
      plies: example.steps,
    },
    "You stop a round early.": { ...rightMethod, plies: pliesBeforeLastRound },
    "You end a round after the first ghost's move. It ends when every ghost has moved.": {
      ...rightMethod,
      plies: pliesBeforeLastRound + 2,
    },
    "You end a round after your own move, before the ghosts have answered it.": {
      ...rightMethod,
      plies: pliesBeforeLastRound + 1,
    },
    "You take turns between max and min, but all the ghosts play against you.": {
      ghost: alternating,
      player: alternating,
    },
    "You have max and min the wrong way round.": { ghost: largest, player: smallest },
    "Your ghosts help you: they take the largest value.": { ghost: largest },
    "A game that has ended has no moves: evaluate it, however many rounds are left.": {
      ...rightMethod,
      // A game that ends before this ply is searched on, as if it had moves.
      missesEndBefore: pliesBeforeLastRound + 1,
    },
  };
  if (rightMethod === MINIMAX) return mistakes;
  return {
    ...mistakes,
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

/** A pass rules out the mistakes that give another value. A failure may be caused by those that give the same. */
function judgeValue(run: SearchRun): Judgment {
  const { example, root, rightMethod, answer } = run;
  const fits = (method: ValueMethod): boolean => isValue(answer, valueBy(method, root));
  if (fits(rightMethod)) return { ruledOut: () => causesAmong(mistakesFor(run), (mistake) => !fits(mistake)) };
  const expected = `the value ${formatValue(valueBy(rightMethod, root))} at depth ${example.steps}`;
  return { failure: { expected, got: formatValue(answer), causes: causesAmong(mistakesFor(run), fits) } };
}

function judgeMove(run: SearchRun): Judgment {
  const { example, root, rightMethod, answer } = run;
  function bestMovesBy(method: ValueMethod): unknown[] {
    const values = root.children.map((child) => valueBy(method, child));
    const backUp = method.player ?? largest;
    const best = backUp(values, root);
    return root.model.legal.filter((_, index) => values[index] === best);
  }
  const mistakes = {
    ...mistakesFor(run),
    "You judge a move without letting the ghosts answer it.": { ...rightMethod, plies: 1 },
  };
  const fits = (method: ValueMethod): boolean => bestMovesBy(method).includes(answer);
  if (fits(rightMethod)) return { ruledOut: () => causesAmong(mistakes, (mistake) => !fits(mistake)) };
  const failure = {
    expected: `${bestMovesBy(rightMethod).join(" or ")} at depth ${example.steps}`,
    got: formatValue(answer),
    symptom: typeof answer === "number" ? "You return a number, and it is the move that is wanted." : undefined,
    causes: causesAmong(mistakes, fits),
  };
  return { failure };
}

function judgeValueAndPruning(run: SearchRun): Judgment {
  const valueJudgment = judgeValue(run);
  if (valueJudgment.failure) return valueJudgment;
  const pruningJudgment = judgePruning(run.root, run.evaluated, run.example.steps);
  return {
    failure: pruningJudgment.failure,
    ruledOut: () => [...(valueJudgment.ruledOut?.() ?? []), ...pruningJudgment.ruledOut()],
  };
}

export const minimax = treeQuestion({
  id: "minimax",
  title: "Minimax",
  points: 4,
  name: "minimax",
  rightMethod: MINIMAX,
  judgeRun: judgeValue,
});

export const bestMove = treeQuestion({
  id: "best-move",
  title: "From values to a move",
  points: 2,
  name: "bestMove",
  rightMethod: MINIMAX,
  judgeRun: judgeMove,
});

export const alphaBeta = treeQuestion({
  id: "alpha-beta",
  title: "Alpha-beta pruning",
  points: 5,
  name: "alphaBeta",
  rightMethod: MINIMAX,
  prunes: true,
  judgeRun: judgeValueAndPruning,
});

export const expectimax = treeQuestion({
  id: "expectimax",
  title: "Expectimax",
  points: 4,
  name: "expectimax",
  rightMethod: EXPECTIMAX,
  judgeRun: judgeValue,
});
