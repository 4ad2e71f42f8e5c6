/** A replay in a link: one line of JSON, then the coded inputs, all packed. */
import * as v from "valibot";
import { MAX_REPLAY_INPUTS } from "../core/limits.ts";
import { decodeText, encodeText } from "../core/text.ts";
import { checkFields, withInputs } from "../replay/check.ts";
import { edited, tooLarge, tooNew } from "../replay/refusals.ts";
import type { Replay } from "../replay/replay.ts";
import { linkInApp } from "./address.ts";
import { bitDecoder, encodeBits } from "./arithmetic.ts";
import { stepCoder } from "./inputs.ts";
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
  const places = new Map(actions.map((action, place) => [action, place]));
  const fields = [game, rulesVersion, options, maze, seed, ticks, result.status, result.score, hash];
  const header = `${JSON.stringify([VERSION, inputs.length, actions, ...fields])}\n`;
  const coded = encodeBits((coder) => {
    const write = stepCoder(coder, actions.length);
    inputs.forEach(({ tick, action }, at) => {
      const wait = tick - (inputs[at - 1]?.tick ?? -1);
      write([wait, places.get(action) as number]);
    });
  });
  return packBytes(encodeText(header), Uint8Array.from(coded));
}

/** Throws an InputError whose code is cut-off, edited, too-large or newer-version. */
export function replayFromParam(param: string): Replay {
  const bytes = unpackBytes(param);
  const headerEnd = bytes.indexOf(NEWLINE);
  const [version, count, actions, ...rest] = readHeader(bytes.subarray(0, headerEnd));
  if (typeof version === "number" && version > VERSION) throw tooNew("link", "replay", version, VERSION);
  if (version !== VERSION || typeof count !== "number" || !v.is(v.array(v.string()), actions)) {
    throw edited("link", "it holds no replay");
  }
  if (count > MAX_REPLAY_INPUTS) throw tooLarge("link");
  const [game, rulesVersion, options, maze, seed, ticks, status, score, hash] = rest;
  const fields = checkFields({ game, rulesVersion, options, maze, seed, ticks, result: { status, score }, hash });

  const read = stepCoder(bitDecoder(bytes.subarray(headerEnd + 1)), actions.length);
  const inputs = [];
  for (let tick = -1; inputs.length < count && tick < fields.ticks; ) {
    const [wait, place] = read();
    tick += wait;
    inputs.push({ tick, action: actions[place] ?? "" });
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
