/**
 * The text and questions of the lesson on breadth-first, depth-first and A* search, which leads into the Search
 * programming project.
 */
import { frontierToy, HALL, hallAfter, visitsOf } from "../toys/frontier.ts";
import type { Lesson } from "./lesson.ts";

const [deep, broad, guided] = (["Depth first", "Breadth first", "A*"] as const).map(visitsOf);
const lengthOf = (visits: typeof deep): number => visits[visits.length - 1].moves;
const guess = HALL.estimate(HALL.maze.player);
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
          "A* adds a heuristic, h, which is a guess at the moves still needed. Here it is the columns plus the rows to the star, as if there were no walls.",
          "If g is the moves that led to a tile, A* always takes the tile with the least f = g + h.",
        ],
        figure: blank,
        ask: "What is h where you stand?",
        expected: { kind: "whole", value: guess },
        working: [
          `The star is ${guess} columns and 0 rows away. You have not moved yet, so f = g + h = 0 + ${guess}.`,
          `No tile whose f is over ${lengthOf(guided)} is ever taken, so A* takes ${guided.length} tiles, where breadth first took ${broad.length}.`,
        ],
        solved: hallAfter("A*", guided.length),
      },
      moral:
        "Walls only ever make the way longer, so this heuristic is admissible: it is never too high. That is why A* still finds the shortest path.",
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
    "A* takes the least f = g + h. With an admissible heuristic it saves work, and still finds the shortest path.",
  ],
  project: { id: "search", tip: "Now write these searches yourself, and watch your own code explore." },
};
