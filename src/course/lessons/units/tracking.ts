/**
 * The lesson on tracking a ghost that moves: predict, update, and what is left when the readings stop. Its questions
 * follow one belief, which is a chance for each cell of a corridor. The last step is a toy: an interactive figure.
 *
 * A question states the facts in `given`, shows `figure`, and puts `ask`. Once it is answered, `solved` replaces the
 * figure, and the step's `moral` says what to learn. The `teaser` and the `cover` picture stand for the lesson in the
 * list of lessons.
 */
import { indexOfLargest } from "../../../inference/distribution.ts";
import { NOISY_COLORS } from "../questions/bayes.ts";
import {
  afterDrift,
  afterReading,
  CORRIDOR,
  corridorFigure,
  type Drift,
  driftRule,
  driftTable,
  explainReading,
} from "../questions/corridor.ts";
import { type TrackingState, trackingToy } from "../toys/tracking.ts";
import { type Lesson, nearestGuess } from "./lesson.ts";

/** The ghost's chances of stepping left, staying and stepping right. */
const drift: Drift = [0.2, 0.2, 0.6];
const whenSeen = [0, 1, 0, 0, 0];
const afterOneTurn = afterDrift(whenSeen, drift);
const afterTwoTurns = afterDrift(afterOneTurn, drift);
const reading = { x: 0, y: 0, color: "yellow" } as const;
const updated = afterReading(afterTwoTurns, reading);
const after49BlindTurns = Array.from({ length: 49 }).reduce<number[]>((belief) => afterDrift(belief, drift), updated);
const settled = afterDrift(after49BlindTurns, drift);
const longRunChoices = ["spread evenly", ...CORRIDOR.cells.slice(-2).map(({ x }) => `mostly on cell ${x}`)];

/** With `knowsMinds`, the toy shows the filter that knows how ghosts steer, and not the one for a random walk. */
const toyAtStart: TrackingState = { seed: 7, steps: [], knowsMinds: true, showsGhost: false };

export const trackingLesson: Lesson = {
  teaser: "Time blurs what you know and readings sharpen it. A filter does both, turn by turn.",
  cover: trackingToy({ ...toyAtStart, steps: ["move", "move", "move", "read", "move"] }).figure,
  steps: [
    {
      title: "Predict",
      question: {
        given: [
          driftRule(drift),
          "You saw it on cell 1, then the lights went out. The board shows where it may be one turn later: on cell 0 or 1 with 0.2 each, or on cell 2 with 0.6.",
        ],
        figure: corridorFigure(afterOneTurn),
        ask: "What is the chance that it is on cell 2 after one more turn?",
        expected: { kind: "chance", value: afterTwoTurns[2] },
        // The last argument is the cell whose row is highlighted.
        explanation: [driftTable("Predict one turn", afterOneTurn, drift, 2)],
        solved: corridorFigure(afterTwoTurns),
      },
      moral: "To predict, add up every way into a cell. You learn nothing by it, and the belief spreads out.",
    },
    {
      title: "Update",
      question: {
        given: ["Cell 3 leads, with 36%. Now a noisy sensor on cell 0 says yellow.", NOISY_COLORS],
        figure: corridorFigure(afterTwoTurns, reading),
        ask: "How likely is cell 3 after this reading?",
        // The student chooses among these estimates, and the one that is nearest to the true chance is right.
        expected: nearestGuess(updated[3], [0.25, 0.35, 0.65, 0.95]),
        explanation: explainReading(afterTwoTurns, reading, 3),
        solved: corridorFigure(updated, reading),
      },
      moral:
        "This is plain Bayes’ rule, with the prediction as its prior. Predict, update, and again: that is the forward algorithm.",
    },
    {
      title: "Stop looking",
      question: {
        given: [driftRule(drift), "You are fairly sure of cell 3. Then the sensor breaks, and 50 turns pass."],
        figure: corridorFigure(updated),
        ask: "What do you believe now?",
        expected: { kind: "choice", options: longRunChoices, value: `mostly on cell ${indexOfLargest(settled)}` },
        explanation: [
          driftTable("The 50th turn changes next to nothing", after49BlindTurns, drift, indexOfLargest(settled)),
        ],
        solved: corridorFigure(settled),
      },
      moral:
        "Old evidence fades, until only the ghost’s habits are left. So knowing how it moves is worth as much as a sensor.",
    },
    {
      title: "In the dark",
      given: [
        "A ghost with a secret personality roams this maze, and here it cannot hurt you. Move and read by turns. Then compare a filter that knows how ghosts steer with one that expects a random walk.",
      ],
      toy: trackingToy(toyAtStart),
    },
  ],
  takeaways: [
    "Predict: move the belief as the ghost would move.",
    "Update: multiply by the reading’s likelihood, and divide by the total.",
    "The better your model of its motion, the less you need from your sensors.",
  ],
  game: {
    id: "hunt",
    title: "Hunt",
    tip: "Four unseen ghosts, each with this very filter on its trail. Bust them before they find you.",
  },
};
