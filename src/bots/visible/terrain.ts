/**
 * Helps the built-in bots to find their way in a maze and to pick a move. It is written for the games whose ghosts are
 * in plain sight, such as Dot Muncher and Classroom.
 */
import { directionOf } from "../../core/directions.ts";
import type { Observation } from "../../core/game.ts";
import { type Maze, neighbor, PLAYER_FLOOR } from "../../core/maze.ts";
import { type Point, type Tile, tileAt } from "../../core/tiles.ts";
import type { ChaseSnapshot, FoodLeft } from "../../games/chase/chase.ts";
import type { Move } from "../../games/chase/moves.ts";
import { buildMaze } from "../../maze/build.ts";
import { distancesFrom, UNREACHED } from "../../maze/paths.ts";
import type { BotContext, Verdict } from "../bot.ts";
import { chooseBest } from "../choose.ts";

/** What a bot is shown in each of these games: the player, the ghosts, the food and the legal moves. */
export interface VisibleObservation<Action extends Move = Move> extends ChaseSnapshot, FoodLeft, Observation<Action> {}

export function mazeOf({ maze }: BotContext): Maze {
  return buildMaze(maze?.rows ?? []);
}

/** The tile that is nearest to a point. A point that is part-way through a tunnel wraps to the maze's other edge. */
export function tileOf(maze: Maze, { x, y }: Point): Tile {
  const { width, height } = maze;
  return tileAt(maze, (Math.round(x) + width) % width, (Math.round(y) + height) % height);
}

export function tileAfter(maze: Maze, tile: Tile, move: Move): Tile {
  return move === "stop" ? tile : neighbor(maze, tile, directionOf(move));
}

/** The player's steps from any tile to the nearest of some places. With none in reach, it is `otherwise`. */
export function stepsToNearest(maze: Maze, places: readonly Point[], otherwise: number): (from: Tile) => number {
  const isWalkable = (tile: Tile): boolean => maze.zones[tile] === PLAYER_FLOOR;
  const steps = distancesFrom(maze, places.map((place) => tileOf(maze, place)).filter(isWalkable), isWalkable);
  return (from) => (steps[from] === UNREACHED ? otherwise : steps[from]);
}

/** The best move, with the value of each. A tie goes to straight on, which keeps the player from dithering. */
export function bestMove<Action extends Move>(
  { legal, player }: VisibleObservation<Action>,
  worth: (move: Action) => number,
): Verdict<Action> {
  return chooseBest(legal, worth, (tied) => tied.find((move) => move === player.heading) ?? tied[0]);
}
