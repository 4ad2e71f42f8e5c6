/** Lists the questions of Search, the programming project on path finding, from depth-first search to heuristics. */
import type { Project } from "../question.ts";
import { allDots, dotsHeuristic } from "./all-dots.ts";
import { corners, cornersHeuristic } from "./corners.ts";
import { ghostMove } from "./ghost-move.ts";
import { longRoute } from "./long-route.ts";
import { outwitAtPar } from "./outwit.ts";
import { pathQuestion } from "./paths.ts";

export const search: Project = {
  id: "search",
  title: "Search",
  about: "Find ways through a maze, then the shortest that eats every dot.",
  questions: [
    // Each of these has an id, a title, its points, and the algorithm that the student must write.
    pathQuestion("depth-first", "Depth-first search", 2, "depthFirst"),
    pathQuestion("breadth-first", "Breadth-first search", 2, "breadthFirst"),
    pathQuestion("uniform-cost", "Uniform-cost search", 3, "uniformCost"),
    pathQuestion("a-star", "A* search", 3, "aStar"),
    allDots,
    dotsHeuristic,
    corners,
    cornersHeuristic,
    ghostMove,
    outwitAtPar,
    longRoute,
  ],
};
