/**
 * Makes random homework questions on Bayes' rule. A ghost hides on a grid, and a reading is what the sensors say about
 * it: a color for its distance, an arrow for its direction, or both. A maker returns null if its answer is too near a
 * usual wrong one to show that the work was done. Links that were handed out depend on the order of the random draws;
 * see draw.ts.
 *
 * A question has the facts (`given`), a `figure`, what to `ask` and the `expected` answer. Once it is answered, the
 * page shows its `explanation`, with the figure `solved`.
 */
import type { Random } from "../../core/random.ts";
import { type Point, tileAt } from "../../core/tiles.ts";
import { nameCell } from "../../games/ghost-buster/board.ts";
import { clueLikelihood, type ReadingAt } from "../../games/ghost-buster/evidence.ts";
import { type Belief, beliefFrom } from "../../inference/belief.ts";
import { informationGain } from "../../inference/information.ts";
import { onlySensors, type SensorName, takeReading } from "../../inference/readings.ts";
import { ARROWS, COLORS } from "../../inference/sensors.ts";
import { nameReading } from "../../inference/wording.ts";
import { decimal, listed, type TileLabel } from "../lessons/content.ts";
import {
  ARROW_RULE,
  bayesTable,
  bayesUpdate,
  COLOR_RULE,
  describeDistance,
  describeDivision,
  GRID_LEGEND,
  gridBoard,
  gridFigure,
  NOISY_COLORS,
  READINGS_LEGEND,
} from "../lessons/questions/bayes.ts";
import { isDistinctAnswer, type QuestionMaker, randomChances, randomSample } from "./draw.ts";

const NOISY_GRID = gridBoard("noisy");
const EXACT_GRID = gridBoard("exact");

/** A few lettered cells that the ghost may be on, and another to take a reading from. */
interface Suspects {
  /** The cell that the reading is taken from. */
  readonly sensorCell: Point;
  /** The cells that the ghost may be on, each with its letter as `text`. */
  readonly labels: readonly TileLabel[];
  readonly prior: Belief;
  /** The sentence that tells the student the prior. */
  readonly given: string;
}

function indexOfCell({ x, y }: Point): number {
  return tileAt(NOISY_GRID, x, y);
}

function labelAt(labels: readonly TileLabel[], cell: Point): TileLabel | undefined {
  return labels.find((label) => indexOfCell(label) === indexOfCell(cell));
}

function randomSuspects(random: Random, count: number): Suspects {
  const [sensorCell, ...cells] = randomSample(random, NOISY_GRID.cells, count + 1);
  // The chances are multiples of 1/20.
  const chances = randomChances(random, count, 20);
  const labels = cells
    .sort((a, b) => indexOfCell(a) - indexOfCell(b))
    .map((cell, at) => ({ ...cell, text: "ABCD"[at] }));
  const prior = beliefFrom(NOISY_GRID.cells.map((cell) => chances[cells.indexOf(cell)] ?? 0));
  const list = labels.map((label, at) => `${label.text} ${nameCell(label)} with chance ${chances[at]}`);
  return { sensorCell, labels, prior, given: `The ghost is on one of ${count} cells: ${listed(list)}.` };
}

/** Asks for one cell's chance after a noisy reading, or for the evidence, which is the chance of that reading. */
function bayesQuestion(sensorNames: readonly SensorName[], asked: "posterior" | "evidence"): QuestionMaker {
  return (random) => {
    const { sensorCell, labels, prior, given } = randomSuspects(random, 3);
    const ghost = random.pick(labels);
    const suspect = random.pick(labels);
    const seen = takeReading(
      onlySensors(NOISY_GRID.sensors, sensorNames),
      ghost.x - sensorCell.x,
      ghost.y - sensorCell.y,
      random,
    );
    const reading: ReadingAt = { ...sensorCell, ...seen };
    const result = bayesUpdate(NOISY_GRID, prior, reading);
    const cellIndex = indexOfCell(suspect);
    const likelihood = clueLikelihood(NOISY_GRID.sensors, reading, suspect);
    const posterior = result.posterior.chances[cellIndex];
    // The arguments after the answer are the usual wrong ones. 0 and 1 always count among them.
    if (!isDistinctAnswer(posterior, prior.chances[cellIndex], likelihood, prior.chances[cellIndex] * likelihood))
      return null;
    if (asked === "evidence" && !isDistinctAnswer(result.evidence, likelihood)) return null;

    const nameRow = (cell: Point): string => {
      // The truth is the index of the arrow that an exact sensor would show.
      const truth =
        reading.direction && NOISY_GRID.sensors.direction?.truthAt(cell.x - sensorCell.x, cell.y - sensorCell.y);
      const arrow = truth === undefined ? "" : `, ${ARROWS[truth]}`;
      return `${labelAt(labels, cell)?.text}: ${describeDistance(NOISY_GRID, sensorCell, cell)}${arrow}`;
    };
    const table = bayesTable(NOISY_GRID, prior, reading, nameRow, asked === "posterior" ? suspect : undefined);
    const shown = { labels, readings: [reading], legend: READINGS_LEGEND };
    return {
      given: [
        given,
        NOISY_COLORS,
        ...(reading.direction ? [`${ARROW_RULE} Given the ghost’s cell, the two sensors are independent.`] : []),
        `You take a reading on ${nameCell(sensorCell)}. It says ${nameReading(reading)}.`,
      ],
      figure: gridFigure(NOISY_GRID, { ...shown, chances: prior.chances }),
      ask:
        asked === "posterior"
          ? `What is the chance now that the ghost is on ${suspect.text}?`
          : `Before you took it, what was the chance that the reading would say ${nameReading(reading)}?`,
      expected: { kind: "chance", value: asked === "posterior" ? posterior : result.evidence },
      explanation: [
        table,
        asked === "posterior"
          ? describeDivision(result, cellIndex)
          : `The chance of the reading is the total of the products: ${decimal(result.evidence)}.`,
      ],
      solved: gridFigure(NOISY_GRID, { ...shown, chances: result.posterior.chances }),
    };
  };
}

/** With an exact sensor and no reason to prefer any cell, Bayes' rule comes down to counting. */
function columnQuestion(sensorNames: readonly SensorName[]): QuestionMaker {
  return (random) => {
    const [sensorCell, ghost] = randomSample(random, EXACT_GRID.cells, 2);
    const seen = takeReading(
      onlySensors(EXACT_GRID.sensors, sensorNames),
      ghost.x - sensorCell.x,
      ghost.y - sensorCell.y,
      random,
    );
    const reading: ReadingAt = { ...sensorCell, ...seen };
    const { chances } = bayesUpdate(EXACT_GRID, EXACT_GRID.prior, reading).posterior;
    const possible = EXACT_GRID.cells.filter((cell) => chances[indexOfCell(cell)] > 0);
    const inColumn = possible.filter(({ x }) => x === ghost.x);
    const value = inColumn.reduce((total, cell) => total + chances[indexOfCell(cell)], 0);
    if (!isDistinctAnswer(value, 1 / EXACT_GRID.width)) return null;
    const arrowRule = "The arrow goes by signs alone: anywhere both up and to the right is north-east.";
    const shown = { readings: [reading], legend: READINGS_LEGEND };
    return {
      given: [
        `The ghost is equally likely to be on any cell of a grid of ${EXACT_GRID.width} columns and ${EXACT_GRID.height} rows.`,
        `${COLOR_RULE} ${reading.direction ? `${arrowRule} Neither sensor ever errs.` : "This one never errs."}`,
        `You take a reading on ${nameCell(sensorCell)}. It says ${nameReading(reading)}.`,
      ],
      figure: gridFigure(EXACT_GRID, { ...shown, chances: EXACT_GRID.prior.chances }),
      ask: `What is the chance now that the ghost is in column ${ghost.x}?`,
      expected: { kind: "chance", value },
      explanation: [
        `The reading has likelihood 1 on ${possible.length} cells and 0 on the rest, so those ${possible.length} share the chance equally.`,
        `Column ${ghost.x} has ${inColumn.length} of them, ${listed(inColumn.map(nameCell))}: ${inColumn.length} ÷ ${possible.length} = ${decimal(value)}.`,
      ],
      solved: gridFigure(EXACT_GRID, { ...shown, chances }),
    };
  };
}

/** Asks how many bits a reading from the exact color sensor is expected to give. */
const informationQuestion: QuestionMaker = (random) => {
  const { sensorCell, labels, prior, given } = randomSuspects(random, 4);
  const sensors = onlySensors(EXACT_GRID.sensors, ["color"]);
  const value = informationGain(sensors, sensorCell, EXACT_GRID.cells, prior.chances);
  if (!isDistinctAnswer(value)) return null;
  const rows = COLORS.flatMap((color) => {
    const reading = { ...sensorCell, color };
    const causes = labels.filter((label) => clueLikelihood(sensors, reading, label) > 0).map(({ text }) => text);
    if (causes.length === 0) return [];
    const { evidence } = bayesUpdate(EXACT_GRID, prior, reading);
    return [[color, causes.join(", "), decimal(evidence), decimal(-evidence * Math.log2(evidence))]];
  });
  const figure = gridFigure(EXACT_GRID, {
    chances: prior.chances,
    labels: [...labels, { ...sensorCell, text: "?" }],
    legend: `${GRID_LEGEND} The question mark is where you would read.`,
  });
  return {
    given: [
      given,
      `${COLOR_RULE} This one never errs, so a reading’s expected information is the entropy of its color: the sum of −p × log₂ p over the colors that it may show.`,
    ],
    figure,
    ask: `How many bits do you expect from a reading on ${nameCell(sensorCell)}?`,
    expected: { kind: "bits", value },
    explanation: [
      { caption: "What the sensor may show", head: ["Color", "If on", "Chance p", "−p × log₂ p"], rows },
      `The last column adds up to ${decimal(value)} bits.`,
    ],
    solved: figure,
  };
};

/** The questions of the homework topic "bayes". */
export const ONE_SENSOR_QUESTIONS: readonly QuestionMaker[] = [
  bayesQuestion(["color"], "posterior"),
  columnQuestion(["color"]),
  bayesQuestion(["color"], "evidence"),
];

/** The questions of the homework topic "sensors". */
export const TWO_SENSOR_QUESTIONS: readonly QuestionMaker[] = [
  bayesQuestion(["color", "direction"], "posterior"),
  informationQuestion,
  columnQuestion(["color", "direction"]),
];
