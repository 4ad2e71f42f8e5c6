/** The built-in bot `greedy` for the maze games whose ghosts are in plain sight, such as Dot Muncher and Classroom. */
import type { Move } from "../../games/chase/moves.ts";
import type { CreateBot } from "../bot.ts";
import { bestMove, mazeOf, stepsToNearest, tileAfter, tileOf, type VisibleObservation } from "./terrain.ts";

/** The bot avoids a dangerous ghost that is fewer steps away than this. */
const WARY_STEPS = 3;
/** The cost of each step that a ghost is inside WARY_STEPS. It outweighs the step or two that a detour costs. */
const DANGER_COST = 100;

/** Heads for the nearest thing to eat and shies from a close ghost. It looks one step ahead, so it gets cornered. */
export const greedy: CreateBot<Move, VisibleObservation> = (context) => {
  const maze = mazeOf(context);
  return {
    act(view) {
      const edibleGhosts = view.ghosts.filter(({ mode }) => mode === "frightened");
      const dangerousGhosts = view.ghosts.filter(({ mode }) => mode !== "frightened" && mode !== "eaten");
      // Each of these gives the steps from a tile. The last argument is the answer when nothing can be reached.
      const stepsToFood = stepsToNearest(maze, [...view.dots, ...view.pellets, ...edibleGhosts], 0);
      const stepsToDanger = stepsToNearest(maze, dangerousGhosts, WARY_STEPS);
      return bestMove(view, (move) => {
        const next = tileAfter(maze, tileOf(maze, view.player), move);
        return -stepsToFood(next) - DANGER_COST * Math.max(0, WARY_STEPS - stepsToDanger(next));
      });
    },
  };
};
