/** The text and questions of the lesson on Bayes' rule with one sensor, taught on a small Ghost Buster grid. */
import { type Point, tileAt } from "../../../core/tiles.ts";
import type { Board } from "../../../games/ghost-buster/board.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import type { Belief } from "../../../inference/belief.ts";
import type { Question } from "../question.ts";
import {
  bandOf,
  bayesTable,
  believe,
  COLOR_RULE,
  division,
  GRID_LEGEND,
  gridBoard,
  NOISY_COLORS,
  onGrid,
  READINGS_LEGEND,
} from "../questions/bayes.ts";
import { type Search, searchToy } from "../toys/search.ts";
import { type Lesson, roughly } from "./lesson.ts";

const exact = gridBoard("exact");
const noisy = gridBoard("noisy");
const middle = { x: 3, y: 2 };
const orange: ReadingAt = { ...middle, color: "orange" };
const red: ReadingAt = { ...middle, color: "red" };

/** The parts of a question that show one update, and the chance that it leaves on a cell. */
function updating(board: Board, prior: Belief, reading: ReadingAt, cell: Point) {
  const result = believe(board, prior, reading);
  const tile = tileAt(board, cell.x, cell.y);
  const shown = { readings: [reading], legend: READINGS_LEGEND };
  const parts: Pick<Question, "figure" | "working" | "solved"> = {
    figure: onGrid(board, {
      ...shown,
      chances: prior.chances,
      legend: `Before the reading is counted. ${GRID_LEGEND}`,
    }),
    working: [bayesTable(board, prior, reading, (each) => bandOf(board, reading, each), cell), division(result, tile)],
    solved: onGrid(board, { ...shown, chances: result.posterior.chances }),
  };
  return { parts, posterior: result.posterior, chance: result.posterior.chances[tile] };
}

const counting = updating(exact, exact.prior, orange, { x: 4, y: 2 });
const once = updating(noisy, noisy.prior, red, middle);
const twice = updating(noisy, once.posterior, red, middle);

const unread: Search = { sensors: ["color"], seed: 1, spots: [], showsGhost: false, showsGain: false };

export const bayes: Lesson = {
  teaser: "The sensor says “right here”, and it is usually right. Should you believe it?",
  cover: searchToy({
    ...unread,
    seed: 7,
    spots: [
      { x: 1, y: 1 },
      { x: 4, y: 3 },
    ],
  }).figure,
  steps: [
    {
      title: "A sensor that never lies",
      question: {
        ...counting.parts,
        given: [
          "A ghost hides on one of these 35 cells, 7 across and 5 down, all equally likely. That is your prior.",
          `${COLOR_RULE} In the middle, on (3, 2), it says orange.`,
        ],
        ask: "What is the chance now that the ghost is on (4, 2)?",
        expected: { kind: "chance", value: counting.chance },
      },
      moral:
        "Twelve cells fit the reading, so each gets 1/12. That is Bayes’ rule: multiply each prior by the likelihood of the reading, then divide by the total.",
    },
    {
      title: "A sensor that sometimes lies",
      question: {
        ...once.parts,
        given: [
          "Start again, with a noisy sensor. It shows the true color 65% of the time.",
          NOISY_COLORS,
          "On (3, 2) it says red: “the ghost is right here”.",
        ],
        ask: "How likely is the ghost to be right there?",
        expected: roughly(once.chance, [0.05, 0.2, 0.45, 0.65]),
      },
      moral:
        "65% is the chance of red given the ghost, not of the ghost given red. A false red is rare, but 34 cells can cause one and only one cell can cause a true one.",
    },
    {
      title: "Ask again",
      question: {
        ...twice.parts,
        given: ["The last posterior is your new prior. You read the same cell again, and again it says red."],
        ask: "How likely is the ghost to be there now?",
        expected: roughly(twice.chance, [0.2, 0.45, 0.7, 0.95]),
      },
      moral: "Each reading errs on its own, so evidence multiplies. Two weak clues make a strong one.",
    },
    {
      title: "Find one yourself",
      given: ["A ghost is hiding. Pick cells to take noisy readings. How many do you need to get one cell past 80%?"],
      toy: searchToy(unread),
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
