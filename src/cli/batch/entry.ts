/** Turns the flags of `run` and `trace` into a checked game and its players. */
import { existsSync } from "node:fs";
import { extname } from "node:path";
import { BOT_NAMES } from "../../bots/bot.ts";
import { defaultMaxTicks } from "../../bots/play.ts";
import { InputError } from "../../core/errors.ts";
import type { Game, Setup } from "../../core/game.ts";
import { checkSetup } from "../../core/setup.ts";
import { findGame } from "../../games/registry.ts";
import { readTextFile } from "../files.ts";
import { type GameFlags, gameOptions } from "../game-flags.ts";
import { loadMaze } from "../load-maze.ts";
import { plain } from "../output.ts";
import { CommandPlayer } from "./command-player.ts";
import type { BotSource, Match, Player } from "./player.ts";
import { ThreadPlayer } from "./thread-player.ts";

export interface Entry {
  readonly game: Game;
  /** Of the first game. */
  readonly setup: Setup;
  readonly match: Match;
}

export async function enterGame(gameId: string, flags: GameFlags, maxTicks?: number): Promise<Entry> {
  const game = findGame(gameId);
  const maze = flags.maze === undefined ? null : await loadMaze(flags.maze, game);
  const setup = checkSetup(game, { maze, options: gameOptions(flags), seed: flags.seed });
  const limits = { maxTicks: maxTicks ?? defaultMaxTicks(game), moveSeconds: flags.moveTime };
  return { game, setup, match: { gameId: game.id, maze, options: setup.options, ...limits } };
}

/** The value of a `--bot` flag. */
export async function botNamed(name: string): Promise<BotSource> {
  const builtIn = BOT_NAMES.find((known) => known === name.toLowerCase());
  if (builtIn) return { kind: "built-in", name: builtIn };
  if (/\.[cm]?[jt]s$/i.test(name)) {
    if (/[A-Z]/.test(extname(name))) {
      throw new InputError(
        "unknown-bot",
        plain(`Rename ${name}: Node loads a file only if its extension is in lower case.`),
      );
    }
    await readTextFile(name);
    return { kind: "file", name };
  }
  const advice = existsSync(name) ? "run any other program with --bot-command" : `"${name}" is neither`;
  throw new InputError(
    "unknown-bot",
    `--bot takes a name (${BOT_NAMES.join(", ")}) or a .js, .mjs or .ts file; ${advice}.`,
  );
}

export function botCommand(command: string): BotSource {
  if (command.trim() === "") throw new InputError("unknown-bot", "--bot-command needs a command to run.");
  return { kind: "command", name: command };
}

export function playerFor(match: Match, bot: BotSource): Player {
  return bot.kind === "command" ? new CommandPlayer(match, bot.name) : new ThreadPlayer(match, bot);
}
