/** The flags that say what is played, checked before anything is read or written. */
import { parse } from "node:path";
import { findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { seatsOf } from "../../core/seats.ts";
import type { Match } from "../batch/match.ts";
import { chooseGame } from "../choose-game.ts";
import { keyOf } from "../disk-cache.ts";
import type { TournamentFlags } from "./flags.ts";

const GAMES_PER_PAIRING = 2;
const GAMES_ALONE = 10;

export interface Rules {
  readonly game: Game;
  /** There is one match for each maze. */
  readonly matches: readonly Match[];
  readonly seedsPerMaze: number;
  /** The number of Swiss rounds, which a round robin does not have. */
  readonly swissRounds?: number;
  /** How many entries go on to a knockout, if there is one. */
  readonly finalists?: number;
}

export async function rulesFrom(flags: TournamentFlags): Promise<Rules> {
  const game = findGame(flags.game);
  const { teams } = seatsOf(game);
  if (teams === 1 && (flags.swiss || flags.final)) {
    const flag = flags.swiss ? "--swiss" : "--final";
    throw new InputError("bad-flag", `${game.title} is for one player, so there is nobody for ${flag} to pair.`);
  }

  const matches = new Map<string, Match>();
  for (const name of flags.maze ?? [undefined]) {
    const { setup, match } = await chooseGame(game.id, { ...flags, maze: name }, flags.maxTicks);
    // Starting a game refuses a maze that does not suit it.
    game.start(setup);
    const maze = setup.maze && { ...setup.maze, title: setup.maze.title || parse(name ?? "").name };
    matches.set(keyOf(maze?.rows ?? []), { ...match, maze });
  }

  const games = flags.games ?? (teams > 1 ? GAMES_PER_PAIRING : GAMES_ALONE);
  const seedsPerMaze = Math.ceil(games / teams);
  if (seedsPerMaze * teams > games) {
    console.error(`Warning: each seed is played from both sides, so --games ${games} counts as ${games + 1}.`);
  }
  return { game, matches: [...matches.values()], seedsPerMaze, swissRounds: flags.swiss, finalists: flags.final };
}
