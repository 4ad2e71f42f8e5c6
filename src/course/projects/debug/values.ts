/**
 * Writes the arguments of the calls in a debug script as source code. A debug script is a stand-alone Python or
 * JavaScript file that repeats a test case on which a student's code failed.
 *
 * The checker sends arguments as JSON. An object with the field `$` is a `Special`, which stands for something that
 * JSON cannot hold, such as a look-up function (a table) or a random generator. ../calls.ts describes each kind. The
 * code that is written here builds the same values, with the help of small functions that the script defines, its
 * helpers. A `Dialect` writes the syntax of one language: its `atom` is a simple literal, and its `thunk` is a function
 * with no arguments that builds a value. A `CallStep` is one call to the student's code.
 *
 * A logged table notes each look-up, and stops the code after `mostLoggedCalls` of them, as it is then taken to loop.
 */
import { capitalize } from "../../../core/wording.ts";
import type { Language } from "../../../guests/code.ts";
import type { Special } from "../../../guests/services/calls.ts";
import { LIMITS, nameIn } from "../calls.ts";
import type { Dialect, Helper } from "./dialect.ts";
import { around, type Code, group } from "./layout.ts";
import type { CallStep } from "./steps.ts";

export class ValueWriter {
  readonly helpersUsed = new Set<Helper>();
  /** The declarations of stored data, which is sent once and then passed by name. They come before the calls. */
  readonly storedData: Code[] = [];
  /** The name under which the script imports the student's file. */
  readonly module: string;

  private readonly dialect: Dialect;
  private readonly language: Language;
  private readonly takenNames: Set<string>;
  /** For stored data that is used item by item, the variable that holds a list of functions to build the items. */
  private readonly storedLists = new Map<unknown, string>();
  /** For stored data that is used whole, the variable that holds a function to build it. */
  private readonly storedWholes = new Map<unknown, string>();
  /** Stored data can refer to itself, so it is written after the value that first refers to it. */
  private readonly unwritten: (() => void)[] = [];
  /**
   * Counts the values that must be built anew each time. A table that holds any is lazy: it builds an entry on each
   * look-up.
   */
  private freshValues = 0;

  constructor(dialect: Dialect, language: Language, module: string) {
    this.dialect = dialect;
    this.language = language;
    this.module = module;
    const helpers = Object.keys(dialect.helpers).map((name) => nameIn(language, name));
    // The last three are names that the script uses itself.
    this.takenNames = new Set([...dialect.reserved, ...helpers, module, "got", "asked", "time"]);
  }

  /** A name for a variable that no other has. */
  freshName(wanted: string): string {
    const stem = nameIn(this.language, wanted).replace(/\W/g, "_");
    let name = stem;
    for (let number = 2; this.takenNames.has(name); number++) name = `${stem}${number}`;
    this.takenNames.add(name);
    return name;
  }

  /** The name of a helper, which the script then defines. */
  helper(name: Helper): string {
    // A helper brings in those that it calls: "keyOf" turns arguments into a table's key, and "chance" makes a seeded
    // random generator.
    if (/table$/i.test(name)) this.helpersUsed.add("keyOf");
    if (name === "seedRandom" && this.language === "js") this.helpersUsed.add("chance");
    this.helpersUsed.add(name);
    return nameIn(this.language, name);
  }

  /** One of the student's functions or classes, ready to be called. */
  callee(name: string): string {
    const isClass = this.language === "js" && /^[A-Z]/.test(name);
    return `${isClass ? "new " : ""}${this.module}.${nameIn(this.language, name)}`;
  }

  /** The code that builds one argument of a call. */
  argument(data: unknown, step: CallStep): Code {
    const code = this.value(data, step, "");
    for (const write of this.unwritten) write();
    this.unwritten.length = 0;
    return code;
  }

  /** `name` is that of the field that holds the data. */
  private value(data: unknown, step: CallStep, name: string, isInList = false): Code {
    const { dialect } = this;
    if (typeof data !== "object" || data === null) return dialect.atom((data ?? null) as string | null);
    if (Array.isArray(data)) {
      const items = data.map((item) => this.value(item, step, name, true));
      return dialect.list(items, isInList);
    }
    if ("$" in data) return this.special(data as Special, step, name);
    return dialect.record(this.fields(data, step));
  }

  private fields(fields: object, step: CallStep): [string, Code][] {
    return sentEntries(fields).map(([key, part]) => [key, this.value(part, step, key)]);
  }

  private special(special: Special, step: CallStep, name: string): Code {
    const { dialect } = this;
    switch (special.$) {
      case "dictionary":
        return dialect.dictionary(this.fields(special.entries, step));
      case "verbatim":
        return this.verbatim(special.data);
      case "chance":
        this.freshValues++;
        return `${this.helper("chance")}(${dialect.chanceArguments(special.seed)})`;
      case "stored":
        this.freshValues++;
        return this.stored(special, step);
      case "world":
        return this.world(special, step);
      case "table":
        return this.table(special, step, name);
    }
  }

  /** Data that keeps the form that it has in JSON, with lists and dictionaries only. */
  private verbatim(data: unknown): Code {
    if (typeof data !== "object" || data === null) return this.dialect.atom((data ?? null) as string | null);
    if (Array.isArray(data)) return this.dialect.list(data.map((item) => this.verbatim(item)));
    return this.dialect.dictionary(sentEntries(data).map(([key, part]) => [key, this.verbatim(part)]));
  }

  /** An environment for reinforcement learning, with `reset` and `step`. */
  private world({ rules, seed }: Extract<Special, { $: "world" }>, step: CallStep): Code {
    this.helper("loggedTable");
    const random = this.special({ $: "chance", seed }, step, "");
    const maxCalls = step.request.mostLoggedCalls ?? LIMITS.loggedCalls;
    return group(`${this.helper("makeWorld")}(`, [this.verbatim(rules), random, `${maxCalls}`], ")");
  }

  private table({ entries, log }: Extract<Special, { $: "table" }>, step: CallStep, name: string): Code {
    const { dialect } = this;
    const freshBefore = this.freshValues;
    const fields = this.fields(entries, step);
    const isLazy = this.freshValues > freshBefore;
    const dictionary = dialect.dictionary(isLazy ? fields.map(([key, part]) => [key, dialect.thunk(part)]) : fields);
    const table = around(`${this.helper(isLazy ? "lazyTable" : "table")}(`, dictionary, ")");
    // Only a logged table has `log`, which is the text or the number that labels its look-ups.
    if (log === undefined) return table;

    const label = typeof log === "string" ? log : `${nameIn(this.language, name)} #${log}`;
    const maxCalls = step.request.mostLoggedCalls ?? LIMITS.loggedCalls;
    return around(`${this.helper("loggedTable")}(${dialect.atom(label)}, ${maxCalls}, `, table, ")");
  }

  private stored({ name, index }: Extract<Special, { $: "stored" }>, step: CallStep): Code {
    const { dialect } = this;
    const data = step.store[name];
    const variables = index === undefined ? this.storedWholes : this.storedLists;
    if (!variables.has(data)) {
      const variable = this.freshName(`build${capitalize(name)}`);
      variables.set(data, variable);
      const builderOf = (part: unknown): Code => dialect.thunk(this.value(part, step, name));
      this.unwritten.push(() => {
        const builders = index === undefined ? builderOf(data) : group("[", (data as unknown[]).map(builderOf), "]");
        this.storedData.push(dialect.declare(variable, builders));
      });
    }
    return index === undefined ? `${variables.get(data)}()` : `${variables.get(data)}[${index}]()`;
  }
}

/** JSON leaves out a field that is undefined, so the student's code never sees one. */
function sentEntries(fields: object): [string, unknown][] {
  return Object.entries(fields).filter(([, part]) => part !== undefined);
}
