import { DOT, NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { PLAYER } from "../../core/turns.ts";
import { gap } from "../../games/chase/motion.ts";
import type { Move } from "../../games/classroom/moves.ts";
import type { ClassroomObservation } from "../../games/classroom/view.ts";
import type { CreateBot } from "../bot.ts";
import type { ForwardModel } from "../forward-model.ts";
import { type Outlook, prospects, W } from "./prospects.ts";
import { Surroundings } from "./surroundings.ts";
import { bestMove, mazeOf, stepsTo, tileAfter, tileOf } from "./terrain.ts";

type Model = ForwardModel<Move, ClassroomObservation>;

export const expectimax: CreateBot<Move, ClassroomObservation> = (context) => {
  const maze = mazeOf(context);
  const surroundings = new Surroundings(maze);
  let lastScore = 0;
  let idleTurns = 0;
  return {
    act(view, root) {
      idleTurns = view.score > lastScore ? 0 : idleTurns + 1;
      lastScore = view.score;
      const patience = Math.max(0, 1 - idleTurns / W.patience);
      const food = new Uint8Array(maze.food.length);
      for (const dot of view.dots) food[tileOf(maze, dot)] = DOT;
      for (const pellet of view.pellets) food[tileOf(maze, pellet)] = PELLET;
      const outlook: Outlook = { maze, surroundings, food, patience, stepsToDot: stepsTo(maze, view.dots, 0) };
      const near = view.ghosts.map(
        (g) => gap(g.x, view.player.x, maze.width) + gap(g.y, view.player.y, maze.height) <= W.far,
      );
      let pellets = view.pellets.length;
      const pelletWorth = W.pellet * view.ghosts.length * patience;

      function afterMove(model: Model, from: Tile, move: Move, budget: number): number {
        const tile = tileAfter(maze, from, move);
        const eaten = food[tile];
        food[tile] = NO_FOOD;
        if (eaten === PELLET) pellets--;
        const worth = value(model.successor(move), tile, budget);
        if (eaten === PELLET) pellets++;
        food[tile] = eaten;
        return worth;
      }
      function value(model: Model, tile: Tile, budget: number): number {
        const gain = model.score - view.score;
        if (model.status === "lost") return gain - W.death;
        if (model.status === "won") return gain - (pellets ? W.winOff * patience : 0);
        if (model.agent !== PLAYER) {
          const { legal } = model;
          if (legal.length === 1) return value(model.successor(legal[0]), tile, budget);
          const { probabilities } = model;
          if (!near[model.agent - 1] || budget < 0.02)
            return value(model.successor(legal[probabilities.indexOf(Math.max(...probabilities))]), tile, budget);
          let sum = 0;
          for (let i = 0; i < legal.length; i++)
            sum += probabilities[i] * value(model.successor(legal[i]), tile, budget * probabilities[i]);
          return sum;
        }
        if (budget < 1)
          return (
            gain +
            pellets * pelletWorth +
            prospects(outlook, tile, model.snapshot().ghosts, model.dotsLeft < view.dotsLeft)
          );
        const moves = model.legal.filter((move) => move !== "stop");
        let best = Number.NEGATIVE_INFINITY;
        for (const move of moves)
          best = Math.max(best, afterMove(model, tile, move, budget / Math.max(2, moves.length)));
        return best + W.eager * gain;
      }
      return bestMove(view, (move) => afterMove(root, tileOf(maze, view.player), move, W.budget));
    },
  };
};
