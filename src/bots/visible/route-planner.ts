/**
 * The built-in bot `expert` for the real-time maze games: a beam search over routes. Their ghosts follow rules, so the
 * forward model (a copy of the game in which a bot can try moves) tells almost exactly what a route leads to, and it
 * pays to look far ahead along a few routes. A future is one copy of the game in which a route is played.
 */
import { directionOf, type Heading, headingsIn } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { onwardExits } from "../../games/chase/steering.ts";
import type { CreateBot } from "../bot.ts";
import type { ForwardModel } from "../forward-model.ts";
import { bestMove, mazeOf, stepsToNearest, tileAfter, tileOf, type VisibleObservation } from "./terrain.ts";

/** The size of the search. It counts steps and never time, so a seed gives the same game on any machine. */
export interface BeamSize {
  /** How many tiles long a route grows. */
  readonly depth: number;
  /** How many routes are kept for each first move. */
  readonly width: number;
  /** How often each route is played, for ghosts that move at random. */
  readonly futures: number;
}

/** What a point is worth one step later. Without it the player would put off every dot until tomorrow. */
const DISCOUNT = 0.95;
/** What a life and a cleared maze are worth, in the game's points. */
const LIFE_WORTH = 5000;
const CLEARING_WORTH = 500;
/** This cost leads toward food that lies beyond the end of every route. */
const COST_PER_STEP_TO_FOOD = 0.1;
const STEPS_IF_NO_FOOD_IN_REACH = 0;

type Future = ForwardModel<Heading, VisibleObservation<Heading>>;

interface Route {
  readonly tile: Tile;
  readonly heading: Heading;
  /** Where the route has led so far, in the futures in which the player is neither caught nor done. */
  readonly futures: Future[];
  /** The route's points, discounted and averaged over the futures. */
  readonly points: number;
}

export function routePlanner(size: BeamSize): CreateBot<Heading, VisibleObservation<Heading>> {
  return (context) => {
    const maze = mazeOf(context);
    return {
      act(view, model) {
        const stepsToFood = stepsToNearest(maze, [...view.dots, ...view.pellets], STEPS_IF_NO_FOOD_IN_REACH);
        // A route that has no points yet is ranked by how near it ends to food.
        const worth = ({ points, tile }: Route): number => points || -COST_PER_STEP_TO_FOOD * stepsToFood(tile);
        const futures = Array.from({ length: size.futures }, () => model);
        const here: Route = { tile: tileOf(maze, view.player), heading: view.player.heading, futures, points: 0 };

        // `bestMove` calls this for each legal first move, and picks the one that is worth most.
        return bestMove(view, (first) => {
          let weight = 1 / size.futures;
          let beam = [extend(maze, copyRoute(here), first, weight)];
          for (let length = 1; length < size.depth; length++) {
            weight *= DISCOUNT;
            const longer: Route[] = [];
            for (const route of beam) longer.push(...continuations(maze, route, weight));
            beam = longer.sort((a, b) => worth(b) - worth(a)).slice(0, size.width);
          }
          return worth(beam[0]);
        });
      },
    };
  };
}

/**
 * The routes that are one tile longer. A route turns back only at a dead end. The player still can at any time, as
 * every first move is tried.
 */
function continuations(maze: Maze, route: Route, weight: number): Route[] {
  if (route.futures.length === 0) return [route];
  const ways = headingsIn(onwardExits(maze.exits[route.tile], directionOf(route.heading)));
  // The last way takes over the route's own futures, so a corridor costs no copies.
  return ways.map((way, index) => extend(maze, index < ways.length - 1 ? copyRoute(route) : route, way, weight));
}

function copyRoute({ tile, heading, futures, points }: Route): Route {
  return { tile, heading, futures: futures.map((future) => future.clone()), points };
}

/** Plays one more step in each of the route's futures, in place. */
function extend(maze: Maze, route: Route, heading: Heading, weight: number): Route {
  const futures: Future[] = [];
  let gain = 0;
  for (const future of route.futures) {
    // The player is off the route if it was caught in the same step in which it earned an extra life. `lives` did not
    // change then, so the loss is only noticed here.
    if (!future.legal.includes(heading)) {
      gain -= LIFE_WORTH;
      continue;
    }
    const { score, lives, dotsLeft } = future;
    // In the game Arcade the last dot starts the next level. A snapshot is too slow to take at every step.
    const level = dotsLeft === 1 ? levelOf(future) : undefined;
    future.play(heading);
    gain += future.score - score;
    if (future.lives < lives) gain -= LIFE_WORTH;
    else if (future.status === "won" || (level && levelOf(future) !== level)) gain += CLEARING_WORTH;
    else futures.push(future);
  }
  return { tile: tileAfter(maze, route.tile, heading), heading, futures, points: route.points + weight * gain };
}

function levelOf(future: Future): number | undefined {
  return (future.snapshot() as { level?: number }).level;
}
