/**
 * The text and questions of the lesson on local minima: why a ghost that always steps toward its target may never leave
 * its pen, the ghosts' house. The doorstep is the tile just outside the pen's door. The last step is a toy: an
 * interactive figure.
 *
 * A step's question has the facts (`given`), a `figure`, what to `ask` and the `expected` answer. Once it is answered,
 * the page shows its `explanation`, the figure `solved`, and the step's `moral`. `teaser` and `cover` are the lesson's
 * line and picture in the list of lessons, and `game` links to the game that it explains.
 */
import { FOUR_GHOSTS_STEERING } from "../../../games/four-ghosts/ghosts.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import { buildMaze } from "../../../maze/build.ts";
import type { WorkedQuestion } from "../question.ts";
import {
  type AimedScene,
  describeOutcome,
  describePlainPen,
  doorstepOf,
  greedyWalk,
  penFigure,
  plainPen,
  walkTable,
} from "../questions/pen.ts";
import { steeringRule } from "../questions/steering.ts";
import { penToy } from "../toys/pen.ts";
import type { Lesson } from "./lesson.ts";

/** The plain pen is an open room, here with its door in column 5. `start` is the ghost's place. */
const plain = { maze: plainPen(5), start: { x: 4, y: 4, heading: "left" } } as const;
const winding = {
  maze: buildMaze([
    "###########",
    "#        P#",
    "##-########",
    "#        ##",
    "######## ##",
    "#        ##",
    "#        ##",
    "#        ##",
    "###########",
  ]),
  start: { x: 4, y: 6, heading: "left" },
} as const;
const player = { x: 5, y: 7, heading: "left" } as const;

function willHeLeave(scene: AimedScene, given: readonly string[]): WorkedQuestion {
  const walk = greedyWalk(scene.maze, scene.start, scene.target);
  const options = ["within 10 steps", "after a long wander", "never"];
  let value = walk.decisions.length > 10 ? "after a long wander" : "within 10 steps";
  // `repeats` is the earlier step whose tile and heading the ghost has come back to, or null if he got out.
  if (walk.repeats !== null) value = "never";
  return {
    given,
    figure: penFigure(scene),
    ask: "When does he get out?",
    expected: { kind: "choice", options, value },
    explanation: [describeOutcome(walk), { ...walkTable(walk), folded: true }],
    solved: penFigure(scene, walk),
  };
}

export const penLesson: Lesson = {
  teaser: "The door is open and he wants you badly. That is just the trouble.",
  cover: penFigure({ ...plain, player, target: player }),
  steps: [
    {
      title: "Chasing from inside",
      question: willHeLeave({ ...plain, player, target: player }, [
        steeringRule(FOUR_GHOSTS_STEERING),
        `${describePlainPen(plain.maze)} Blinky has moved ${plain.start.heading} onto ${nameCell(plain.start)}, and aims at you. You stand still below the pen, on ${nameCell(player)}.`,
      ]),
      moral:
        "Every way out starts by leading away from you, so it never wins. And he has no memory: the same tile and heading give the same choice, so one repeat proves that he is stuck.",
    },
    {
      title: "Give him another target",
      question: willHeLeave({ ...plain, target: doorstepOf(plain.maze) }, [
        `The same pen, the same ghost and the same rule. But now he aims at ${nameCell(doorstepOf(plain.maze))}, the tile just outside the door.`,
      ]),
      moral:
        "This is the fix that Four Ghosts uses: a ghost aims at the doorstep until it is out, and only then at you.",
    },
    {
      title: "A winding pen",
      question: willHeLeave({ ...winding, target: doorstepOf(winding.maze) }, [
        `He aims at the doorstep again, ${nameCell(doorstepOf(winding.maze))}, in the top left. But he starts in a lower room, on ${nameCell(winding.start)}, and the only way up from it is a gap at its far right, on (8, 4).`,
      ]),
      moral:
        "He is in a local minimum: things must get worse before they get better. Only a search sees that, so in any pen but a game’s own, Ghostlight’s ghosts leave by a shortest path.",
    },
    {
      title: "Get him out",
      given: [
        "Pick any tile as his target, even a wall. Which targets empty the plain pen? Is there one that empties the winding pen?",
      ],
      // The toy is given the pens to choose from, the one to show first, and the first target.
      toy: penToy({ "Plain pen": plain, "Winding pen": winding }, "Plain pen", { x: player.x, y: player.y }),
    },
  ],
  takeaways: [
    "Greedy steering gets stuck wherever the way out first leads away from the target.",
    "With no memory and no chance, one repeated state is a loop for ever.",
    "A better target can mend one pen. A shortest-path search mends them all.",
  ],
  game: {
    id: "four-ghosts",
    title: "Four Ghosts",
    // The link opens the game with Minds, the inspector of the ghosts' thinking, turned on.
    params: { minds: "1" },
    tip: "Watch the start with Minds open: each ghost aims at the doorstep, and switches the moment it is out.",
  },
};
