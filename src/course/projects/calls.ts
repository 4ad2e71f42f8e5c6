/**
 * What the checker sends to a student's code, which runs in a guest with the service `calls`. That guest knows no rule
 * and no answer: all that the code may ask about is sent as tables, and all that comes back is judged here.
 */
import type { Language } from "../../guests/code.ts";
import type { Answer } from "../../guests/guest.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import type { WorldRules } from "../../guests/services/world.ts";

/** Seconds are processor time. Loading has more of them, as importing a package such as numpy is slow. */
export const LIMITS = {
  seconds: 5,
  loadSeconds: 10,
  questionSeconds: 40,
  megabytes: 512,
  printedCharacters: 2_000_000,
  loggedCalls: 20_000,
} as const;

/** A function, by its arguments joined with commas. With `log`, each call is noted as `[log, arguments]`. */
export function table(entries: Iterable<readonly [string | number, unknown]>, log?: string | number): object {
  return { $: "table", entries: Object.fromEntries(entries), log };
}

/** A dictionary in Python. */
export function dictionary(entries: Readonly<Record<string, unknown>>): object {
  return { $: "dictionary", entries };
}

/** A function that gives seeded numbers from 0 up to 1. In Python it is also a `random.Random`. */
export function chance(seed: number): object {
  return { $: "chance", seed };
}

/** Data as JSON has it. In Python, inner lists then stay lists and objects are dictionaries. It is also built faster. */
export function verbatim(data: unknown): object {
  return { $: "verbatim", data };
}

/**
 * Data that a request has sent in its `store`, or one item of it. A table builds only what it is asked for, so tables
 * whose entries are stored items can link positions into a graph, with shared positions and cycles.
 */
export function stored(name: string, index?: number): object {
  return { $: "stored", name, index };
}

/** What the student's code returned to the request that had this name as its `keep`. */
export function kept(name: string): object {
  return { $: "kept", name };
}

/** One of the student's own functions, by its name in camel case. */
export function ownFunction(name: string): object {
  return { $: "function", name };
}

/** A function that says how many calls to logged tables this `ask` has made, so that code can keep to a budget. */
export function loggedCount(): object {
  return { $: "count" };
}

/** An object with `reset()` and `step(action)`. Each call is logged as "reset" or the action, with the new state. */
export function world(rules: WorldRules, seed: number): object {
  return { $: "world", rules, seed };
}

export interface CallResults {
  /** What each call returned. */
  readonly values: readonly unknown[];
  /** The calls to the tables that have a `log`. */
  readonly log: readonly (readonly [string | number, string])[];
}

/** Someone's file, loaded where it can do no harm. It is loaded again if it has had to be stopped. */
export interface Student {
  readonly file: string;
  /** The name of the file on the disk, such as "search (1).py", if it is loaded under another. */
  readonly savedAs?: string;
  readonly language: Language;
  /** The answer is the student's to forge, so it has no known shape. Code that gives none throws a GuestFault. */
  ask(requests: readonly CallRequest[], randomSeed: number, seconds: number): Promise<Answer>;
  /** The paths of all the student's files of code. */
  readonly files?: readonly string[];
  /** The text of one of those files, for a traceback. */
  sourceOf?(file: string): string | undefined;
}

/** The name of a class begins with a capital, and is the same in both languages. */
export function nameIn(language: Language, camelCase: string): string {
  if (language === "js" || /^[A-Z]/.test(camelCase)) return camelCase;
  return camelCase.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
