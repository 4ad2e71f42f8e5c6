import { InputError, type Place } from "../core/errors.ts";

/** Parses JSON, or throws an InputError with the place of the fault. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("bad-json", "The file is empty.");
  const fault = faultIn(text);
  if (!fault) return JSON.parse(text);
  const position = fault.position ?? firstStrayCharacter(text);
  throw new InputError("bad-json", `This is not valid JSON: ${fault.cause}.`, placeAt(text, position));
}

function faultIn(text: string): { cause: string; position?: number } | null {
  try {
    JSON.parse(text);
    return null;
  } catch (error) {
    const { message } = error as Error;
    const position = message.startsWith("Unexpected end") ? text.length : / at position (\d+)/.exec(message)?.[1];
    const [cause] = message.split(/(?: in JSON)? at position |, (?:\.\.\.)?"/);
    return { cause, position: position === undefined ? undefined : Number(position) };
  }
}

/** The parser gives no position for an unexpected token, but every text that stops short of it has one. */
function firstStrayCharacter(text: string): number {
  let [sound, broken] = [0, text.length];
  while (broken - sound > 1) {
    const middle = (sound + broken) >> 1;
    const fault = faultIn(text.slice(0, middle));
    if (fault && fault.position === undefined) broken = middle;
    else sound = middle;
  }
  return sound;
}

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{},:]|[^\s"[\]{},:]+/g;

/** Where an item of a list starts, in valid JSON. The list is a field of the outermost object; items count from 1. */
export function placeOfItem(text: string, field: string, item: number): Place | undefined {
  let depth = 0;
  let currentField = "";
  let previous = "";
  let items = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (depth === 1 && token === ":") currentField = JSON.parse(previous).trim().toLowerCase();
    const startsItem = depth === 2 && currentField === field && (previous === "[" || previous === ",");
    if (startsItem && ++items === item) return placeAt(text, index);
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    previous = token;
  }
  return undefined;
}

function placeAt(text: string, index: number): Place {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
