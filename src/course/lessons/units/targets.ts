/**
 * The text and questions of the lesson on where each ghost of the game Four Ghosts aims. A ghost's target is all that
 * makes its personality. The last step is a toy: an interactive figure.
 */
import { type ChasePositions, targetQuestion } from "../questions/targeting.ts";
import { targetingToy } from "../toys/targeting.ts";
import type { Lesson } from "./lesson.ts";

const positions: ChasePositions = {
  player: { x: 5, y: 5, heading: "right" },
  ghosts: {
    Blinky: { x: 3, y: 7, heading: "right" },
    Pinky: { x: 9, y: 1, heading: "left" },
    Inky: { x: 11, y: 9, heading: "down" },
    Clyde: { x: 1, y: 1, heading: "left" },
  },
};

export const targetsLesson: Lesson = {
  // The teaser and the cover are the lesson's line and picture in the list of lessons.
  teaser: "All four steer alike. Their characters are nothing but where they aim.",
  cover: targetingToy({ ...positions, player: { x: 6, y: 5, heading: "up" } }).figure,
  // A step's `moral` is what to learn from its answer, and `given` is the text that introduces a toy.
  steps: [
    {
      title: "Pinky, the ambusher",
      question: targetQuestion(positions, "Pinky"),
      moral:
        "Blinky simply aims at your tile, so he trails you while Pinky cuts you off. Turn to face her at close range, and her target lands behind her.",
    },
    {
      title: "Inky, the flanker",
      question: targetQuestion(positions, "Inky"),
      moral: "Inky’s target is always across the pivot from Blinky. That makes a pincer, though neither has a plan.",
    },
    {
      title: "Clyde, the shy one",
      question: targetQuestion(positions, "Clyde"),
      moral:
        "One tile farther off he would chase you. So he closes in, loses his nerve, retreats, and closes in again.",
    },
    {
      title: "All four at once",
      given: [
        "Take a step, and each ghost takes one too. Pick a tile to jump there. Whose targets swing when you only turn around? Switch a name off to hide its target.",
      ],
      toy: targetingToy(positions),
    },
  ],
  takeaways: [
    "One steering rule and four targets make four personalities.",
    "A target need not be reachable: it only has to pull.",
    "Pinky and Inky go by the way you face, so a feint fools them.",
  ],
  // The game to try afterward. Its link opens Minds, the panel that explains the ghosts' choices.
  game: {
    id: "four-ghosts",
    title: "Four Ghosts",
    params: { minds: "1" },
    tip: "Wiggle left and right with Minds open, and watch Pinky’s and Inky’s targets swing.",
  },
};
