/**
 * Describes the syntax that is needed to write a debug script in one language. A debug script is a stand-alone Python
 * or JavaScript file that repeats a test case on which a student's code failed in the check (the automatic marking).
 * `Code` is a piece of the script that may still be broken into lines.
 */
import type { Code } from "./layout.ts";

/**
 * The small functions that a script defines for itself, if its case needs them. A table is a look-up function that the
 * student's code is given, and `keyOf` turns its arguments into a key. A lazy table builds a value only when asked, and
 * a logged one notes each call. `explore` lists a search problem's states, and `makeWorld` makes a world for an agent.
 */
export type Helper =
  "keyOf" | "table" | "lazyTable" | "loggedTable" | "chance" | "seedRandom" | "explore" | "makeWorld";

export interface Dialect {
  readonly extension: string;
  /** The command that runs a script. */
  readonly runner: string;
  /** The statement that stops in a debugger. */
  readonly pause: string;
  /** What starts a comment. */
  readonly comment: string;
  readonly indent: string;
  /** What ends a statement. */
  readonly end: string;
  /** The name of the method that adds an item to a list. */
  readonly append: string;
  /** Finds code that draws from the language's own random numbers. */
  readonly usesRandom: RegExp;
  /** Names that a script's variables must not take. */
  readonly reserved: readonly string[];
  /** Each helper's text. It goes by the same name in the script, in the language's own spelling. */
  readonly helpers: Readonly<Record<Helper, string>>;
  /** Loads the student's file as `module`. `body` is the rest of the script, which shows what else is needed. */
  imports(file: string, module: string, body: string): string;
  /** A string, number, boolean or null, as a literal. */
  atom(value: string | number | boolean | null): string;
  /** A list inside another is a tuple in Python. */
  list(items: readonly Code[], isInner?: boolean): Code;
  dictionary(entries: readonly (readonly [string, Code])[]): Code;
  /** An object whose fields are read with a dot. */
  record(fields: readonly (readonly [string, Code])[]): Code;
  /** A function of no arguments that gives the value. */
  thunk(value: Code): Code;
  /** A statement that forgets the calls to logged tables. */
  readonly clearLog: string;
  /** The arguments with which the helper `chance` gives the same random numbers as in the check. */
  chanceArguments(seed: number): string;
  /** The arguments with which the helper `seedRandom` seeds the language's own generator as in the check. */
  randomArguments(seed: number): string;
  declare(name: string, value: Code): Code;
  repeat(count: number, statement: string): string;
  printText(text: string): string;
  /**
   * A statement that turns a generator into a list, as the check does. `got` is the script's variable for the result.
   */
  readonly runGenerator?: string;
  /** Prints the variable `got`. */
  readonly printResult: string;
  /** Prints the first few calls to logged tables. */
  readonly printLog: string;
}
