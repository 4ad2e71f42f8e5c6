/**
 * Describes how the checker of the programming projects calls a student's code: its limits, and the arguments that it
 * can pass.
 *
 * The code runs in a sandbox, which is called the guest and which receives only JSON. The guest knows no rule and no
 * answer. Most functions here therefore return a placeholder, tagged with `$`, from which the guest builds the real
 * argument in Python or JavaScript (see guests/services/calls.ts).
 */
import type { Language } from "../../guests/code.ts";
import type { Answer } from "../../guests/guest.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import type { WorldRules } from "../../guests/services/world.ts";

/** The most that a student's code may use. All seconds are processor time. */
export const LIMITS = {
  /** The time for one `Student.ask`, which is one round trip to the code. */
  seconds: 5,
  /** Loading the file gets more time, as importing a package such as numpy is slow. */
  loadSeconds: 10,
  /** The time for all the test cases of one question together. */
  questionSeconds: 40,
  megabytes: 512,
  printedCharacters: 2_000_000,
  /** Code that calls logged tables (see `lookupTable`) more often in one request is taken to be in an endless loop. */
  loggedCalls: 20_000,
} as const;

/**
 * Becomes a function that looks its result up in `entries`. The key is the function's arguments, joined with commas. If
 * `log` is given, each call is added to the log under that label.
 */
export function lookupTable(entries: Iterable<readonly [string | number, unknown]>, log?: string | number): object {
  return { $: "table", entries: Object.fromEntries(entries), log };
}

/** Becomes a `dict` in Python, where a plain object would become an object with attributes. */
export function dictionary(entries: Readonly<Record<string, unknown>>): object {
  return { $: "dictionary", entries };
}

/** Becomes a function that returns seeded random numbers from 0 up to 1. In Python it is also a `random.Random`. */
export function seededRandom(seed: number): object {
  return { $: "chance", seed };
}

/** Passes data as JSON has it: in Python, inner lists stay lists and objects are dictionaries. This is also faster. */
export function verbatim(data: unknown): object {
  return { $: "verbatim", data };
}

/**
 * Refers to data that a request has sent in its `store` field, or to one item of it. A table builds only what it is
 * asked for, so tables whose entries are stored items can link game positions into a graph, even one with cycles.
 */
export function storedArgument(name: string, index?: number): object {
  return { $: "stored", name, index };
}

/**
 * Becomes an environment for reinforcement learning, with `reset()` and `step(action)`. `rules` lists its states, its
 * actions and their outcomes. Each call is logged as "reset" or as the action, with the new state.
 */
export function world(rules: WorldRules, seed: number): object {
  return { $: "world", rules, seed };
}

export interface CallResults {
  /** What each call returned. */
  readonly values: readonly unknown[];
  /** The calls to the tables that have a `log`. */
  readonly log: readonly (readonly [label: string | number, joinedArguments: string])[];
}

/** A student's code, loaded in the guest. It is loaded again if it has had to be stopped. */
export interface Student {
  /** The name of the main file. */
  readonly file: string;
  /** The name of the file on the disk, such as "search (1).py", if it is loaded under another. */
  readonly savedAs?: string;
  readonly language: Language;
  /**
   * Makes the requested calls. The code could forge the answer, so its shape must be checked. If the code gives no
   * answer, this throws a GuestFault.
   */
  ask(requests: readonly CallRequest[], randomSeed: number, seconds: number): Promise<Answer>;
  /** The paths of all the student's files of code. */
  readonly files?: readonly string[];
  /** The text of one of those files, for a traceback. */
  sourceOf?(file: string): string | undefined;
}

/**
 * Spells a name as a language does: in snake case for Python. A class's name begins with a capital, and is the same in
 * both.
 */
export function nameIn(language: Language, camelCase: string): string {
  if (language === "js" || /^[A-Z]/.test(camelCase)) return camelCase;
  return camelCase.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
