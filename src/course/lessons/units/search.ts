import { frontierToy, HALL, hallAfter, visitsOf } from "../toys/frontier.ts";
import type { Lesson } from "./lesson.ts";

const [deep, broad, guided] = (["Depth first", "Breadth first", "A*"] as const).map(visitsOf);
const lengthOf = (visits: typeof deep): number => visits[visits.length - 1].moves;
const blank = hallAfter("A*", 0);

export const search: Lesson = {
  teaser: "Ghosts never plan. You can, with nothing but a list of places to try next.",
  cover: blank,
  steps: [
    {
      title: "Ripples",
      question: {
        given: [
          "Breadth-first search tries every tile that is one move away, then every tile that is two away, and so on.",
        ],
        figure: blank,
        ask: "After how many moves does the ripple reach the star?",
        expected: { kind: "whole", value: lengthOf(broad) },
        working: [
          `It gets there after ${lengthOf(broad)} moves, and has taken ${broad.length} tiles from its frontier by then.`,
        ],
        solved: hallAfter("Breadth first", broad.length),
      },
      moral: "It has tried every shorter path by then, so the first that it finds is the shortest.",
    },
    {
      title: "A hopeful guess",
      question: {
        given: [
          "A* adds a guess at the moves still needed: the columns plus the rows to the star, as if there were no walls.",
        ],
        figure: blank,
        ask: "What is its guess where you stand?",
        expected: { kind: "whole", value: HALL.estimate(HALL.maze.player) },
        working: [
          `It always takes the tile with the least moves plus guess, and so takes ${guided.length} tiles, not ${broad.length}.`,
        ],
        solved: hallAfter("A*", guided.length),
      },
      moral: "Walls only ever make the way longer. As the guess is never too high, A* still finds the shortest path.",
    },
    {
      title: "Three searches",
      given: [
        `They differ only in which tile they take next. Can you see why depth first needs ${lengthOf(deep)} moves?`,
      ],
      toy: frontierToy("Depth first"),
    },
  ],
  takeaways: [
    "A search keeps a frontier of places that it has found and not yet tried.",
    "The newest first finds some path, and the oldest first the shortest.",
    "A guess that is never too high saves work and costs nothing.",
  ],
  project: { id: "search", tip: "Now write these searches yourself, and watch your own code explore." },
};
