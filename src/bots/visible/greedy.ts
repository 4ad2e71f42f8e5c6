/** The built-in bot `greedy` for the maze games whose ghosts are in plain sight, such as Dot Muncher and Classroom. */
import type { Move } from "../../games/chase/moves.ts";
import type { CreateBot } from "../bot.ts";
import { bestMove, mazeOf, stepsTo, tileAfter, tileOf, type View } from "./terrain.ts";

const WARY_STEPS = 3;
/** The cost of each step that a ghost is inside WARY_STEPS. It outweighs the step or two that a detour costs. */
const DANGER_COST = 100;

/** Heads for the nearest thing to eat and shies from a close ghost. It looks one step ahead, so it gets cornered. */
export const greedy: CreateBot<Move, View> = (context) => {
  const maze = mazeOf(context);
  return {
    act(view) {
      const prey = view.ghosts.filter(({ mode }) => mode === "frightened");
      const hunters = view.ghosts.filter(({ mode }) => mode !== "frightened" && mode !== "eaten");
      const stepsToFood = stepsTo(maze, [...view.dots, ...view.pellets, ...prey], 0);
      const stepsToHunter = stepsTo(maze, hunters, WARY_STEPS);
      return bestMove(view, (move) => {
        const next = tileAfter(maze, tileOf(maze, view.player), move);
        return -stepsToFood(next) - DANGER_COST * Math.max(0, WARY_STEPS - stepsToHunter(next));
      });
    },
  };
};
