/**
 * The text and questions of the lesson on Q-learning: its update rule, exploration, and off-policy learning. The
 * learner walks in a small maze with three kinds of exit: a star, a dot and pits. A `Learner` has its Q-values, the
 * index of its tile (`state`), a count of its finished `games`, and its `latest` update. The last step is a toy: an
 * interactive figure.
 *
 * A step's question has facts (`given`) and a `figure`. Once the student has answered, `solved` replaces the figure,
 * and the `moral` says what to learn.
 */
import { type Direction, DOWN, RIGHT } from "../../../core/directions.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { ExpectedAnswer, WorkedQuestion } from "../question.ts";
import { describeQUpdate, type QSample, updatedQ } from "../questions/q-update.ts";
import {
  afterGames,
  afterStep,
  LEARNER_MAZE,
  LEARNING_RATE,
  type Learner,
  learnerFigure,
  learnerToy,
  newLearner,
  qTable,
} from "../toys/learner.ts";
import { LESSON_DISCOUNT } from "../toys/values.ts";
import type { Lesson } from "./lesson.ts";

const TRAINING_GAMES = 1000;
/** Values of ε, the chance that the learner moves at random. */
const NEVER_EXPLORES = 0;
const EXPLORES_HALF_THE_TIME = 0.5;
const ALWAYS_EXPLORES = 1;
const LEARNER_SEED = 0;

/** The maze with what has been learned, but without the learner, who would hide the label on its tile. */
function valuesFigure(learner: Learner): ReturnType<typeof learnerFigure> {
  const showsLearner = false;
  return learnerFigure(learner, showsLearner);
}

function afterStepsRight(learner: Learner, count: number): Learner {
  return Array<Direction>(count).fill(RIGHT).reduce(afterStep, learner);
}

/** Asks for the new Q after one more step to the right. */
function stepQuestion(before: Learner, given: string[]): WorkedQuestion {
  const after = afterStep(before, RIGHT);
  const sample = after.latest as QSample;
  return {
    given,
    figure: learnerFigure(before),
    ask: `What is the new Q of going right from ${LEARNER_MAZE.nameOf(LEARNER_MAZE.tiles[before.state])}?`,
    expected: { kind: "number", value: updatedQ(sample) },
    explanation: describeQUpdate(sample),
    solved: valuesFigure(after),
  };
}

/** The answer to which exit the learner reaches if it always takes the move with the highest Q. */
function exitChosenBy(first: Learner): ExpectedAnswer {
  let learner = first;
  while (learner.games === first.games) {
    learner = afterStep(learner, indexOfLargest(learner.q[learner.state]) as Direction);
  }
  const exitsByReward = new Map([
    [1, "the dot"],
    [10, "the star"],
    [-10, "a pit"],
  ]);
  return {
    kind: "choice",
    options: [...exitsByReward.values()],
    value: exitsByReward.get((learner.latest as QSample).reward) as string,
  };
}

const beginner = newLearner(LEARNER_SEED);
const hasFoundTheStar = afterStepsRight(beginner, 4);
const hasFoundTheDot = afterStep(beginner, DOWN);
const greedy = afterGames(hasFoundTheDot, TRAINING_GAMES, NEVER_EXPLORES);
const wanderer = afterGames(beginner, TRAINING_GAMES, ALWAYS_EXPLORES);

export const qLearningLesson: Lesson = {
  teaser: "No map and no rules. Can you find the best way by stumbling about?",
  cover: learnerFigure(beginner),
  steps: [
    {
      title: "A lucky step",
      question: stepQuestion(afterStepsRight(beginner, 3), [
        "This learner has no map. For each move on each tile it keeps a guess, Q, at all the reward that will follow. Every Q starts at 0.",
        `It steps right, and gets 10. One step may be a fluke, so Q moves only a share of the way to that target. The share is the learning rate, here ${LEARNING_RATE}.`,
      ]),
      moral: "Only that one move has learned anything. The three steps that led up to it are still worth 0.",
    },
    {
      title: "A guess learns from a guess",
      question: stepQuestion(afterStepsRight(hasFoundTheStar, 2), [
        "In its second game it comes the same way, and steps right from (3, 3). That step pays nothing.",
        `But a target is the reward plus the discount, ${LESSON_DISCOUNT}, times the highest Q where the step lands. The rate is still ${LEARNING_RATE}.`,
      ]),
      moral:
        "It need not wait for the end of a game. Each time that it passes, the news travels one tile farther back.",
    },
    {
      title: "A bird in the hand",
      question: {
        given: [
          `Another learner starts on (1, 3), and its first step happens to be down, onto the dot. From then on it always takes the move with the highest Q.`,
        ],
        figure: valuesFigure(hasFoundTheDot),
        ask: `Where does it go, ${TRAINING_GAMES} games later?`,
        expected: exitChosenBy(greedy),
        explanation: [
          qTable(greedy, LEARNER_MAZE.start),
          `Going right is really worth ${LESSON_DISCOUNT}³ × 10 = 7.29. But its Q is still 0, as a move that is never tried is never corrected.`,
        ],
        solved: valuesFigure(greedy),
      },
      moral:
        "A learner must explore. An epsilon-greedy one moves at random with the chance ε, and otherwise takes its best move.",
    },
    {
      title: "Learning from a fool",
      question: {
        given: [
          `A third learner has ε = 1, so it moves wholly at random. Nearly all of its ${TRAINING_GAMES} games end on the dot or in a pit. Then it stops exploring, and follows its highest Q.`,
        ],
        figure: learnerFigure(beginner),
        ask: "Where does it go then?",
        expected: exitChosenBy(wanderer),
        explanation: [
          qTable(wanderer, LEARNER_MAZE.start),
          "A target uses the best move of the next tile, and not the move that is really taken there. So a fall into a pit lowers only the Q of the step that fell.",
        ],
        solved: valuesFigure(wanderer),
      },
      moral: "Q-learning is off-policy: it learns the best way to play, even while it plays badly.",
    },
    {
      title: "Train it yourself",
      given: ["Follow a few steps, then play whole games. With which ε does the star’s news reach the start soonest?"],
      toy: learnerToy(beginner, EXPLORES_HALF_THE_TIME),
    },
  ],
  takeaways: [
    "Each step moves one Q toward a target: the reward, plus the discount times the highest Q that comes next.",
    "With enough tries of every move, that finds the values of value iteration with no map at all.",
    "A learner that never explores keeps the first thing that worked.",
  ],
  project: {
    id: "learning",
    tip: "Now write Q-learning yourself, from question 4 of the project on, and train a player of Classroom.",
  },
};
