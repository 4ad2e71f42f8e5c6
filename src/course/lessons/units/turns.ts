/**
 * The text and questions of the first lesson: how Blinky, the red ghost of the game Dot Muncher, picks his way at a
 * junction. `steering` is his measure of distance and his order for ties. A `turnQuestion` asks for the "way" that he
 * takes, or for that step's "score". The last step is a toy: an interactive figure.
 */
import { DOT_MUNCHER_STEERING as steering } from "../../../games/dot-muncher/ghosts.ts";
import { type Junction, steeringRule, turnQuestion } from "../questions/steering.ts";
import { steeringToy } from "../toys/steering.ts";
import type { Lesson } from "./lesson.ts";

const ghost = { x: 5, y: 3, heading: "right" } as const;
/** Here the step with the best score takes the ghost the long way round. */
const misleading: Junction = { steering, ghost, player: { x: 9, y: 1, heading: "right" } };
const playerBelow: Junction = { steering, ghost, player: { x: 8, y: 7, heading: "left" } };
const playerBehind: Junction = { steering, ghost, player: { x: 2, y: 3, heading: "left" } };

const firstQuestion = turnQuestion(misleading, "way");

export const turnsLesson: Lesson = {
  teaser: "Ghosts look cunning, but they do one small sum and never plan.",
  // The list of lessons shows the teaser and this picture.
  cover: steeringToy({ steering, ghost: { x: 3, y: 7, heading: "right" }, player: { x: 7, y: 4, heading: "up" } })
    .figure,
  steps: [
    {
      title: "Trust your gut",
      // The student guesses without the rule, so the rule moves from the facts (`given`) to the worked solution.
      question: {
        ...firstQuestion,
        given: firstQuestion.given.slice(1),
        explanation: [steeringRule(steering), ...firstQuestion.explanation],
      },
      moral:
        "Going up would reach you in 6 steps, and going right takes 10. He cannot tell: he looks one tile ahead and measures straight through walls.",
    },
    {
      title: "Do his sum",
      question: turnQuestion(playerBelow, "score"),
      moral: "He needs no square root: whichever tile has the lowest squared distance is also the nearest.",
    },
    {
      title: "Right behind him",
      question: turnQuestion(playerBehind, "way"),
      moral: "Left would score best, but it is the way back. Just behind a ghost is one of the safest places to be.",
    },
    {
      title: "Lead him astray",
      given: [
        "Pick a tile to stand on, then let Blinky step. Can you find a place that sends him the long way round? One where the two measures disagree?",
      ],
      toy: steeringToy(misleading),
    },
  ],
  takeaways: [
    "A ghost scores only its next tile, by the distance to a target.",
    "It ignores walls and never turns back, so it can take the long way.",
    "Ties have a fixed order, so you can foresee every turn.",
  ],
  // The lesson ends with a link to this game. `minds` opens Minds, the panel that shows the ghosts' arithmetic.
  game: {
    id: "dot-muncher",
    title: "Dot Muncher",
    params: { minds: "1" },
    tip: "Pause just before the red ghost reaches a junction, call its turn, and check yourself in Minds.",
  },
};
