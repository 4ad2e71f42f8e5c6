/**
 * Starts a user's bot file for `ghostlight run` in its guest, the separate process that runs it, and turns a failure to
 * load into a message that names the file and the place. A match is the game and settings of the run, such as its time
 * limit.
 */
import { InputError } from "../../core/errors.ts";
import { botErrorOf } from "../../guests/bot.ts";
import { GuestFault } from "../../guests/fault.ts";
import type { Guest } from "../../guests/guest.ts";
import { terminalSafe, withFileLocation } from "../output.ts";
import { placeOf } from "./failure.ts";
import { type BotFile, loadSeconds, type Match } from "./match.ts";

/** Loads a bot's file, unless it is loaded. A fault of the file is an InputError with the code bad-bot. */
export async function startBot(guest: Guest, { name }: BotFile, match: Match): Promise<void> {
  try {
    await guest.start();
  } catch (error) {
    if (!(error instanceof GuestFault)) throw error;
    const botError = botErrorOf(error.fault, { seconds: loadSeconds(match) });
    const place = placeOf(botError);
    throw new InputError(
      "bad-bot",
      terminalSafe(withFileLocation(place?.file ?? name, { message: botError.message, place })),
    );
  }
}
