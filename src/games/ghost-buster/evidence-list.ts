/**
 * Checks the JSON file that `ghostlight infer` reads: a list of evidence about the hidden ghost of the game Ghost
 * Buster. Each entry, or clue, is a sensor reading at a cell or the result of a bust, which is a guess at the ghost's
 * cell.
 */

import { InputError } from "../../core/errors.ts";
import { ARROWS, COLORS, NOISES, type Noise } from "../../inference/sensors.ts";
import { ARROW_NAMES } from "../../inference/wording.ts";
import type { Clue } from "./evidence.ts";
import { STANDARD_RULES } from "./options.ts";

/** The content of a file for `ghostlight infer`, once checked. */
export interface EvidenceList {
  /** Whether the sensors are exact or noisy. */
  readonly noise: Noise;
  readonly clues: readonly Clue[];
  /** The names of the file's top-level fields that mean nothing here. They may be notes, or typing mistakes. */
  readonly ignored: readonly string[];
}

/** A fault in one entry of the list. */
export class EntryError extends InputError {
  /** The entry's number, counting from 1. */
  readonly entry: number;

  constructor(code: string, entry: number, fault: string) {
    super(code, `Evidence entry ${entry}${fault}.`);
    this.entry = entry;
  }
}

const LIST_FIELDS = ["game", "noise", "evidence"];
const ENTRY_FIELDS = ["x", "y", "color", "direction", "bust"];
const BUST_RESULTS = ["miss", "hit"] as const;

/** Names and words count in any letter case, and a field that is null is absent. */
export function checkEvidenceList(value: unknown): EvidenceList {
  const fields = fieldsOf(value);
  const evidence = fields?.get("evidence");
  if (!fields || !Array.isArray(evidence)) {
    throw new InputError("bad-evidence", 'Expected an object with a list called "evidence", as in {"evidence": []}.');
  }
  const game = fields.get("game") ?? "ghost-buster";
  if (!matchWord(["ghost-buster"], game)) {
    throw new InputError("bad-evidence", `"game" is ${describeValue(game)}; it must be ghost-buster.`);
  }
  const noise = matchWord(NOISES, fields.get("noise") ?? "noisy");
  if (!noise) {
    throw new InputError(
      "bad-evidence",
      `"noise" is ${describeValue(fields.get("noise"))}; it must be ${listWithOr(NOISES)}.`,
    );
  }
  const ignored = [...fields.keys()].filter((name) => !LIST_FIELDS.includes(name));
  return { noise, clues: evidence.map((entry, index) => checkEntry(entry, index + 1)), ignored };
}

function checkEntry(value: unknown, entry: number): Clue {
  const fault = (text: string) => new EntryError("bad-evidence", entry, text);
  const fields = fieldsOf(value);
  if (!fields)
    throw fault(` is ${describeValue(value)}; it must be an object such as {"x": 6, "y": 3, "color": "red"}`);
  const unknownField = [...fields.keys()].find((name) => !ENTRY_FIELDS.includes(name));
  if (unknownField !== undefined)
    throw fault(`: ${describeValue(unknownField)} is not one of the fields ${ENTRY_FIELDS.join(", ")}`);
  const wrong = (name: string, wanted: string) =>
    fault(`: "${name}" is ${describeValue(fields.get(name))}; it must be ${wanted}`);

  const coordinate = (name: string, count: number): number => {
    const given = fields.get(name);
    const number = typeof given === "string" && /^\s*\d+\s*$/.test(given) ? Number(given) : given;
    if (typeof number === "number" && Number.isInteger(number) && number >= 0 && number < count) return number;
    throw wrong(name, `a whole number from 0 to ${count - 1}`);
  };
  const word = <Word extends string>(name: string, words: readonly Word[], spelledOut?: Record<Word, string>) => {
    const given = fields.get(name);
    const found = matchWord(words, given) ?? words.find((short) => spelledOut && matchWord([spelledOut[short]], given));
    if (found === undefined && given !== undefined) throw wrong(name, listWithOr(words));
    return found;
  };

  const x = coordinate("x", STANDARD_RULES.width);
  const y = coordinate("y", STANDARD_RULES.height);
  const color = word("color", COLORS);
  const direction = word("direction", ARROWS, ARROW_NAMES);
  const bust = word("bust", BUST_RESULTS);
  if (bust && (color || direction)) throw fault(' has both a "bust" and a reading; give each an entry of its own');
  if (!bust && !color && !direction) throw fault(' needs a "color", a "direction" or a "bust"');
  return bust ? { x, y, bust } : { x, y, color, direction };
}

function fieldsOf(value: unknown): Map<string, unknown> | null {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return null;
  const given = Object.entries(value).filter(([, field]) => field !== null && field !== undefined);
  return new Map(given.map(([name, field]) => [name.trim().toLowerCase(), field]));
}

/** Finds the word that a value spells. "North East", "north-east" and "northeast" are one word. */
function matchWord<Word extends string>(words: readonly Word[], value: unknown): Word | undefined {
  const bare = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");
  const wanted = typeof value === "string" ? bare(value) : null;
  return words.find((word) => bare(word) === wanted);
}

function listWithOr(words: readonly string[]): string {
  return `${words.slice(0, -1).join(", ")} or ${words.at(-1)}`;
}

function describeValue(value: unknown): string {
  if (value === undefined) return "missing";
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
