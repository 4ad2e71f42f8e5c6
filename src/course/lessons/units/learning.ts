/**
 * The text and questions of the lesson on value iteration, which leads into the Learning programming project. A sweep
 * updates the value of every tile once. The last step is a toy: an interactive figure.
 *
 * A question states the facts in `given`, shows `figure`, and puts `ask`. Once it is answered, `solved` replaces the
 * figure, and the step's `moral` says what to learn. The `teaser` and the `cover` picture stand for the lesson in the
 * list of lessons.
 */
import { HEADINGS } from "../../../core/directions.ts";
import { tileAt } from "../../../core/tiles.ts";
import { LESSON_DISCOUNT, slipperyMazeWith, valuesFigureAfter, valuesToy } from "../toys/values.ts";
import type { Lesson } from "./lesson.ts";

/** The values have converged after this many sweeps. */
const SWEEPS_TO_CONVERGE = 60;
/** The chance that a step slips to one side, in the second question. */
const SLIP_CHANCE = 0.2;
const NO_SLIP = 0;
// Both mazes have a star, which pays 10, and pits, which cost 10. `valuesFigureAfter` draws the same maze, given a
// chance of slipping, a number of sweeps, and whether to show each tile's best move in place of its value.
const firmMaze = slipperyMazeWith(NO_SLIP);
const slipperyMaze = slipperyMazeWith(SLIP_CHANCE);
const stateTwoStepsFromStar = firmMaze.tiles.indexOf(tileAt(firmMaze.maze, 3, 3));

export const learningLesson: Lesson = {
  teaser: "Say only what is good and bad, and a whole plan spreads out from it.",
  cover: valuesFigureAfter(NO_SLIP, 0),
  steps: [
    {
      title: "Good news spreads",
      question: {
        given: [
          `A tile is worth its best step: that step's reward, plus ${LESSON_DISCOUNT} times the worth of where it lands. One sweep has done that sum on every tile.`,
        ],
        figure: valuesFigureAfter(NO_SLIP, 1),
        ask: "What is (3, 3) worth after a second sweep?",
        expected: { kind: "whole", value: firmMaze.valuesAfter(2, LESSON_DISCOUNT)[stateTwoStepsFromStar] },
        explanation: [`A step to the right earns nothing, and lands on a tile worth 10: 0 + ${LESSON_DISCOUNT} × 10.`],
        solved: valuesFigureAfter(NO_SLIP, 2),
      },
      moral: "Each sweep carries the news one tile farther. The discount makes a near reward better than a far one.",
    },
    {
      title: "A slippery floor",
      question: {
        given: [
          "Now one step in five slips to a side. The star is 4 steps from (1, 3) along the pits, and 8 round the top.",
        ],
        figure: valuesFigureAfter(NO_SLIP, 0),
        ask: "Which way is best from (1, 3)?",
        expected: {
          kind: "choice",
          options: ["up", "right"],
          value:
            HEADINGS[
              slipperyMaze.bestDirection(
                slipperyMaze.start,
                slipperyMaze.valuesAfter(SWEEPS_TO_CONVERGE, LESSON_DISCOUNT),
                LESSON_DISCOUNT,
              )
            ],
        },
        explanation: ["A step is now worth the mean of where it may land. Beside a pit, one step in ten falls in."],
        solved: valuesFigureAfter(SLIP_CHANCE, SWEEPS_TO_CONVERGE, true),
      },
      moral:
        "Nobody told it to be careful. A learner that is not given the chances finds the same values by trying steps.",
    },
    {
      title: "Sweep it yourself",
      given: ["Watch the values settle. How slippery must it be before the plan changes?"],
      toy: valuesToy(NO_SLIP),
    },
  ],
  takeaways: [
    "A value sums up all that can follow, so the best plan needs to look only one step ahead.",
    "The discount says how much waiting costs, and the noise how much risk does.",
    "Q-learning, in the next lesson, does the same sum on one real step at a time.",
  ],
  project: {
    id: "learning",
    tip: "These sweeps are called value iteration. Now write it yourself, in the first question of the project.",
  },
};
