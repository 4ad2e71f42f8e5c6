/**
 * A question of the Learning programming project, in which the student writes epsilon-greedy choice among four actions.
 * Their function is called many times, and is judged by the share of the calls in which it takes each action.
 */

import { HEADINGS } from "../../../core/directions.ts";
import { wholePercent } from "../../../core/wording.ts";
import { dictionary, seededRandom } from "../calls.ts";
import { times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { causesAmong, formatValue, type Question } from "../question.ts";
import { directionNamed } from "./slippery.ts";

const CALL_COUNT = 4000;
/**
 * How far a share may be from the exact one. By Hoeffding's bound, right code is out by more with a chance of under 6
 * in a million: 2 exp(−2 × 4000 × 0.04²).
 */
const MARGIN = 0.04;
const EPSILONS = [0, 1, 0.4];

/** How often a way to choose takes an action, given the action's rank: 0 for the best and 3 for the worst. */
type Chooser = (epsilon: number, rank: number) => number;

const RIGHT_CHOOSER: Chooser = (epsilon, rank) => epsilon / 4 + (rank === 0 ? 1 - epsilon : 0);

/** Known wrong ways to choose, each under the sentence that tells the student of it. */
const MISTAKES: Readonly<Record<string, Chooser>> = {
  "You explore with the chance 1 − epsilon.": (epsilon, rank) => RIGHT_CHOOSER(1 - epsilon, rank),
  "When you explore, the best action must be as likely as any other.": (epsilon, rank) =>
    rank === 0 ? 1 - epsilon : epsilon / 3,
  "You take the worst action where the best is due.": (epsilon, rank) => RIGHT_CHOOSER(epsilon, 3 - rank),
  "You never explore.": (_, rank) => RIGHT_CHOOSER(0, rank),
};

/**
 * `cases` makes the test cases, `show` and `legend` present one to the student, and `judge` checks one by calling the
 * student's function through `ask`.
 */
export const exploring: Question<{ readonly epsilon: number; readonly seed: number }> = {
  id: "exploring",
  title: "Exploring",
  points: 2,
  legend: `We call your function ${CALL_COUNT.toLocaleString("en-US")} times with the same values.`,
  cases: (random) => EPSILONS.map((epsilon) => ({ epsilon, seed: random.below(2 ** 31) })),
  show: ({ epsilon }) => [`epsilon = ${epsilon}`],
  async judge({ epsilon, seed }, ask) {
    // The actions are the four headings. All their values are below 0, which exposes a maximum that starts at 0.
    const best = HEADINGS[seed % 4];
    const values = Object.fromEntries(
      HEADINGS.map((action, direction) => [action, action === best ? -1 : -2 - direction]),
    );
    // Every call gets the same arguments: the values, epsilon and a seeded random function.
    const common = [dictionary(values), epsilon, seededRandom(seed)];
    const { values: actions } = await ask({ name: "chooseAction", calls: times(CALL_COUNT, () => []), common });

    const firstInvalid = actions.findIndex((action) => directionNamed(action) === null);
    if (firstInvalid >= 0) {
      // A symptom says what is wrong with an answer, with no guess at the cause.
      const symptom = `Your function returned ${formatValue(actions[firstInvalid])} where an action was due.`;
      const expected = `one of the actions in ${formatValue(values)}`;
      // `calls` lists the calls that repeat the failure. The earlier ones are needed too, as they draw random numbers.
      return {
        failure: {
          expected,
          got: formatValue(actions[firstInvalid]),
          symptom,
          calls: times(firstInvalid + 1, (index) => index),
        },
      };
    }

    const ranked = [...HEADINGS].sort((a, b) => values[b] - values[a]);
    const shares = ranked.map((action) => actions.filter((each) => each === action).length / CALL_COUNT);
    const firstWrongRank = (chooser: Chooser): number =>
      shares.findIndex((share, rank) => Math.abs(share - chooser(epsilon, rank)) > MARGIN);

    function picture(): Picture {
      const rows = ranked.map((action, rank) => ({
        cells: [
          action,
          formatValue(values[action]),
          wholePercent(shares[rank]),
          wholePercent(RIGHT_CHOOSER(epsilon, rank)),
        ],
      }));
      const tables = [{ title: "", columns: ["Action", "Value", "Your share", "Exact share"], rows }];
      const frames = [{ caption: `With epsilon ${epsilon}.`, tables }];
      return { kind: "tables", legend: "How often you took each action.", frames };
    }

    const rank = firstWrongRank(RIGHT_CHOOSER);
    // A pass rules out the known mistakes that give other shares than the student's. A failure lists, as its possible
    // `causes`, those that give the same shares.
    if (rank < 0) return { picture, ruledOut: () => causesAmong(MISTAKES, (chooser) => firstWrongRank(chooser) >= 0) };
    const failure = {
      expected: `${ranked[rank]} in about ${wholePercent(RIGHT_CHOOSER(epsilon, rank))} of calls, with the values ${formatValue(values)}`,
      got: wholePercent(shares[rank]),
      causes: causesAmong(MISTAKES, (chooser) => firstWrongRank(chooser) < 0),
    };
    return { picture, failure };
  },
};
