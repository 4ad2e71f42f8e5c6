/**
 * Writes a replay (a recorded game) as a URL parameter, and reads it back. The parameter is one line of JSON with the
 * game's setup and result, then the player's inputs in arithmetic coding, all compressed by pack.ts. An input is an
 * action with the tick (step of the game) at which it was taken, and `hash` is that of the last state.
 */
import * as v from "valibot";
import { MAX_REPLAY_INPUTS } from "../core/limits.ts";
import { decodeText, encodeText } from "../core/text.ts";
import { checkFields, withInputs } from "../replay/check.ts";
import { edited, tooLarge, tooNew } from "../replay/refusals.ts";
import type { Replay } from "../replay/replay.ts";
import { linkInApp } from "./address.ts";
import { bitDecoder, encodeBits } from "./arithmetic.ts";
import { inputCoder } from "./inputs.ts";
import { packBytes, unpackBytes } from "./pack.ts";

const VERSION = 1;
const NEWLINE = 10;

/** A link that opens a replay in the app that is served at an address. */
export function replayLink(replay: Replay, app?: string): string {
  return linkInApp(`play/${replay.game}?replay=${replayToParam(replay)}`, app);
}

export function replayToParam(replay: Replay): string {
  const { game, rulesVersion, options, maze, seed, inputs, ticks, result, hash } = replay;
  if (inputs.length > MAX_REPLAY_INPUTS) throw tooLarge("link");
  const actions = [...new Set(inputs.map(({ action }) => action))].sort();
  const indexByAction = new Map(actions.map((action, index) => [action, index]));
  const fields = [game, rulesVersion, options, maze, seed, ticks, result.status, result.score, hash];
  const header = `${JSON.stringify([VERSION, inputs.length, actions, ...fields])}\n`;
  const coded = encodeBits((coder) => {
    const write = inputCoder(coder, actions.length);
    inputs.forEach(({ tick, action }, at) => {
      const ticksSincePrevious = tick - (inputs[at - 1]?.tick ?? -1);
      write([ticksSincePrevious, indexByAction.get(action) as number]);
    });
  });
  return packBytes(encodeText(header), Uint8Array.from(coded));
}

/** Throws an InputError whose code is cut-off, edited, too-large or newer-version. */
export function replayFromParam(param: string): Replay {
  const bytes = unpackBytes(param);
  const headerEnd = bytes.indexOf(NEWLINE);
  const [version, inputCount, actions, ...rest] = readHeader(bytes.subarray(0, headerEnd));
  if (typeof version === "number" && version > VERSION) throw tooNew("link", "replay", version, VERSION);
  if (version !== VERSION || typeof inputCount !== "number" || !v.is(v.array(v.string()), actions)) {
    throw edited("link", "it holds no replay");
  }
  if (inputCount > MAX_REPLAY_INPUTS) throw tooLarge("link");
  const [game, rulesVersion, options, maze, seed, ticks, status, score, hash] = rest;
  const fields = checkFields({ game, rulesVersion, options, maze, seed, ticks, result: { status, score }, hash });

  const read = inputCoder(bitDecoder(bytes.subarray(headerEnd + 1)), actions.length);
  const inputs = [];
  for (let tick = -1; inputs.length < inputCount && tick < fields.ticks; ) {
    const [ticksSincePrevious, index] = read();
    tick += ticksSincePrevious;
    inputs.push({ tick, action: actions[index] ?? "" });
  }
  return withInputs(fields, inputs);
}

function readHeader(bytes: Uint8Array): unknown[] {
  try {
    return [...JSON.parse(decodeText(bytes))];
  } catch {
    return [];
  }
}
