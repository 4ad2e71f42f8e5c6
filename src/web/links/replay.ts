/**
 * A replay in a link: one line of JSON, then a number for each input, all packed. The number holds the ticks since the
 * input before and how far along the list of actions the new one is from it, so that most inputs take one byte and
 * "straight on, one tile later" is always the same byte.
 */
import * as v from "valibot";
import { checkFields, withInputs } from "../../replay/check.ts";
import { edited, tooNew } from "../../replay/refusals.ts";
import type { Replay } from "../../replay/replay.ts";
import { packBytes, unpackBytes } from "./pack.ts";

const VERSION = 1;
const NEWLINE = 10;
/** Numbers are written seven bits to a byte, lowest first; the eighth bit says that more follow. */
const MORE = 128;

export function replayToParam(replay: Replay): string {
  const { game, rulesVersion, options, maze, seed, inputs, ticks, result, hash } = replay;
  const actions = [...new Set(inputs.map(({ action }) => action))];
  const header = [VERSION, game, rulesVersion, options, maze, seed, ticks, result.status, result.score, hash, actions];
  const bytes = [...new TextEncoder().encode(JSON.stringify(header)), NEWLINE];
  let lastTick = -1;
  let lastIndex = 0;
  for (const { tick, action } of inputs) {
    const index = actions.indexOf(action);
    let number = (tick - lastTick - 1) * actions.length + ((index - lastIndex + actions.length) % actions.length);
    for (; number >= MORE; number = Math.floor(number / MORE)) bytes.push(MORE + (number % MORE));
    bytes.push(number);
    lastTick = tick;
    lastIndex = index;
  }
  return packBytes(Uint8Array.from(bytes));
}

/** Throws an InputError whose code is cut-off, edited, too-large or newer-version. */
export function replayFromParam(param: string): Replay {
  const bytes = unpackBytes(param);
  const headerEnd = bytes.indexOf(NEWLINE);
  const header = readHeader(bytes.subarray(0, headerEnd));
  const [version, game, rulesVersion, options, maze, seed, ticks, status, score, hash, actions] = header;
  if (typeof version === "number" && version > VERSION) throw tooNew("link", "replay", version, VERSION);
  if (version !== VERSION || !v.is(v.array(v.string()), actions)) throw edited("link", "it holds no replay");
  const fields = checkFields({ game, rulesVersion, options, maze, seed, ticks, result: { status, score }, hash });
  return withInputs(fields, readInputs(bytes.subarray(headerEnd + 1), actions));
}

function readHeader(bytes: Uint8Array): unknown[] {
  try {
    return [...JSON.parse(new TextDecoder().decode(bytes))];
  } catch {
    return [];
  }
}

function readInputs(bytes: Uint8Array, actions: readonly string[]): Replay["inputs"] {
  const inputs = [];
  let tick = -1;
  let index = 0;
  for (let at = 0; at < bytes.length; at++) {
    let number = 0;
    let weight = 1;
    for (; bytes[at] >= MORE; weight *= MORE) number += (bytes[at++] - MORE) * weight;
    number += bytes[at] * weight;
    tick += Math.floor(number / actions.length) + 1;
    index = (index + number) % actions.length;
    inputs.push({ tick, action: actions[index] });
  }
  return inputs;
}
