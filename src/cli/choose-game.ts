/**
 * Finds the game that a command such as `run` or `trace` names, and checks the maze and options that its flags ask for.
 */
import { defaultMaxTicks } from "../bots/play.ts";
import { findGame } from "../catalog.ts";
import { InputError } from "../core/errors.ts";
import type { Game, Setup } from "../core/game.ts";
import { checkSetup } from "../core/setup.ts";
import type { Match } from "./batch/match.ts";
import { type GameFlags, gameOptions } from "./game-flags.ts";
import { loadMaze } from "./load-maze.ts";

export interface ChosenGame {
  readonly game: Game;
  /** The maze, the options and the seed of the first game that is to be played. */
  readonly setup: Setup;
  /** What all the games have in common, with their limits, as plain data that can be sent to a thread or a process. */
  readonly match: Match;
}

export async function chooseGame(gameId: string, flags: GameFlags, maxTicks?: number): Promise<ChosenGame> {
  const game = findGame(gameId);
  const maze = flags.maze === undefined ? null : await loadMaze(flags.maze, game);
  const setup = checkSetup(game, { maze, options: gameOptions(flags), seed: flags.seed });
  // Beliefs are the probabilities of where hidden ghosts are. Some games give them to a bot with its observation.
  if (flags.beliefs && !game.beliefs?.inObservation) {
    throw new InputError("bad-option", `${game.title} has no beliefs to show or hide.`);
  }
  const hidesBeliefs = flags.beliefs === "hidden";
  const limits = { maxTicks: maxTicks ?? defaultMaxTicks(game, setup.options), moveSeconds: flags.moveTime };
  return { game, setup, match: { gameId: game.id, maze, options: setup.options, hidesBeliefs, ...limits } };
}
