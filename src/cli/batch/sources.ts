/**
 * Reads the flags of `ghostlight run` that name a bot, and chooses where that bot's games are played. A host, also
 * called a referee, plays one bot's games, and the `Match` holds their settings. A bot with a `confinement` runs in the
 * sandbox.
 */
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { BOT_NAMES } from "../../bots/bot.ts";
import { InputError } from "../../core/errors.ts";
import { readTextFile } from "../files.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import { GuestReferee } from "./guest-referee.ts";
import { LocalReferee } from "./local-referee.ts";
import { type BotHost, type BotSource, type Match, opponentIn } from "./match.ts";
import { ThreadReferee } from "./thread-referee.ts";

/**
 * A `ThreadReferee` plays built-in bots on a worker thread. A `GuestReferee` runs the game inside a JavaScript bot's
 * own process, which saves a round trip on each move. A `LocalReferee` runs the game in this process, for any bot.
 */
export function hostFor(match: Match, bot: BotSource): BotHost {
  if (opponentIn(match).kind !== "built-in") return new LocalReferee(match, bot);
  if (bot.kind === "built-in") return new ThreadReferee(match, bot);
  const isUnconfinedJavaScript = bot.kind === "file" && bot.code.language === "js" && !bot.confinement;
  return isUnconfinedJavaScript ? new GuestReferee(match, bot) : new LocalReferee(match, bot);
}

/**
 * Reads the value of `--bot`, or of a flag like it. With `confinement`, it is read as a tournament reads a student's
 * bot.
 */
export async function botNamed(name: string, flag = "--bot", confinement?: Hosting): Promise<BotSource> {
  const builtIn = BOT_NAMES.find((known) => known === name.toLowerCase());
  if (builtIn) return { kind: "built-in", name: builtIn };
  if (confinement) {
    const { readEntryCode } = await import("./entry-code.ts");
    return { kind: "file", name, code: await readEntryCode(name), confinement };
  }
  if (/\.(py|[cm]?[jt]s)$/i.test(name)) {
    await readTextFile(name);
    return { kind: "file", name, code: { language: /\.py$/i.test(name) ? "python" : "js", main: resolve(name) } };
  }
  const advice = existsSync(name) ? `run any other program with ${flag}-command` : `"${name}" is neither`;
  throw new InputError(
    "unknown-bot",
    `${flag} takes a name (${BOT_NAMES.join(", ")}) or a .py, .js, .mjs or .ts file; ${advice}.`,
  );
}

export function botCommand(command: string, flag = "--bot"): BotSource {
  if (command.trim() === "") throw new InputError("unknown-bot", `${flag}-command needs a command to run.`);
  return { kind: "command", name: command };
}
