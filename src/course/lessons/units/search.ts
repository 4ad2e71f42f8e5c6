/**
 * The text and questions of the lesson on breadth-first, depth-first and A* search, which leads into the Search
 * programming project.
 *
 * A step's question has facts (`given`) and a `figure`. Once the student has answered, `solved` replaces the figure,
 * and the `moral` says what to learn. A toy is an interactive figure.
 */
import { frontierToy, SEARCH_PROBLEM, searchFigureAfter, tileVisitsOf } from "../toys/frontier.ts";
import type { Lesson } from "./lesson.ts";

// Each list has the tiles that one search takes from its frontier, in order. The last is the goal, which is drawn as a
// star, and a tile's `moves` is the length of the path to it.
const depthFirst = tileVisitsOf("Depth first");
const breadthFirst = tileVisitsOf("Breadth first");
const aStar = tileVisitsOf("A*");
const pathLengthOf = (visits: typeof depthFirst): number => visits[visits.length - 1].moves;
const heuristicAtStart = SEARCH_PROBLEM.estimate(SEARCH_PROBLEM.maze.player);
// This is the maze after the search has taken 0 tiles.
const unexploredFigure = searchFigureAfter("A*", 0);

export const searchLesson: Lesson = {
  // `teaser` and `cover` are the lesson's line and picture in the list of lessons.
  teaser: "Ghosts never plan. You can, with nothing but a list of places to try next.",
  cover: unexploredFigure,
  steps: [
    {
      title: "Ripples",
      question: {
        given: [
          "Breadth-first search tries every tile that is one move away, then every tile that is two away, and so on.",
        ],
        figure: unexploredFigure,
        ask: "After how many moves does the ripple reach the star?",
        expected: { kind: "whole", value: pathLengthOf(breadthFirst) },
        explanation: [
          `It gets there after ${pathLengthOf(breadthFirst)} moves, and has taken ${breadthFirst.length} tiles from its frontier by then.`,
        ],
        solved: searchFigureAfter("Breadth first", breadthFirst.length),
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
        figure: unexploredFigure,
        ask: "What is h where you stand?",
        expected: { kind: "whole", value: heuristicAtStart },
        explanation: [
          `The star is ${heuristicAtStart} columns and 0 rows away. You have not moved yet, so f = g + h = 0 + ${heuristicAtStart}.`,
          `No tile whose f is over ${pathLengthOf(aStar)} is ever taken, so A* takes ${aStar.length} tiles, where breadth first took ${breadthFirst.length}.`,
        ],
        solved: searchFigureAfter("A*", aStar.length),
      },
      moral:
        "Walls only ever make the way longer, so this heuristic is admissible: it is never too high. That is why A* still finds the shortest path.",
    },
    {
      title: "Three searches",
      given: [
        `They differ only in which tile they take next. Can you see why depth first needs ${pathLengthOf(depthFirst)} moves?`,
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
