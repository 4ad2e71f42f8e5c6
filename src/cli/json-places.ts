/** Finds the line and column of a fault or an item in JSON text, for error messages. */

import { type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { InputError, type Place } from "../core/errors.ts";

const STRICT = { disallowComments: true };

/** Parses JSON, or throws an InputError with the place of the fault. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new InputError("bad-json", "The file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    const [fault] = parseWithOffsets(text).faults;
    const cause = fault ? `: ${describeFault(fault)}` : "";
    throw new InputError("bad-json", `This is not valid JSON${cause}.`, fault && placeAt(text, fault.offset));
  }
}

/** Where an item of a list starts, in valid JSON. The list is a field of the outermost object; items count from 1. */
export function placeOfItem(text: string, field: string, item: number): Place | undefined {
  const properties = parseWithOffsets(text).root?.children ?? [];
  // The children of a property are its name and its value.
  const property = properties.findLast(({ children }) => String(children?.[0]?.value).trim().toLowerCase() === field);
  const list = property?.children?.[1];
  const node = list?.children?.[item - 1];
  return node && placeAt(text, node.offset);
}

function parseWithOffsets(text: string): { root: ReturnType<typeof parseTree>; faults: ParseError[] } {
  const faults: ParseError[] = [];
  try {
    return { root: parseTree(text, faults, STRICT), faults };
  } catch {
    // The parser recurses, and thousands of open brackets overflow its stack.
    return { root: undefined, faults };
  }
}

/** Turns a code such as CommaExpected into "comma expected". */
function describeFault({ error }: ParseError): string {
  return printParseErrorCode(error)
    .replace(/\B[A-Z]/g, " $&")
    .toLowerCase();
}

function placeAt(text: string, index: number): Place {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
