/**
 * Checks the Tracking project's two questions on particle filters: following a hidden ghost through a maze, and
 * recovering when a reading rules out every particle. The student returns a crowd (the list of the particles' states)
 * for each turn. It is judged by its distance from the exact belief. A scene holds the prior and the turns of one test
 * case. A state is a number that stands for the ghost's tile and heading.
 *
 * A question's `judge` calls the student's code through `ask`. A failure's `causes` are the known mistakes that would
 * give that answer, and `ruledOut` gives those that a passing answer shows the code not to have.
 */

import * as v from "valibot";
import { Random } from "../../../core/random.ts";
import { wholePercent } from "../../../core/wording.ts";
import { sum } from "../../../inference/distribution.ts";
import { itemOf } from "../answer-parts.ts";
import { seededRandom } from "../calls.ts";
import { randomMazeCase, times } from "../grids.ts";
import type { Picture } from "../pictures.ts";
import { type Ask, causesAmong, formatValue, type Judgment, type MazeCase, type Question } from "../question.ts";
import {
  type Belief,
  normalized,
  predictBelief,
  runFilter,
  turnForStudent,
  WRONG_FILTER_STEPS,
  weighByReading,
} from "./beliefs.ts";
import { beliefPicture, type FilterScene, filterSceneOf, HUNT_LEGEND, hasRoomToMove, huntCases } from "./hunt-scene.ts";

const PARTICLE_COUNT = 4000;
/**
 * The share of the crowd that may be on the wrong tiles. docs/performance.md gives the share for a right filter.
 */
const MAX_MISPLACED_SHARE = 0.14;
/** A crowd that is this close to what a mistake would give is explained by that mistake. */
const MISPLACED_BY_CHANCE = MAX_MISPLACED_SHARE / 2;
/** After a less likely reading few particles count, and even a right filter can be far out. */
const MIN_CHANCE_OF_READING = 0.2;

/** What a filter should give after each turn, and what it would give with each known mistake. */
interface Expectations {
  readonly right: readonly Belief[];
  wrong(): Record<string, readonly Belief[]>;
}

function beliefOf(crowd: readonly number[], states: number): Belief {
  const belief = times(states, () => 0);
  for (const state of crowd) belief[state] += 1 / crowd.length;
  return belief;
}

async function judgeCrowds(
  scene: FilterScene,
  { right, wrong }: Expectations,
  seed: number,
  ask: Ask,
): Promise<Judgment> {
  const { model, prior, turns } = scene;
  const calls = [[prior, turns.map(turnForStudent), PARTICLE_COUNT, seededRandom(seed)]];
  const [answer] = (await ask({ name: "particleFilter", calls })).values;
  const crowds = turns.map((_, turn) => itemOf(answer, turn));
  const state = v.pipe(v.number(), v.integer(), v.minValue(0), v.ltValue(prior.length));
  if (!v.is(v.array(v.pipe(v.array(state), v.length(PARTICLE_COUNT))), crowds)) {
    const expected = `a list with one crowd for each turn, which is a list of ${PARTICLE_COUNT} states`;
    return {
      failure: { expected, got: formatValue(answer), symptom: "What you return is not a list of whole crowds." },
    };
  }

  const studentBeliefs = crowds.map((crowd) => beliefOf(crowd, prior.length));
  /** The share of the crowd that would have to change tiles to match these beliefs, on the worst turn. */
  function misplacedBy(beliefs: readonly Belief[]): number {
    const byTurn = beliefs.map((belief, turn) => {
      const differences = belief.map((exact, index) => exact - studentBeliefs[turn][index]);
      // `byTile` adds up the states that share a tile.
      return sum(model.byTile(differences).map(Math.abs)) / 2;
    });
    return Math.max(...byTurn);
  }
  const picture = (): Picture => beliefPicture(scene, "Your particles", studentBeliefs, right);

  const misplaced = misplacedBy(right);
  if (misplaced <= MAX_MISPLACED_SHARE) {
    return { picture, ruledOut: () => causesAmong(wrong(), (beliefs) => misplacedBy(beliefs) > MAX_MISPLACED_SHARE) };
  }
  // A filter that has a mistake meets readings that surprise it, so its crowd scatters more than a right one does.
  const closeEnough = Math.max(MISPLACED_BY_CHANCE, misplaced / 3);
  const failure = {
    expected: `${wholePercent(MAX_MISPLACED_SHARE)} of the particles at most on the wrong tiles`,
    got: wholePercent(misplaced),
    causes: causesAmong(wrong(), (beliefs) => misplacedBy(beliefs) < closeEnough),
  };
  return { picture, failure };
}

/** Whether every reading of a case was likely enough, given those before it. */
function isUnsurprising(testCase: MazeCase): boolean {
  const { prior, turns } = filterSceneOf(testCase);
  const before = [prior, ...runFilter(prior, turns)];
  return turns.every((turn, index) => {
    // A turn's `moves` are the ghost's transition model.
    const predicted = predictBelief(before[index], turn.moves);
    const chanceOfReading = sum(weighByReading(predicted, turn));
    return chanceOfReading >= MIN_CHANCE_OF_READING;
  });
}

function drawUnsurprising(random: Random, turns: number): MazeCase {
  for (;;) {
    // The room is 5 tiles by 3, with nothing in it but walls and the player.
    const testCase = randomMazeCase(random, 5, 3, "", turns);
    if (isUnsurprising(testCase)) return testCase;
  }
}

export const particles: Question = {
  id: "particles",
  title: "A particle filter",
  points: 5,
  legend: HUNT_LEGEND,
  cases: (random) => times(9, (index) => drawUnsurprising(random, 1 + Math.floor(index / 3))),
  isValidCase: (testCase) => hasRoomToMove(testCase) && isUnsurprising(testCase),
  judge(testCase, ask) {
    const scene = filterSceneOf(testCase);
    const { prior, turns } = scene;
    function wrong(): Record<string, Belief[]> {
      const steps = Object.entries(WRONG_FILTER_STEPS);
      return Object.fromEntries(steps.map(([cause, step]) => [cause, runFilter(prior, turns, step)]));
    }
    return judgeCrowds(scene, { right: runFilter(prior, turns), wrong }, testCase.seed, ask);
  },
};

export const recovery: Question = {
  id: "recovery",
  title: "When every particle is wrong",
  points: 2,
  legend: `${HUNT_LEGEND} The reading rules out every state that a particle can reach.`,
  cases: (random) => huntCases(random, { count: 4, maxTurns: 1 }),
  situation: () => "When all the weights are 0",
  isValidCase: hasRoomToMove,
  judge(testCase, ask) {
    // The filter is sure of one state, and then a reading rules out all that it can lead to.
    const usual = filterSceneOf(testCase);
    // "tracker" names one of the seed's independent streams of numbers.
    const sureState = Random.seeded(testCase.seed, "tracker").below(usual.prior.length);
    const prior = usual.prior.map((_, state) => Number(state === sureState));
    const { moves } = usual.turns[0];
    const predicted = predictBelief(prior, moves);
    const likelihoods = usual.turns[0].likelihoods.map((likelihood, state) => (predicted[state] > 0 ? 0 : likelihood));

    const wrong = (): Record<string, Belief[]> => ({
      "When all the weights are 0, you draw every state equally often. Use the likelihood.": [
        normalized(prior.map(() => 1)),
      ],
      "When all the weights are 0, you keep a crowd that the reading has ruled out.": [predicted],
      "When all the weights are 0, you go back to the prior. Use the likelihood.": [prior],
    });
    const scene = { ...usual, prior, turns: [{ moves, likelihoods }] };
    return judgeCrowds(scene, { right: [normalized(likelihoods)], wrong }, testCase.seed, ask);
  },
};
