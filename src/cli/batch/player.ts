/**
 * Manages the bot of one side in `ghostlight run`, from game to game. The bot is a built-in one, a user's file that
 * runs in a guest (a child process), or a program in any language. A player is such a managed bot, and the `Match`
 * holds the game's settings and limits.
 */
import type { CreateBot } from "../../bots/bot.ts";
import { findBot } from "../../catalog.ts";
import { guestBot } from "../../guests/bot.ts";
import { Guest } from "../../guests/guest.ts";
import { launcherFor, OWN_FILE_LAUNCHER } from "../guests/launchers.ts";
import { terminalSafe } from "../output.ts";
import { startBot } from "./bot-file.ts";
import type { BotFailure } from "./failure.ts";
import { type BotFile, type BotSource, ENTRY_MEGABYTES, loadSeconds, type Match } from "./match.ts";
import { BotProgram } from "./program-bot.ts";

/** How long a bot's file gets to exit. After a whole run it may have something large to save. */
const EXIT_GRACE_MILLISECONDS = 10_000;

export interface ManagedBot {
  /** The bot for the next game. Throws an InputError if its file cannot be loaded. */
  beforeGame(): Promise<CreateBot>;
  /** `failure` is the player's own failure in the game, if it had one. */
  afterGame(failure?: BotFailure): Promise<void>;
  close(): void;
}

export function playerFor(match: Match, source: BotSource): ManagedBot {
  if (source.kind === "file") return filePlayer(match, source);
  if (source.kind === "command") return programPlayer(match, source.name);
  return { beforeGame: async () => findBot(match.gameId, source.name), afterGame: async () => {}, close() {} };
}

/**
 * A file normally stays loaded for the whole run. With a `confinement` it plays as a tournament's entry does: in the
 * sandbox, with an entry's limit on memory, and started anew for each game.
 */
function filePlayer(match: Match, file: BotFile): ManagedBot {
  const { code, confinement } = file;
  const limits = { seconds: match.moveSeconds, megabytes: confinement && ENTRY_MEGABYTES };
  const launcher = confinement ? launcherFor(confinement, (text) => process.stderr.write(text)) : OWN_FILE_LAUNCHER;
  // The service is the kind of work that the guest does, and "play" is choosing a bot's moves.
  const setup = { code, service: "play", loadSeconds: loadSeconds(match), megabytes: limits.megabytes };
  let guest = new Guest(launcher, setup);
  return {
    async beforeGame() {
      await startBot(guest, file, match);
      return guestBot(guest, code.language, limits);
    },
    async afterGame() {
      if (!confinement) return;
      void guest.close();
      guest = new Guest(launcher, setup);
    },
    close: () => void guest.close(EXIT_GRACE_MILLISECONDS),
  };
}

/** The commands that have been warned about, so that each is warned about once. */
const slowToExit = new Set<string>();

/**
 * A program talks by the bot protocol, over its standard input and output. Under version 1 of the protocol each game
 * has a new process. Under version 2, one process plays all the games.
 */
function programPlayer(match: Match, command: string): ManagedBot {
  let running: BotProgram | null = null;

  /** Closes the program's input, and warns if it then had to be killed because it had not exited ("left") by itself. */
  async function dismiss(): Promise<void> {
    const program = running;
    running = null;
    if (!program || (await program.dismiss()) === "left" || slowToExit.has(command)) return;
    slowToExit.add(command);
    const warning = `Warning: ${command} was still running after its input had closed, so it was killed.`;
    console.error(terminalSafe(`${warning} It should exit at the end of its input.`));
  }

  return {
    async beforeGame() {
      const program = running ?? new BotProgram(command, match.moveSeconds);
      running = program;
      return (context) => program.createBot(context);
    },
    async afterGame(failure) {
      const hasStopped = running?.isDown || failure?.code === "timeout" || failure?.code === "exited";
      if (running?.protocol === 1 || hasStopped) await dismiss();
    },
    close: () => void dismiss(),
  };
}
