/** Describes a bot's failure in a game of `ghostlight run`, as data and as a message. */

import { isAbsolute, relative } from "node:path";
import type { BotError, BotFault } from "../../bots/bot-error.ts";
import { terminalSafe, withFileLocation } from "../output.ts";

/** Why a game ended as `bot-error`: the `error` of a result in `run --json`. */
export interface BotFailure {
  readonly code: BotFault;
  readonly message: string;
  readonly tick: number;
  readonly file?: string;
  readonly line?: number;
}

export function failureOf(error: BotError, tick: number): BotFailure {
  return { code: error.code, message: error.message, tick, ...placeOf(error) };
}

export function describeFailure(seed: number, { message, tick, file, line }: BotFailure): string {
  const sentence = `Seed ${seed}, tick ${tick}: ${message}`;
  return terminalSafe(file && line ? withFileLocation(file, { message: sentence, place: { line } }) : sentence);
}

/** The innermost line of the bot's own code, with its file named from the working folder if it is in there. */
export function placeOf({ frames: [innermost] }: BotError): { file: string; line: number } | undefined {
  if (!innermost || !isAbsolute(innermost.file)) return innermost;
  const relativePath = relative(".", innermost.file);
  return relativePath.startsWith("..") ? innermost : { ...innermost, file: relativePath };
}
