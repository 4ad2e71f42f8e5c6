/**
 * Makes random homework questions on tracking a ghost that drifts along a corridor: predict its moves, then weigh a
 * sensor's reading. A maker returns null if its answer is too near a usual wrong one to show that the work was done.
 * A homework link holds a seed in place of its questions, so the order of the random draws must not change.
 *
 * A question has the facts (`given`), a `figure`, what to `ask` and the `expected` answer. Once it is answered, the
 * page shows its `explanation`, with the figure `solved`.
 */
import type { Random } from "../../core/random.ts";
import { COLORS } from "../../inference/sensors.ts";
import { listed } from "../lessons/content.ts";
import { NOISY_COLORS } from "../lessons/questions/bayes.ts";
import {
  afterDrift,
  afterReading,
  CORRIDOR,
  corridorFigure,
  type Drift,
  driftRule,
  driftTable,
  explainReading,
} from "../lessons/questions/corridor.ts";
import { isDistinctAnswer, type QuestionMaker, randomChances, randomSample } from "./draw.ts";

/** All the chances that a question gives are multiples of 1 ÷ this. */
const CHANCE_DENOMINATOR = 10;

/** What a question starts from. `belief` is the ghost's chance of being on each cell. */
interface CorridorSetup {
  readonly belief: number[];
  /** The ghost's chances of stepping left, staying and stepping right. */
  readonly drift: Drift;
  /** The cell that is asked about. */
  readonly cell: number;
  /** The sentences that tell the student the drift and the belief. */
  readonly given: string[];
}

function randomSetup(random: Random, possibleCellCount: number): CorridorSetup {
  const cells = randomSample(random, [...CORRIDOR.cells.keys()], possibleCellCount).sort((a, b) => a - b);
  const chances = randomChances(random, possibleCellCount, CHANCE_DENOMINATOR);
  const belief = CORRIDOR.cells.map(({ x }) => chances[cells.indexOf(x)] ?? 0);
  const [left, stay, right] = randomChances(random, 3, CHANCE_DENOMINATOR);
  const drift: Drift = [left, stay, right];
  const list = listed(cells.map((cell) => `on cell ${cell} with chance ${belief[cell]}`));
  return { belief, drift, cell: random.below(CORRIDOR.width), given: [driftRule(drift), `Now it is ${list}.`] };
}

const oneTurn: QuestionMaker = (random) => {
  const { belief, drift, cell, given } = randomSetup(random, 3);
  const next = afterDrift(belief, drift);
  if (!isDistinctAnswer(next[cell], belief[cell])) return null;
  return {
    given,
    figure: corridorFigure(belief),
    ask: `What is the chance that it is on cell ${cell} after one turn?`,
    expected: { kind: "chance", value: next[cell] },
    explanation: [driftTable("Predict one turn", belief, drift, cell)],
    solved: corridorFigure(next),
  };
};

const turnThenReading: QuestionMaker = (random) => {
  const { belief, drift, cell, given } = randomSetup(random, 2);
  const reading = { ...random.pick(CORRIDOR.cells), color: random.pick(COLORS) };
  const predicted = afterDrift(belief, drift);
  const posterior = afterReading(predicted, reading);
  if (!isDistinctAnswer(posterior[cell], predicted[cell], afterReading(belief, reading)[cell])) return null;
  return {
    given: [...given, NOISY_COLORS, `One turn passes. Then a sensor on cell ${reading.x} says ${reading.color}.`],
    figure: corridorFigure(belief),
    ask: `What is the chance then that the ghost is on cell ${cell}?`,
    expected: { kind: "chance", value: posterior[cell] },
    explanation: [driftTable("Predict one turn", belief, drift), ...explainReading(predicted, reading, cell)],
    solved: corridorFigure(posterior, reading),
  };
};

const twoTurns: QuestionMaker = (random) => {
  const { belief, drift, cell, given } = randomSetup(random, 2);
  const first = afterDrift(belief, drift);
  const second = afterDrift(first, drift);
  if (!isDistinctAnswer(second[cell], belief[cell], first[cell])) return null;
  return {
    given,
    figure: corridorFigure(belief),
    ask: `What is the chance that it is on cell ${cell} after two turns?`,
    expected: { kind: "chance", value: second[cell] },
    explanation: [driftTable("The first turn", belief, drift), driftTable("The second turn", first, drift, cell)],
    solved: corridorFigure(second),
  };
};

export const TRACKING_QUESTIONS: readonly QuestionMaker[] = [oneTurn, turnThenReading, twoTurns];
