/**
 * The text and questions of the lesson on combining two noisy sensors, and on choosing the next reading by its
 * information gain. A ghost hides on a small grid. One sensor shows a color for its distance, and the other an arrow
 * for its direction. The last step is a toy: an interactive figure. A question shows its facts (`given`) and `figure`
 * first, and its `explanation` and `solved` figure once it is answered. A step's `moral` is what to learn from the
 * answer.
 */
import type { Point } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { clueLikelihood, type ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { beliefFrom, update } from "../../../inference/belief.ts";
import { entropyBits, indexOfLargest } from "../../../inference/distribution.ts";
import { informationGain } from "../../../inference/information.ts";
import { onlySensors } from "../../../inference/readings.ts";
import { COLORS } from "../../../inference/sensors.ts";
import { formatChance } from "../../../inference/wording.ts";
import { listed } from "../content.ts";
import type { WorkedQuestion } from "../question.ts";
import {
  ARROW_RULE,
  bayesTable,
  bayesUpdate,
  COLOR_RULE,
  describeDivision,
  GAINS_LEGEND,
  GRID_LEGEND,
  gridBoard,
  gridFigure,
  likeliestRows,
  READINGS_LEGEND,
} from "../questions/bayes.ts";
import { type GhostSearch, ghostSearchToy } from "../toys/ghost-search.ts";
import { type Lesson, nearestGuess } from "./lesson.ts";

const noisyGrid = gridBoard("noisy");
const sensorCell = { x: 2, y: 3 };
const color: ReadingAt = { ...sensorCell, color: "orange" };
const arrow: ReadingAt = { ...sensorCell, direction: "NE" };
const both: ReadingAt = { ...color, ...arrow };

const byColor = bayesUpdate(noisyGrid, noisyGrid.prior, color);
const byArrow = bayesUpdate(noisyGrid, noisyGrid.prior, arrow);
const byBoth = bayesUpdate(noisyGrid, noisyGrid.prior, both);
const likeliestIndex = indexOfLargest(byBoth.posterior.chances);
const solved = gridFigure(noisyGrid, { chances: byBoth.posterior.chances, readings: [both], legend: READINGS_LEGEND });
const table = bayesTable(
  noisyGrid,
  noisyGrid.prior,
  both,
  likeliestRows(noisyGrid, noisyGrid.prior, both),
  noisyGrid.cells[likeliestIndex],
);

/** The same grid, with sensors that never err. */
const exactGrid = gridBoard("exact");
/** Labels each cell with C if it agrees with the color, and with A if it agrees with the arrow. */
const agreementLabels = exactGrid.cells.map((cell) => {
  const agreeing = [color, arrow].filter((reading) => clueLikelihood(exactGrid.sensors, reading, cell) > 0);
  return { ...cell, text: agreeing.map((reading) => (reading.color ? "C" : "A")).join("+") };
});

const likeliestCellQuestion: WorkedQuestion = {
  given: [
    `${COLOR_RULE} A second sensor points an arrow at the ghost, where north-east is anywhere both up and to the right. Each is right about two times in three.`,
    `On ${nameCell(sensorCell)} they say orange and north-east.`,
  ],
  figure: gridFigure(noisyGrid, {
    chances: noisyGrid.prior.chances,
    readings: [both],
    legend: `Before the reading is counted. ${GRID_LEGEND}`,
  }),
  ask: "Which cell is now the likeliest?",
  expected: { kind: "tile", value: noisyGrid.cells[likeliestIndex] },
  explanation: [
    `Of the cells that are 1–2 away, only ${nameCell(noisyGrid.cells[likeliestIndex])} is both up and to the right. It agrees with both sensors, and every other cell needs one of them to be wrong.`,
  ],
  solved: gridFigure(noisyGrid, {
    readings: [both],
    labels: agreementLabels,
    legend: "C marks a cell that agrees with the color, and A one that agrees with the arrow.",
  }),
};

/** The cells that the ghost may be on, in the question on where to read next. */
const suspects = [
  { x: 0, y: 0, chance: 0.4 },
  { x: 5, y: 1, chance: 0.2 },
  { x: 6, y: 2, chance: 0.2 },
  { x: 4, y: 4, chance: 0.2 },
];
const suspectsBelief = beliefFrom(
  exactGrid.cells.map(({ x, y }) => suspects.find((at) => at.x === x && at.y === y)?.chance ?? 0),
);
/** The three places to read from that the student chooses between. */
const labels = [
  { x: 0, y: 0, text: "A" },
  { x: 3, y: 2, text: "B" },
  { x: 6, y: 2, text: "C" },
];
const colorOnly = onlySensors(exactGrid.sensors, ["color"]);
const gains = labels.map((label) => informationGain(colorOnly, label, exactGrid.cells, suspectsBelief.chances));
const options = labels.map((label) => `${label.text} ${nameCell(label)}`);

const whereToReadQuestion: WorkedQuestion = {
  given: [
    `A new search has come down to four cells: ${listed(suspects.map((at) => `${nameCell(at)} at ${formatChance(at.chance, "percent")}`))}. That is ${entropyBits(suspectsBelief.chances).toFixed(2)} bits of doubt, where one bit is a fair coin’s worth.`,
    `You have one reading left. ${COLOR_RULE} This one never errs.`,
  ],
  figure: gridFigure(exactGrid, { chances: suspectsBelief.chances, labels, legend: GRID_LEGEND }),
  ask: "Where do you expect to learn the most?",
  expected: { kind: "choice", options, value: options[indexOfLargest(gains)] },
  explanation: [
    {
      caption: "What each place may show",
      head: ["Read on", "Colors", "Bits expected"],
      rows: labels.map((label, at) => [options[at], colorsAt(label), gains[at].toFixed(2)]),
      // This row holds the answer.
      keyRow: indexOfLargest(gains),
    },
  ],
  solved: gridFigure(exactGrid, {
    chances: suspectsBelief.chances,
    labels: exactGrid.cells.map((cell) => ({
      ...cell,
      text: informationGain(colorOnly, cell, exactGrid.cells, suspectsBelief.chances).toFixed(2),
    })),
    legend: GAINS_LEGEND,
  }),
};

/** Lists the colors that a reading on `place` may show, each with its chance. */
function colorsAt(place: Point): string {
  return COLORS.flatMap((shown) => {
    // The `evidence` of a Bayes update is the chance of the reading.
    const chance = update(suspectsBelief, (cellIndex) =>
      clueLikelihood(colorOnly, { ...place, color: shown }, exactGrid.cells[cellIndex]),
    )?.evidence;
    return chance ? `${shown} ${formatChance(chance, "percent")}` : [];
  }).join(", ");
}

const colorAlone = formatChance(byColor.posterior.chances[likeliestIndex], "percent");
const arrowAlone = formatChance(byArrow.posterior.chances[likeliestIndex], "percent");

const toyAtStart: GhostSearch = {
  sensors: ["color", "direction"],
  seed: 11,
  sensorCells: [],
  showsGhost: false,
  showsGain: false,
};

export const sensorsLesson: Lesson = {
  teaser: "Two poor sensors make one good one, and the likeliest cell may be a poor place to look.",
  // The teaser and the cover picture stand for the lesson in the list of lessons.
  cover: ghostSearchToy({
    ...toyAtStart,
    seed: 5,
    sensorCells: [
      { x: 1, y: 3 },
      { x: 5, y: 1 },
    ],
  }).figure,
  steps: [
    {
      title: "Where a ring meets a wedge",
      question: likeliestCellQuestion,
      moral: "The color favors a ring and the arrow a wedge. Only one cell is in both.",
    },
    {
      title: "More than the sum",
      question: {
        given: [
          `From the color alone, ${nameCell(noisyGrid.cells[likeliestIndex])} would have ${colorAlone}. From the arrow alone it would have ${arrowAlone}.`,
          ARROW_RULE,
        ],
        figure: gridFigure(noisyGrid, {
          chances: byColor.posterior.chances,
          readings: [color],
          legend: `From the color alone. ${GRID_LEGEND}`,
        }),
        ask: "What does it have from both?",
        // The student picks the nearest of these four chances.
        expected: nearestGuess(byBoth.posterior.chances[likeliestIndex], [0.07, 0.14, 0.3, 0.9]),
        explanation: [table, describeDivision(byBoth, likeliestIndex)],
        solved,
      },
      moral:
        "Once the ghost’s cell is given, the sensors err independently, so their likelihoods multiply. They are never averaged or added.",
    },
    {
      title: "Where to look next",
      question: whereToReadQuestion,
      moral:
        "Ask the question whose answer you can least foresee. On the likeliest cell, all three other suspects would look the same.",
    },
    {
      title: "Beat the advisor",
      given: [
        "Both sensors are noisy again. Pick cells to read. Choose on a hunch first, then show the bits and see whether the sums agree.",
      ],
      toy: ghostSearchToy(toyAtStart),
    },
  ],
  takeaways: [
    "Independent sensors multiply their likelihoods.",
    "Entropy measures your doubt in bits, and a reading is worth the doubt that it is expected to remove.",
    "The best place to look tells the suspects apart. It need not be the likeliest.",
  ],
  game: {
    id: "ghost-buster",
    title: "Ghost Buster",
    tip: "Both sensors on 104 cells. The fewer readings you need, the higher you score.",
  },
};
