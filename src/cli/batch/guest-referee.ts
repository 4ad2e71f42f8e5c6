/**
 * The fast way for `ghostlight run` to play a user's JavaScript bot: the game runs beside the bot in a guest (a child
 * process that loads the bot's file), so a move needs no round trip between processes. A referee is the code that runs
 * the games. A match is the game and settings that all the seeds share.
 */
import { serialize } from "node:v8";
import { botErrorOf } from "../../guests/bot.ts";
import { GuestFault } from "../../guests/fault.ts";
import { Guest, GuestClosed } from "../../guests/guest.ts";
import { OWN_FILE_LAUNCHER } from "../guests/launchers.ts";
import { startBot } from "./bot-file.ts";
import { type BotFile, type BotHost, type InputListener, loadSeconds, type Match, type SeedRange } from "./match.ts";
import { botErrorResult } from "./play-match.ts";
import type { RefereeEvent, RefereeQuestion } from "./referee-service.ts";
import { ResultTable } from "./results.ts";

const EXIT_GRACE_MILLISECONDS = 10_000;
/** A position is how far a game has got. If the guest dies, the game's result is made from the last one reported. */
const START_POSITION = { ticks: 0, score: 0 };

/**
 * Has a guest process play whole games with the user's JavaScript file. If the bot crashes it, a new guest plays on.
 */
export class GuestReferee implements BotHost {
  private readonly match: Match;
  private readonly file: BotFile;
  private readonly guest: Guest;

  constructor(match: Match, file: BotFile) {
    this.match = match;
    this.file = file;
    const settings = serialize(match).toString("base64");
    // The service is the work that the guest is to do, and "referee" names the one in referee-service.ts.
    const setup = { code: file.code, service: "referee", settings, loadSeconds: loadSeconds(match) };
    this.guest = new Guest(OWN_FILE_LAUNCHER, setup);
  }

  /** Plays `count` games, from the seed `first` on. `training` tells the bot that they are practice. */
  async play({ first, count, training }: SeedRange, onInput?: InputListener): Promise<ResultTable> {
    const results = ResultTable.blank(first, count);
    let finished = 0;
    let position = START_POSITION;

    function onEvent(event: RefereeEvent): void {
      if (event.type === "input") onInput?.(event.input);
      else if (event.type === "position") position = event;
      else {
        results.write(event.result);
        finished++;
        position = START_POSITION;
      }
    }

    while (finished < count) {
      const seeds = { first: first + finished, count: count - finished, training };
      const question: RefereeQuestion = { seeds, reportsInputs: onInput !== undefined };
      try {
        await startBot(this.guest, this.file, this.match);
        await this.guest.ask(question, { onEvent: (event) => onEvent(event as RefereeEvent) });
      } catch (error) {
        if (error instanceof GuestClosed) break;
        if (!(error instanceof GuestFault)) throw error;
        if (finished === count) break;
        const botError = botErrorOf(error.fault, { seconds: this.match.moveSeconds });
        onEvent({ type: "result", result: botErrorResult(first + finished, position, botError) });
      }
    }
    return results.first(finished);
  }

  close(): void {
    void this.guest.close(EXIT_GRACE_MILLISECONDS);
  }
}
