/**
 * Checks the Tracking project's two questions on exact filtering: predicting one move of a hidden ghost, and following
 * it over several turns with noisy readings, as in the game Hunt. A belief is a list with the chance of each state, and
 * a state is the ghost's tile and heading. A scene holds the prior belief and the turns of one test case.
 */
import { sum } from "../../../inference/distribution.ts";
import { itemOf, numbersToPlot } from "../answer-parts.ts";
import { lookupTable } from "../calls.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, firstDifference, formatValue, type Question } from "../question.ts";
import {
  type Belief,
  type FilterStep,
  NOT_SCALED,
  predictBelief,
  runFilter,
  type Transitions,
  turnForStudent,
  WRONG_FILTER_STEPS,
  weighByReading,
} from "./beliefs.ts";
import { beliefPicture, describeState, filterSceneOf, HUNT_LEGEND, hasRoomToMove, huntCases } from "./hunt-scene.ts";

type Prediction = (belief: Belief, moves: Transitions) => Belief;

/**
 * Known mistakes, by the message that the student gets. A wrong answer lists those that give it (`causes`), and a right
 * one those that do not (`ruledOut`).
 */
const WRONG_PREDICTIONS: Readonly<Record<string, Prediction>> = {
  "You overwrite a state's chance. Several states can lead to it, so add.": (belief, moves) => {
    const after = belief.map(() => 0);
    for (const [state, chance] of belief.entries()) {
      for (const [nextState, chanceOfMove] of moves[state]) after[nextState] = chance * chanceOfMove;
    }
    return after;
  },
  "You have the moves backwards: they say where a state leads, not where it comes from.": (belief, moves) =>
    moves.map((each) => sum(each.map(([nextState, chance]) => belief[nextState] * chance))),
  "You add to a copy of the old belief. The new one starts from zeros.": (belief, moves) =>
    predictBelief(belief, moves).map((chance, state) => chance + belief[state]),
};

export const prediction: Question = {
  id: "predict",
  title: "A ghost that moves",
  points: 2,
  legend: HUNT_LEGEND,
  cases: (random) => huntCases(random, { count: 6, maxTurns: 1 }),
  isValidCase: hasRoomToMove,
  async judge(testCase, ask) {
    const scene = filterSceneOf(testCase);
    const { prior } = scene;
    const { moves } = scene.turns[0];
    // `ask` calls the student's function. It receives the `lookupTable` as a function from a state to its moves.
    const [answer] = (await ask({ name: "predict", calls: [[prior, lookupTable(moves.entries())]] })).values;
    const right = predictBelief(prior, moves);
    const picture = (): Picture => beliefPicture(scene, "Your belief", [numbersToPlot(answer, prior.length)], [right]);
    const fits = (wrong: Prediction): boolean => firstDifference(answer, wrong(prior, moves)) < 0;

    const state = firstDifference(answer, right);
    if (state < 0) return { picture, ruledOut: () => causesAmong(WRONG_PREDICTIONS, (wrong) => !fits(wrong)) };
    const failure = {
      expected: `${formatValue(right[state])} for ${describeState(scene, state)}`,
      got: formatValue(itemOf(answer, state)),
      causes: causesAmong(WRONG_PREDICTIONS, fits),
    };
    return { picture, failure };
  },
};

/** Known mistakes in one turn of the filter. NOT_SCALED is the message about a belief that does not sum to 1. */
const WRONG_STEPS: Readonly<Record<string, FilterStep>> = {
  ...WRONG_FILTER_STEPS,
  [NOT_SCALED]: (belief, turn) => weighByReading(predictBelief(belief, turn.moves), turn),
};

export const exactFilter: Question = {
  id: "exact-filter",
  title: "Hunt's exact filter",
  points: 4,
  legend: HUNT_LEGEND,
  cases: (random) => huntCases(random, { count: 10, maxTurns: 6 }),
  isValidCase: hasRoomToMove,
  async judge(testCase, ask) {
    const scene = filterSceneOf(testCase);
    const { prior, turns } = scene;
    const [answer] = (await ask({ name: "exactFilter", calls: [[prior, turns.map(turnForStudent)]] })).values;
    const studentBeliefs = turns.map((_, turn) => itemOf(answer, turn));
    const right = runFilter(prior, turns);

    function picture(): Picture {
      const drawn = studentBeliefs.map((belief) => numbersToPlot(belief, prior.length));
      return beliefPicture(scene, "Your belief", drawn, right);
    }
    const firstWrongTurn = (beliefs: readonly Belief[]): number =>
      beliefs.findIndex((belief, turn) => firstDifference(studentBeliefs[turn], belief) >= 0);
    const fits = (step: FilterStep): boolean => firstWrongTurn(runFilter(prior, turns, step)) < 0;

    const turn = firstWrongTurn(right);
    if (turn < 0) return { picture, ruledOut: () => causesAmong(WRONG_STEPS, (step) => !fits(step)) };
    const state = firstDifference(studentBeliefs[turn], right[turn]);
    const failure = {
      expected: `${formatValue(right[turn][state])} for ${describeState(scene, state)}, after turn ${turn + 1}`,
      got: formatValue(itemOf(studentBeliefs[turn], state)),
      causes: causesAmong(WRONG_STEPS, fits),
    };
    return { picture, failure };
  },
};
