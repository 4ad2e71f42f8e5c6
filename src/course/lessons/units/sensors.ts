/**
 * The text and questions of the lesson on combining two noisy sensors, and on choosing the next reading by its
 * information gain. It is taught on a small Ghost Buster grid.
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
import type { Question } from "../question.ts";
import {
  ARROW_RULE,
  bayesTable,
  believe,
  COLOR_RULE,
  division,
  GAINS_LEGEND,
  GRID_LEGEND,
  gridBoard,
  likeliestRows,
  onGrid,
  READINGS_LEGEND,
} from "../questions/bayes.ts";
import { type Search, searchToy } from "../toys/search.ts";
import { type Lesson, roughly } from "./lesson.ts";

const board = gridBoard("noisy");
const spot = { x: 2, y: 3 };
const color: ReadingAt = { ...spot, color: "orange" };
const arrow: ReadingAt = { ...spot, direction: "NE" };
const both: ReadingAt = { ...color, ...arrow };

const [byColor, byArrow, byBoth] = [color, arrow, both].map((reading) => believe(board, board.prior, reading));
const best = indexOfLargest(byBoth.posterior.chances);
const solved = onGrid(board, { chances: byBoth.posterior.chances, readings: [both], legend: READINGS_LEGEND });
const table = bayesTable(board, board.prior, both, likeliestRows(board, board.prior, both), board.cells[best]);

const exact = gridBoard("exact");
const agreement = exact.cells.map((cell) => ({
  ...cell,
  text: [color, arrow]
    .flatMap((clue) => (clueLikelihood(exact.sensors, clue, cell) ? (clue.color ? "C" : "A") : []))
    .join("+"),
}));

const likeliestCell: Question = {
  given: [
    `${COLOR_RULE} A second sensor points an arrow at the ghost, where north-east is anywhere both up and to the right. Each is right about two times in three.`,
    `On ${nameCell(spot)} they say orange and north-east.`,
  ],
  figure: onGrid(board, {
    chances: board.prior.chances,
    readings: [both],
    legend: `Before the reading is counted. ${GRID_LEGEND}`,
  }),
  ask: "Which cell is now the likeliest?",
  expected: { kind: "tile", value: board.cells[best] },
  working: [
    `Of the cells that are 1–2 away, only ${nameCell(board.cells[best])} is both up and to the right. It agrees with both sensors, and every other cell needs one of them to be wrong.`,
  ],
  solved: onGrid(board, {
    readings: [both],
    labels: agreement,
    legend: "C marks a cell that agrees with the color, and A one that agrees with the arrow.",
  }),
};

const suspects = [
  { x: 0, y: 0, chance: 0.4 },
  { x: 5, y: 1, chance: 0.2 },
  { x: 6, y: 2, chance: 0.2 },
  { x: 4, y: 4, chance: 0.2 },
];
const doubt = beliefFrom(exact.cells.map(({ x, y }) => suspects.find((at) => at.x === x && at.y === y)?.chance ?? 0));
const labels = [
  { x: 0, y: 0, text: "A" },
  { x: 3, y: 2, text: "B" },
  { x: 6, y: 2, text: "C" },
];
const colorOnly = onlySensors(exact.sensors, ["color"]);
const gains = labels.map((label) => informationGain(colorOnly, label, exact.cells, doubt.chances));
const options = labels.map((label) => `${label.text} ${nameCell(label)}`);

const whereToRead: Question = {
  given: [
    `A new search has come down to four cells: ${listed(suspects.map((at) => `${nameCell(at)} at ${formatChance(at.chance, "percent")}`))}. That is ${entropyBits(doubt.chances).toFixed(2)} bits of doubt, where one bit is a fair coin’s worth.`,
    `You have one reading left. ${COLOR_RULE} This one never errs.`,
  ],
  figure: onGrid(exact, { chances: doubt.chances, labels, legend: GRID_LEGEND }),
  ask: "Where do you expect to learn the most?",
  expected: { kind: "choice", options, value: options[indexOfLargest(gains)] },
  working: [
    {
      caption: "What each place may show",
      head: ["Read on", "Colors", "Bits expected"],
      rows: labels.map((label, at) => [options[at], colorsAt(label), gains[at].toFixed(2)]),
      keyRow: indexOfLargest(gains),
    },
  ],
  solved: onGrid(exact, {
    chances: doubt.chances,
    labels: exact.cells.map((cell) => ({
      ...cell,
      text: informationGain(colorOnly, cell, exact.cells, doubt.chances).toFixed(2),
    })),
    legend: GAINS_LEGEND,
  }),
};

function colorsAt(place: Point): string {
  return COLORS.flatMap((shown) => {
    const chance = update(doubt, (tile) =>
      clueLikelihood(colorOnly, { ...place, color: shown }, exact.cells[tile]),
    )?.evidence;
    return chance ? `${shown} ${formatChance(chance, "percent")}` : [];
  }).join(", ");
}

const [colorAlone, arrowAlone] = [byColor, byArrow].map(({ posterior }) =>
  formatChance(posterior.chances[best], "percent"),
);

const unread: Search = { sensors: ["color", "direction"], seed: 11, spots: [], showsGhost: false, showsGain: false };

export const sensors: Lesson = {
  teaser: "Two poor sensors make one good one, and the likeliest cell may be a poor place to look.",
  cover: searchToy({
    ...unread,
    seed: 5,
    spots: [
      { x: 1, y: 3 },
      { x: 5, y: 1 },
    ],
  }).figure,
  steps: [
    {
      title: "Where a ring meets a wedge",
      question: likeliestCell,
      moral: "The color favors a ring and the arrow a wedge. Only one cell is in both.",
    },
    {
      title: "More than the sum",
      question: {
        given: [
          `From the color alone, ${nameCell(board.cells[best])} would have ${colorAlone}. From the arrow alone it would have ${arrowAlone}.`,
          ARROW_RULE,
        ],
        figure: onGrid(board, {
          chances: byColor.posterior.chances,
          readings: [color],
          legend: `From the color alone. ${GRID_LEGEND}`,
        }),
        ask: "What does it have from both?",
        expected: roughly(byBoth.posterior.chances[best], [0.07, 0.14, 0.3, 0.9]),
        working: [table, division(byBoth, best)],
        solved,
      },
      moral:
        "Once the ghost’s cell is given, the sensors err independently, so their likelihoods multiply. They are never averaged or added.",
    },
    {
      title: "Where to look next",
      question: whereToRead,
      moral:
        "Ask the question whose answer you can least foresee. On the likeliest cell, all three other suspects would look the same.",
    },
    {
      title: "Beat the advisor",
      given: [
        "Both sensors are noisy again. Pick cells to read. Choose on a hunch first, then show the bits and see whether the sums agree.",
      ],
      toy: searchToy(unread),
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
