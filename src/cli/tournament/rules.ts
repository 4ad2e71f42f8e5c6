/**
 * Reads and checks the flags of `ghostlight tournament` that say what is played: the game, the mazes, the number of
 * games and the kind of rounds. A mistake is thus reported before any bot is read or any file is written.
 */
import { parse } from "node:path";
import { findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { seatsOf } from "../../core/seats.ts";
import type { Match } from "../batch/match.ts";
import { chooseGame } from "../choose-game.ts";
import { hashOfData } from "../disk-cache.ts";
import type { TournamentFlags } from "./flags.ts";

const DEFAULT_GAMES_HEAD_TO_HEAD = 2;
const DEFAULT_GAMES_ALONE = 10;

export interface TournamentRules {
  readonly game: Game;
  /** One for each maze. A `Match` is a game's settings: its maze, its options and its limits. */
  readonly matches: readonly Match[];
  /** How many seeds are played on each maze. Two opponents play each seed twice, once from each side. */
  readonly seedsPerMaze: number;
  /** The number of Swiss rounds, which a round robin does not have. */
  readonly swissRounds?: number;
  /** How many bots go on to a knockout, if there is one. */
  readonly finalists?: number;
}

export async function readTournamentRules(flags: TournamentFlags): Promise<TournamentRules> {
  const game = findGame(flags.game);
  const { teams } = seatsOf(game);
  if (teams === 1 && (flags.swiss || flags.final)) {
    const flag = flags.swiss ? "--swiss" : "--final";
    throw new InputError("bad-flag", `${game.title} is for one player, so there is nobody for ${flag} to pair.`);
  }

  // The key is a hash of the maze, so a maze that is named twice is played once. The default is the game's own.
  const matches = new Map<string, Match>();
  for (const name of flags.maze ?? [undefined]) {
    const { setup, match } = await chooseGame(game.id, { ...flags, maze: name }, flags.maxTicks);
    // Starting a game refuses a maze that does not suit it.
    game.start(setup);
    const maze = setup.maze && { ...setup.maze, title: setup.maze.title || parse(name ?? "").name };
    matches.set(hashOfData(maze?.rows ?? []), { ...match, maze });
  }

  const games = flags.games ?? (teams > 1 ? DEFAULT_GAMES_HEAD_TO_HEAD : DEFAULT_GAMES_ALONE);
  const seedsPerMaze = Math.ceil(games / teams);
  if (seedsPerMaze * teams > games) {
    console.error(`Warning: each seed is played from both sides, so --games ${games} counts as ${games + 1}.`);
  }
  return { game, matches: [...matches.values()], seedsPerMaze, swissRounds: flags.swiss, finalists: flags.final };
}
