/**
 * Loads a bot's code for `ghostlight run --confined`, which plays it in the sandbox. This lets a student try their
 * entry, the bot that they hand in, just as a tournament would read it.
 */
import { InputError } from "../../core/errors.ts";
import { readOneStudent } from "../../course/submissions/class.ts";
import { readCode } from "../../course/submissions/code.ts";
import { BOT_FILE } from "../../course/submissions/wanted.ts";
import type { GuestCode } from "../../guests/code.ts";
import { findGivenFiles } from "../given-files.ts";
import { terminalSafe } from "../output.ts";

/** Reads a bot's file, folder or zip as a tournament reads an entry. */
export async function readEntryCode(path: string): Promise<GuestCode> {
  const [given] = await findGivenFiles([path]);
  const { code, problem } = await readCode(await readOneStudent(given), BOT_FILE);
  if (problem) throw new InputError("unknown-bot", terminalSafe(`${path}: ${problem.message}`));
  return code;
}
