import { InputError, type Place } from "../core/errors.ts";

/** Parses JSON, or throws an InputError with the place of the fault where the parser gives one. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("bad-json", "The file is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, cause, position] = /^(.*?)(?: in JSON| after JSON)?(?: at position (\d+).*| is not valid JSON)?$/s.exec(
      (error as Error).message,
    ) as RegExpExecArray;
    const place = position === undefined ? undefined : placeAt(text, Number(position));
    throw new InputError("bad-json", `This is not valid JSON: ${cause.replace(/\s+/g, " ")}.`, place);
  }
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
