/**
 * The built-in bot `expert` for the game Classroom. The ghosts there move by chance, so it runs expectimax over the
 * forward model, a copy of the game in which it can try moves.
 *
 * The search has a budget of positions in place of a depth. Each position shares its budget among its moves, a ghost's
 * by their probabilities, and a line of play ends when its share is under one position. So likely lines are followed
 * deep and unlikely ones barely.
 */

import { PLAYER } from "../../core/abilities.ts";
import { DOT, type Maze, NO_FOOD, PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import { gap } from "../../games/chase/motion.ts";
import type { Move } from "../../games/chase/moves.ts";
import type { ClassroomObservation } from "../../games/classroom/view.ts";
import type { CreateBot } from "../bot.ts";
import type { ForwardModel } from "../forward-model.ts";
import { estimateFuturePoints, type SearchContext } from "./prospects.ts";
import { Surroundings } from "./surroundings.ts";
import { bestMove, mazeOf, stepsToNearest, tileAfter, tileOf } from "./terrain.ts";

/**
 * The positions to search for each first move. The budget never counts time, so a seed gives the same game on any
 * machine.
 */
const POSITIONS_PER_MOVE = 130;
/**
 * A line with a smaller budget than this stops branching even between two ghosts' moves, as a crowd of ghosts would
 * multiply it without end.
 */
const MIN_BRANCHING_BUDGET = 0.02;
/** Only this many ghosts, within this many tiles, have all their moves weighed. The rest make their likeliest move. */
const NEAR_GHOSTS = 4;
const NEAR_TILES = 12;
/**
 * The cost of dying, on top of the 500 points that the rules take. It stands for the points that a win and later
 * catches would have brought.
 */
const COST_OF_DYING = 1800;
/** The cost of winning while there is still a pellet to catch ghosts with. */
const COST_OF_EARLY_WIN = 300;
/** Points count a little more for each turn that they are in hand, so that nothing is put off. */
const INTEREST = 0.01;
/** The bot's patience falls from 1 to 0 over this many turns without points. With less, it takes more risks. */
const PATIENCE_TURNS = 150;
/** With more ghosts or tiles than these, each position takes longer to copy, so the budget shrinks in proportion. */
const FULL_BUDGET_GHOSTS = 4;
const FULL_BUDGET_TILES = 8000;
const STEPS_IF_NO_DOT_IN_REACH = 0;

type Model = ForwardModel<Move, ClassroomObservation>;

/**
 * The inherited fields are what `estimateFuturePoints` needs, and they follow the line of play: the `food` on each
 * tile, the `pelletsLeft`, and `dotTick`, the turn on which the line last ate a dot. `surroundings` says where the
 * player or a ghost can soon be.
 */
interface Search extends SearchContext {
  /** What the player sees in the position that the search starts from. */
  readonly start: ClassroomObservation;
  /** For each ghost, whether all of its moves are weighed. */
  readonly isNear: readonly boolean[];
}

export const expectimax: CreateBot<Move, ClassroomObservation> = (context) => {
  const maze = mazeOf(context);
  const surroundings = new Surroundings(maze);
  let lastScore = 0;
  let idleTurns = 0;
  return {
    act(view, model) {
      idleTurns = view.score > lastScore ? 0 : idleTurns + 1;
      lastScore = view.score;
      const patience = Math.max(0, 1 - idleTurns / PATIENCE_TURNS);
      const search = openSearch(maze, surroundings, view, patience);
      // A turn in the model copies the maze's food and the ghosts once for each agent.
      const turnCost =
        Math.max(1, view.ghosts.length / FULL_BUDGET_GHOSTS) * Math.max(1, maze.food.length / FULL_BUDGET_TILES);
      const budget = POSITIONS_PER_MOVE / turnCost;
      return bestMove(view, (move) => valueOfMove(search, model, tileOf(maze, view.player), move, budget));
    },
  };
};

function openSearch(maze: Maze, surroundings: Surroundings, start: ClassroomObservation, patience: number): Search {
  const { player, ghosts, dots, pellets } = start;
  const food = new Uint8Array(maze.food.length);
  for (const dot of dots) food[tileOf(maze, dot)] = DOT;
  for (const pellet of pellets) food[tileOf(maze, pellet)] = PELLET;
  // `gap` is the distance along one axis, through the maze's edge if that is shorter.
  const distances = ghosts.map(({ x, y }) => gap(x, player.x, maze.width) + gap(y, player.y, maze.height));
  const nearest = [...distances.keys()].sort((a, b) => distances[a] - distances[b]).slice(0, NEAR_GHOSTS);
  const isNear = distances.map((distance, ghost) => distance <= NEAR_TILES && nearest.includes(ghost));
  const stepsToDot = stepsToNearest(maze, dots, STEPS_IF_NO_DOT_IN_REACH);
  return { maze, surroundings, food, pelletsLeft: pellets.length, dotTick: null, stepsToDot, patience, start, isNear };
}

/** The points to be expected from the start of the search on, by way of this position. */
function valueOfPosition(search: Search, model: Model, player: Tile, budget: number): number {
  const gained = model.score - search.start.score;
  if (model.status === "lost") return gained - COST_OF_DYING;
  if (model.status === "won") return gained - (search.pelletsLeft > 0 ? COST_OF_EARLY_WIN * search.patience : 0);
  if (model.agent !== PLAYER) return expectedValue(search, model, player, budget);
  if (budget < 1) return gained + estimateFuturePoints(search, player, model.snapshot().ghosts, model.tick);
  // Stopping is weighed only as a first move. It seldom helps, and would take its share of every budget.
  const moves = model.legal.filter((move) => move !== "stop");
  const share = budget / Math.max(2, moves.length);
  let best = moves.length > 0 ? Number.NEGATIVE_INFINITY : gained;
  for (const move of moves) best = Math.max(best, valueOfMove(search, model, player, move, share));
  return best + INTEREST * gained;
}

function valueOfMove(search: Search, model: Model, from: Tile, move: Move, budget: number): number {
  const tile = tileAfter(search.maze, from, move);
  const { pelletsLeft, dotTick } = search;
  const eaten = search.food[tile];
  search.food[tile] = NO_FOOD;
  if (eaten === PELLET) search.pelletsLeft--;
  if (eaten === DOT) search.dotTick = model.tick + 1;
  const result = valueOfPosition(search, model.successor(move), tile, budget);
  search.pelletsLeft = pelletsLeft;
  search.dotTick = dotTick;
  search.food[tile] = eaten;
  return result;
}

/** The value of a position in which a ghost is to move. Agent 0 is the player, and agent i + 1 is ghost i. */
function expectedValue(search: Search, model: Model, player: Tile, budget: number): number {
  const { legal } = model;
  if (legal.length === 1) return valueOfPosition(search, model.successor(legal[0]), player, budget);
  const { probabilities } = model;
  if (budget < MIN_BRANCHING_BUDGET || !search.isNear[model.agent - 1]) {
    const likeliest = legal[probabilities.indexOf(Math.max(...probabilities))];
    return valueOfPosition(search, model.successor(likeliest), player, budget);
  }
  let sum = 0;
  for (let index = 0; index < legal.length; index++) {
    const probability = probabilities[index];
    sum += probability * valueOfPosition(search, model.successor(legal[index]), player, budget * probability);
  }
  return sum;
}
