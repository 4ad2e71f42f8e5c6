/**
 * Runs an entry (a bot that was handed in) for one game of `ghostlight tournament`. The code runs in a guest, which is
 * a separate process with limits on time and memory, and what it prints is kept as a log.
 */
import type { CreateBot } from "../../bots/bot.ts";
import type { BotError } from "../../bots/bot-error.ts";
import { botErrorOf, guestBot } from "../../guests/bot.ts";
import type { GuestCode } from "../../guests/code.ts";
import { GuestFault } from "../../guests/fault.ts";
import { Guest } from "../../guests/guest.ts";
import { loadSeconds, type Match } from "../batch/match.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import { launcherFor } from "../guests/launchers.ts";

/** This many characters are kept from each end of what an entry prints in a game. */
const LOG_END_CHARACTERS = 4000;
const EXIT_GRACE_MILLISECONDS = 500;

/** Where an entry's code runs, such as in the sandbox, and how much memory it may use. */
export interface EntryConfinement extends Hosting {
  readonly megabytes: number;
}

/** One entry in one game. It has a new guest and a new copy of its files, so nothing carries over between games. */
export class EntryProcess {
  private guest: Guest | undefined;
  private logStart = "";
  private logEnd = "";
  private printedCharacters = 0;

  /**
   * Loads the code, and returns the function that creates its bot. `match` has the game's time limits. Throws a
   * BotError if the entry is at fault, and an InputError if the interpreter or the sandbox is.
   */
  async start(code: GuestCode, match: Match, confinement: EntryConfinement): Promise<CreateBot> {
    const { megabytes } = confinement;
    const launcher = launcherFor(confinement, (text) => this.addToLog(text));
    // The service is the kind of work that a guest does, and "play" is to run a bot.
    const setup = { code, service: "play", loadSeconds: loadSeconds(match), megabytes };
    this.guest = new Guest(launcher, setup);
    await this.guest.start().catch((error: unknown) => {
      throw error instanceof GuestFault ? botErrorOf(error.fault, { seconds: setup.loadSeconds, megabytes }) : error;
    });
    return guestBot(this.guest, code.language, { seconds: match.moveSeconds, megabytes });
  }

  /** Ends the process, and ends the log with the calls that led to the entry's failure, if it had one. */
  async stop(failure?: BotError): Promise<void> {
    await this.guest?.close(EXIT_GRACE_MILLISECONDS);
    if (!failure) return;
    const calls = failure.frames.map(({ file, line }) => `    at ${file}:${line}\n`);
    this.addToLog(`${failure.message}\n${calls.join("")}`);
  }

  get log(): string {
    const leftOut = this.printedCharacters - this.logStart.length - this.logEnd.length;
    return this.logStart + (leftOut > 0 ? `\n[${leftOut} characters left out]\n` : "") + this.logEnd;
  }

  private addToLog(text: string): void {
    const room = LOG_END_CHARACTERS - this.logStart.length;
    this.printedCharacters += text.length;
    this.logStart += text.slice(0, room);
    this.logEnd = (this.logEnd + text.slice(room)).slice(-LOG_END_CHARACTERS);
  }
}
