/**
 * What the checker says to a harness, which runs the student's code somewhere else. A harness knows no rule and no
 * answer: all that the code may ask about is sent as tables, and all that comes back is judged here.
 */

export const LANGUAGES = ["python", "js"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LIMITS = { seconds: 5, megabytes: 512, printedCharacters: 2_000_000, loggedCalls: 20_000 } as const;

export interface Request {
  /** Of the student's function, in camel case. */
  readonly name: string;
  /** The arguments of each call. A plain object becomes one with attributes. */
  readonly calls: readonly (readonly unknown[])[];
  /** Arguments that follow those, and are made once. */
  readonly common?: readonly unknown[];
  /** They are those of the request before. */
  readonly keepsCommon?: boolean;
  /** The result is a search problem: search it breadth first, through so many states at most. */
  readonly explore?: number;
}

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

export const FAULT_CODES = [
  "threw",
  "unwritten",
  "missing",
  "lookup",
  "endless",
  "time",
  "memory",
  "flood",
  "exit",
] as const;

export interface Fault {
  readonly code: (typeof FAULT_CODES)[number];
  /** The error's own words or, for a lookup, the table's name and what it was given. */
  readonly detail?: string;
  readonly line?: number;
  readonly whileLoading?: boolean;
}

export interface Reply {
  readonly values?: readonly unknown[];
  readonly log?: readonly (readonly [string | number, string])[];
  readonly fault?: Fault;
  /** The start of what the code printed. */
  readonly printed?: string;
}

/** Someone's file, loaded where it can do no harm. It is loaded again if it has had to be stopped. */
export interface Student {
  readonly file: string;
  readonly language: Language;
  /** The reply is the student's to forge, so it has no known shape. The time is measured outside. */
  ask(request: Request): Promise<{ readonly reply: unknown; readonly seconds: number }>;
}

export function nameIn(language: Language, camelCase: string): string {
  return language === "js" ? camelCase : camelCase.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}
