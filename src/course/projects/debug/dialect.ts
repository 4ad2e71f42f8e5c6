/** What a debug script needs to know of its language. */
import type { Code } from "./layout.ts";

/** The small functions that a script defines for itself, if its case needs them. */
export type Helper =
  "keyOf" | "table" | "lazyTable" | "loggedTable" | "chance" | "seedRandom" | "explore" | "makeWorld";

export interface Dialect {
  readonly extension: string;
  /** The command that runs a script. */
  readonly runner: string;
  /** The statement that stops in a debugger. */
  readonly pause: string;
  readonly comment: string;
  readonly indent: string;
  /** What ends a statement. */
  readonly end: string;
  readonly append: string;
  /** Finds code that draws from the language's own random numbers. */
  readonly usesRandom: RegExp;
  /** Names that a script's variables must not take. */
  readonly reserved: readonly string[];
  /** Each helper's text. It goes by the same name in the script, in the language's own spelling. */
  readonly helpers: Readonly<Record<Helper, string>>;
  /** Loads the student's file as `module`. `body` is the rest of the script, which shows what else is needed. */
  imports(file: string, module: string, body: string): string;
  atom(value: string | number | boolean | null): string;
  /** A list inside another is a tuple in Python. */
  list(items: readonly Code[], isInner?: boolean): Code;
  dictionary(entries: readonly (readonly [string, Code])[]): Code;
  record(fields: readonly (readonly [string, Code])[]): Code;
  /** A function of no arguments that gives the value. */
  thunk(value: Code): Code;
  /** A function that counts the calls to logged tables, and a statement that forgets them. */
  readonly loggedCount: string;
  readonly clearLog: string;
  /** What the helpers `chance` and `seedRandom` take, to give the numbers that the guest gives for this seed. */
  chanceArguments(seed: number): string;
  randomArguments(seed: number): string;
  declare(name: string, value: Code): Code;
  repeat(count: number, statement: string): string;
  printText(text: string): string;
  /** Runs a generator that is in the variable `got`, if the guest would. */
  readonly runGenerator?: string;
  /** Prints the variable `got`. */
  readonly printResult: string;
  /** Prints the start of the calls to logged tables. */
  readonly printLog: string;
}
