/** The text and questions of the first lesson: how a ghost of Dot Muncher picks its way at a junction. */
import { DOT_MUNCHER_STEERING as steering } from "../../../games/dot-muncher/ghosts.ts";
import { type Junction, steeringRule, turnQuestion } from "../questions/steering.ts";
import { steeringToy } from "../toys/steering.ts";
import type { Lesson } from "./lesson.ts";

const ghost = { x: 5, y: 3, heading: "right" } as const;
const decoy: Junction = { steering, ghost, player: { x: 9, y: 1, heading: "right" } };
const below: Junction = { steering, ghost, player: { x: 8, y: 7, heading: "left" } };
const behind: Junction = { steering, ghost, player: { x: 2, y: 3, heading: "left" } };

const first = turnQuestion(decoy, "way");

export const turns: Lesson = {
  teaser: "Ghosts look cunning, but they do one small sum and never plan.",
  cover: steeringToy({ steering, ghost: { x: 3, y: 7, heading: "right" }, player: { x: 7, y: 4, heading: "up" } })
    .figure,
  steps: [
    {
      title: "Trust your gut",
      // The rule is the reveal here, so it moves from before the prediction to after it.
      question: { ...first, given: first.given.slice(1), working: [steeringRule(steering), ...first.working] },
      moral:
        "Going up would reach you in 6 steps, and going right takes 10. He cannot tell: he looks one tile ahead and measures straight through walls.",
    },
    {
      title: "Do his sum",
      question: turnQuestion(below, "score"),
      moral: "He needs no square root: whichever tile has the lowest squared distance is also the nearest.",
    },
    {
      title: "Right behind him",
      question: turnQuestion(behind, "way"),
      moral: "Left would score best, but it is the way back. Just behind a ghost is one of the safest places to be.",
    },
    {
      title: "Lead him astray",
      given: [
        "Pick a tile to stand on, then let Blinky step. Can you find a place that sends him the long way round? One where the two measures disagree?",
      ],
      toy: steeringToy(decoy),
    },
  ],
  takeaways: [
    "A ghost scores only its next tile, by the distance to a target.",
    "It ignores walls and never turns back, so it can take the long way.",
    "Ties have a fixed order, so you can foresee every turn.",
  ],
  game: {
    id: "dot-muncher",
    title: "Dot Muncher",
    params: { minds: "1" },
    tip: "Pause just before the red ghost reaches a junction, call its turn, and check yourself in Minds.",
  },
};
