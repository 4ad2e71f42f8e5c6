/**
 * The text and questions of the lesson on Bayes' rule with one sensor. A ghost hides on a small grid, and the sensor's
 * reading is a color that tells its distance. The last step is a toy: an interactive figure.
 *
 * A step's question has the facts (`given`), a `figure`, what to `ask` and the `expected` answer. Once it is answered,
 * the page shows its `explanation`, the figure `solved`, and the step's `moral`. `teaser` and `cover` are the lesson's
 * line and picture in the list of lessons, and `game` links to the game that it explains.
 */
import { type Point, tileAt } from "../../../core/tiles.ts";
import type { Board } from "../../../games/ghost-buster/board.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import type { Belief } from "../../../inference/belief.ts";
import type { WorkedQuestion } from "../question.ts";
import {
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
} from "../questions/bayes.ts";
import { type GhostSearch, ghostSearchToy } from "../toys/ghost-search.ts";
import { type Lesson, nearestGuess } from "./lesson.ts";

const exactGrid = gridBoard("exact");
const noisyGrid = gridBoard("noisy");
const middle = { x: 3, y: 2 };
const orangeReading: ReadingAt = { ...middle, color: "orange" };
const redReading: ReadingAt = { ...middle, color: "red" };

/** The parts of a question that show one update, and the chance that it leaves on a cell. */
function workedUpdate(board: Board, prior: Belief, reading: ReadingAt, cell: Point) {
  const result = bayesUpdate(board, prior, reading);
  const cellIndex = tileAt(board, cell.x, cell.y);
  const shown = { readings: [reading], legend: READINGS_LEGEND };
  const parts: Pick<WorkedQuestion, "figure" | "explanation" | "solved"> = {
    figure: gridFigure(board, {
      ...shown,
      chances: prior.chances,
      legend: `Before the reading is counted. ${GRID_LEGEND}`,
    }),
    explanation: [
      bayesTable(board, prior, reading, (each) => describeDistance(board, reading, each), cell),
      describeDivision(result, cellIndex),
    ],
    solved: gridFigure(board, { ...shown, chances: result.posterior.chances }),
  };
  return { parts, posterior: result.posterior, chance: result.posterior.chances[cellIndex] };
}

const afterExactOrange = workedUpdate(exactGrid, exactGrid.prior, orangeReading, { x: 4, y: 2 });
const afterOneRed = workedUpdate(noisyGrid, noisyGrid.prior, redReading, middle);
const afterTwoReds = workedUpdate(noisyGrid, afterOneRed.posterior, redReading, middle);

/** `sensorCells` are the cells that have been read. `showsGain` would show each cell's expected information gain. */
const toyAtStart: GhostSearch = { sensors: ["color"], seed: 1, sensorCells: [], showsGhost: false, showsGain: false };

export const bayesLesson: Lesson = {
  teaser: "The sensor says “right here”, and it is usually right. Should you believe it?",
  cover: ghostSearchToy({
    ...toyAtStart,
    seed: 7,
    sensorCells: [
      { x: 1, y: 1 },
      { x: 4, y: 3 },
    ],
  }).figure,
  steps: [
    {
      title: "A sensor that never lies",
      question: {
        ...afterExactOrange.parts,
        given: [
          "A ghost hides on one of these 35 cells, 7 across and 5 down, all equally likely. That is your prior.",
          `${COLOR_RULE} In the middle, on (3, 2), it says orange.`,
        ],
        ask: "What is the chance now that the ghost is on (4, 2)?",
        expected: { kind: "chance", value: afterExactOrange.chance },
      },
      moral:
        "Twelve cells fit the reading, so each gets 1/12. That is Bayes’ rule: multiply each prior by the likelihood of the reading, then divide by the total.",
    },
    {
      title: "A sensor that sometimes lies",
      question: {
        ...afterOneRed.parts,
        given: [
          "Start again, with a noisy sensor. It shows the true color 65% of the time.",
          NOISY_COLORS,
          "On (3, 2) it says red: “the ghost is right here”.",
        ],
        ask: "How likely is the ghost to be right there?",
        // The student chooses among these estimates, and the one nearest to the true chance is right.
        expected: nearestGuess(afterOneRed.chance, [0.05, 0.2, 0.45, 0.65]),
      },
      moral:
        "65% is the chance of red given the ghost, not of the ghost given red. A false red is rare, but 34 cells can cause one and only one cell can cause a true one.",
    },
    {
      title: "Ask again",
      question: {
        ...afterTwoReds.parts,
        given: ["The last posterior is your new prior. You read the same cell again, and again it says red."],
        ask: "How likely is the ghost to be there now?",
        expected: nearestGuess(afterTwoReds.chance, [0.2, 0.45, 0.7, 0.95]),
      },
      moral: "Each reading errs on its own, so evidence multiplies. Two weak clues make a strong one.",
    },
    {
      title: "Find one yourself",
      given: ["A ghost is hiding. Pick cells to take noisy readings. How many do you need to get one cell past 80%?"],
      toy: ghostSearchToy(toyAtStart),
    },
  ],
  takeaways: [
    "Posterior = prior × likelihood ÷ the total of those products.",
    "A likelihood is not a posterior: a rare cause stays unlikely after one clue.",
    "Each posterior is the prior for the next reading.",
  ],
  game: {
    id: "ghost-buster",
    title: "Ghost Buster",
    params: { sensors: "color" },
    tip: "The same sensor on 104 cells, and every reading costs a credit. When are you sure enough to bust?",
  },
};
