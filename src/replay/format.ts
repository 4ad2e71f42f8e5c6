/**
 * Writes and reads replay files, which store a recorded game as readable JSON. docs/replays.md describes the format. An
 * input is a player's action with its tick (the step of the game), and is written as "120:left".
 */
import * as v from "valibot";
import { InputError } from "../core/errors.ts";
import { MAX_FILE_BYTES } from "../core/limits.ts";
import { checkFields, checkTicks, type ReplayFields, withInputs } from "./check.ts";
import { hashText } from "./hash.ts";
import { cutOff, edited, tooLarge, tooNew } from "./refusals.ts";
import type { Replay } from "./replay.ts";
import type { Input } from "./timeline.ts";

export { openReplay, type Replay, recordReplay } from "./replay.ts";

const FORMAT = "ghostlight-replay";
const VERSION = 1;
const WITHIN_LIMIT = v.pipe(v.string(), v.maxBytes(MAX_FILE_BYTES));

/** Throws an InputError rather than write a file that is too large to read back. */
export function writeReplay(replay: Replay): string {
  checkTicks(replay.ticks);
  const checkLimits = replayLimits();
  for (const input of replay.inputs) checkLimits(input);
  const inputs = replay.inputs.map(writeInput).join(",");
  const body = bodyOf(replay, inputs);
  const file = { format: FORMAT, version: VERSION, ...body, checksum: checksumOf(body) };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  if (!v.is(WITHIN_LIMIT, text)) throw tooLarge("replay");
  return text;
}

/**
 * Returns a function to call with each input of a game as it is played. It throws as soon as no file could hold them
 * all.
 */
export function replayLimits(): (input: Input<string>) => void {
  let length = 0;
  return (input) => {
    checkTicks(input.tick + 1);
    length += writeInput(input).length + 1;
    if (length > MAX_FILE_BYTES) throw tooLarge("replay");
  };
}

/** Throws an InputError whose code is not-a-replay, cut-off, edited, too-large or newer-version. */
export function readReplay(text: string): Replay {
  if (text.length > MAX_FILE_BYTES) throw tooLarge("replay");
  const file = parseFile(text.trim());
  if (file?.format !== FORMAT) throw notAReplay();
  const { version, inputs, checksum } = file;
  if (typeof version === "number" && version > VERSION) throw tooNew("replay", "format", version, VERSION);
  if (version !== VERSION) throw edited("replay", '"version" is missing or wrong');
  const fields = checkFields(file);
  if (typeof inputs !== "string") throw edited("replay", '"inputs" is missing or wrong');
  if (checksum !== checksumOf(bodyOf(fields, inputs))) throw edited("replay");
  return withInputs(fields, inputs === "" ? [] : inputs.split(",").map(readInput));
}

/** The fields of a file that the checksum covers. */
function bodyOf(
  { game, rulesVersion, options, maze, seed, ticks, result, hash }: ReplayFields,
  inputs: string,
): object {
  return { game, rulesVersion, options, maze, seed, inputs, ticks, result, hash };
}

/**
 * The hash of the last state misses an edit that leads to the same end, so the contents are summed too. Keys are
 * sorted, as layout and order are no part of JSON's meaning.
 */
function checksumOf(body: object): string {
  return hashText(JSON.stringify(body, (_key, value) => (value?.constructor === Object ? sortKeys(value) : value)));
}

function sortKeys(object: object): object {
  const entries = Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries);
}

export function writeInput({ tick, action }: Input<string>): string {
  return `${tick}:${action}`;
}

export function readInput(entry: string): Input<string> {
  const [, tick, action] = /^(\d+):(.+)$/.exec(entry) ?? [];
  return { tick: Number(tick), action };
}

function parseFile(text: string): Record<string, unknown> | null {
  try {
    return JSON.parse(text);
  } catch {
    const opening = `{"format":"${FORMAT}"`;
    if (!text.includes(`"${FORMAT}"`) && !opening.startsWith(text.replace(/\s/g, ""))) throw notAReplay();
    // The checksum is written last, so a file that still has it was not cut off.
    throw /"checksum"[^}]{0,40}}/.test(text) ? edited("replay", "it is no longer valid JSON") : cutOff("replay");
  }
}

function notAReplay(): InputError {
  return new InputError("not-a-replay", "This is not a Ghostlight replay.");
}
