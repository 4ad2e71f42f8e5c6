/**
 * Checks the Tracking project's question on inferring a hidden ghost's personality, which is its way of moving, such as
 * chaser or shy. Each possible personality is a suspect. The student runs a filter for each suspect, and weighs the
 * suspects by how well they predicted the sensor's readings.
 */
import { LEFT } from "../../../core/directions.ts";
import { Random } from "../../../core/random.ts";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import { sampleIndex, sum } from "../../../inference/distribution.ts";
import { itemOf, numberToPlot } from "../answer-parts.ts";
import { Grid, shuffled, withCharacter } from "../grids.ts";
import { drawLoopMaze } from "../loop-maze.ts";
import type { Picture, Tint } from "../pictures.ts";
import { causesAmong, firstDifference, formatValue, type MazeCase, type Question } from "../question.ts";
import {
  type Belief,
  type FilterTurn,
  NOT_SCALED,
  normalized,
  predictBelief,
  runFilter,
  turnForStudent,
  weighByReading,
} from "./beliefs.ts";
import { GhostModel } from "./ghost-model.ts";
import { drawPrior, HUNT_LEGEND, hasRoomToMove, huntCases } from "./hunt-scene.ts";

const OPTIONS: HuntOptions = { noise: "noisy", sensors: ["color", "direction"], difficulty: "normal" };
/** The last case is long enough for the personalities to draw apart. */
const TURNS_OF_THE_LAST_CASE = 25;
/** The names of four colors, one for each suspect's line in the chart. */
const TINTS: readonly Tint[] = ["bad", "cool", "lamp", "good"];

interface Suspect {
  readonly name: string;
  /** The chance of this personality before any reading. */
  readonly chance: number;
  /** How a ghost of this personality moves on each turn, with the likelihoods of the reading. */
  readonly turns: readonly FilterTurn[];
}

/** The problem of one test case. */
interface PersonalityProblem {
  /** The chance of each of the ghost's states (a tile and a heading) at the start. */
  readonly prior: Belief;
  readonly suspects: readonly Suspect[];
  /** The name of the personality that the ghost really has. */
  readonly truth: string;
}

function problemOf({ rows, steps, seed }: MazeCase): PersonalityProblem {
  // A seed gives several independent streams of numbers, and "homework" names the one that is used here.
  const random = Random.seeded(seed, "homework");
  const model = new GhostModel(new Grid(rows), OPTIONS);
  const player = { tile: model.grid.maze.player, heading: LEFT } as const;
  const movesByPersonality = PERSONALITIES.map((_, index) => model.moves(index, player));
  // Uneven chances show whether they are used.
  const chances = shuffled([0.1, 0.2, 0.3, 0.4], random);
  const truth = sampleIndex(chances, random);
  const prior = drawPrior(model, random);
  const readings = model.drawReadings(prior, movesByPersonality[truth], steps, random);
  const suspects = PERSONALITIES.map((name, index) => ({
    name,
    chance: chances[index],
    turns: readings.map((likelihoods) => ({ moves: movesByPersonality[index], likelihoods })),
  }));
  return { prior, suspects, truth: PERSONALITIES[truth] };
}

/** The ways in which an inference can differ from the right one. */
interface Mistake {
  /** A suspect's weight, from its first chance and the chance that it gave to each reading so far. */
  weightOf?(chance: number, readingChances: readonly number[]): number;
  /** Each turn starts from the prior, and not from the belief (the chance of each state) after the turn before. */
  readonly forgetsBelief?: boolean;
  /** The weights are not divided by their total. */
  readonly isUnscaled?: boolean;
}

function productOf(chance: number, readingChances: readonly number[]): number {
  return readingChances.reduce((product, each) => product * each, chance);
}

/** Known mistakes, by the message that the student gets. */
const MISTAKES: Readonly<Record<string, Mistake>> = {
  "Your chances never change. A belief sums to 1 once it is scaled, so take its total before that.": {
    weightOf: (chance) => chance,
  },
  "You leave out each suspect's chance before the readings.": {
    weightOf: (_, readingChances) => productOf(1, readingChances),
  },
  "You use only the latest reading. Each must build on those before.": {
    weightOf: (chance, readingChances) => productOf(chance, readingChances.slice(-1)),
  },
  "You start from the prior over the states on every turn.": { forgetsBelief: true },
  [NOT_SCALED]: { isUnscaled: true },
};

/** The suspects' chances after each turn. */
function infer(
  { prior, suspects }: PersonalityProblem,
  { weightOf = productOf, forgetsBelief, isUnscaled }: Mistake = {},
): number[][] {
  const readingChances = suspects.map(({ turns }) => {
    const before = [prior, ...runFilter(prior, turns)];
    return turns.map((turn, index) => {
      const belief = forgetsBelief ? prior : before[index];
      const predicted = predictBelief(belief, turn.moves);
      return sum(weighByReading(predicted, turn));
    });
  });
  return suspects[0].turns.map((_, turn) => {
    const weights = suspects.map(({ chance }, index) => weightOf(chance, readingChances[index].slice(0, turn + 1)));
    return isUnscaled ? weights : normalized(weights);
  });
}

function pictureOf({ suspects, truth }: PersonalityProblem, studentChances: readonly unknown[]): Picture {
  const lines = suspects.map(({ name, chance }, index) => {
    const chances = [chance, ...studentChances.map((entry) => numberToPlot(itemOf(entry, index)))];
    return { name, tint: TINTS[index], points: chances.map((each, turn): [number, number] => [turn, each]) };
  });
  const legend = `Your chance for each suspect. The ghost's true personality is "${truth}".`;
  return { kind: "chart", legend, xLabel: "Turn", yLabel: "Chance", lines };
}

/** The player stands in the middle. In a corner, a ghost that backs off would go the same way as one that chases. */
function drawLongCase(random: Random): MazeCase {
  const junctionsAcross = 4;
  const junctionsDown = 3;
  const walls = drawLoopMaze(random, junctionsAcross, junctionsDown).map((row) => row.replace("P", " "));
  const middleRow = 3;
  const middleColumn = 5;
  const middle = middleRow * walls[0].length + middleColumn;
  return { rows: withCharacter(walls, middle, "P"), steps: TURNS_OF_THE_LAST_CASE, seed: random.below(2 ** 31) };
}

/**
 * `judge` checks a test case by calling the student's function through `ask`. A pass rules out the known mistakes that
 * give another answer, and a failure lists as its `causes` those that give the same one.
 */
export const personality: Question = {
  id: "personality",
  title: "A ghost's personality",
  points: 2,
  part: 2,
  legend: HUNT_LEGEND,
  cases: (random) => [...huntCases(random, { count: 6, maxTurns: 4 }), drawLongCase(random)],
  isValidCase: hasRoomToMove,
  async judge(testCase, ask) {
    const problem = problemOf(testCase);
    const suspects = problem.suspects.map((suspect) => ({ ...suspect, turns: suspect.turns.map(turnForStudent) }));
    const [answer] = (await ask({ name: "inferPersonality", calls: [[problem.prior, suspects]] })).values;
    const right = infer(problem);
    const studentChances = right.map((_, turn) => itemOf(answer, turn));

    const picture = (): Picture => pictureOf(problem, studentChances);
    const firstWrongTurn = (chances: readonly number[][]): number =>
      chances.findIndex((entry, turn) => firstDifference(studentChances[turn], entry) >= 0);
    const fits = (mistake: Mistake): boolean => firstWrongTurn(infer(problem, mistake)) < 0;

    const turn = firstWrongTurn(right);
    if (turn < 0) return { picture, ruledOut: () => causesAmong(MISTAKES, (mistake) => !fits(mistake)) };
    const index = firstDifference(studentChances[turn], right[turn]);
    const { name, chance } = suspects[index];
    const failure = {
      expected: `${formatValue(right[turn][index])} after turn ${turn + 1} for "${name}", whose chance was ${chance} at first`,
      got: formatValue(itemOf(studentChances[turn], index)),
      causes: causesAmong(MISTAKES, fits),
    };
    return { picture, failure };
  },
};
