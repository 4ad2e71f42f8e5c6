/** Calls a student's JavaScript, in the same process or worker. Its twin is python/ghostlight/_harness.py. */
import { Random } from "../../core/random.ts";
import { type Fault, LIMITS, type Reply, type Request } from "./calls.ts";

const SHOWN_CHARACTERS = 1000;

type Fields = Record<string, unknown>;

/** Thrown through the student's code, so that its stack names the line. */
export class Stop extends Error {
  readonly code: Fault["code"];

  constructor(code: Fault["code"], detail = "") {
    super(detail);
    this.code = code;
  }
}

export class Harness {
  private readonly lineOf: (error: unknown) => number | undefined;
  private exported: Fields = {};
  private common: unknown[] = [];
  private log: [string | number, string][] = [];
  private printed = "";
  private printedLength = 0;

  constructor(lineOf: (error: unknown) => number | undefined) {
    this.lineOf = lineOf;
  }

  async load(importFile: () => Promise<Fields>): Promise<Reply> {
    try {
      this.exported = await importFile();
      return {};
    } catch (error) {
      return { fault: this.faultOf(error) };
    }
  }

  print(text: string): void {
    this.printed += text.slice(0, SHOWN_CHARACTERS - this.printed.length);
    this.printedLength += text.length;
    if (this.printedLength > LIMITS.printedCharacters) throw new Stop("flood");
  }

  /** As JSON, which is where a value that is not plain data fails. */
  answer({ name, calls, common = [], keepsCommon, explore }: Request): string {
    Object.assign(this, { log: [], printed: "", printedLength: 0 });
    try {
      const solve = this.exported[name];
      if (typeof solve !== "function") throw new Stop("missing");
      if (!keepsCommon) this.common = common.map((part) => this.build(part));
      const values = calls.map((args) => {
        const value = solve(...args.map((part) => this.build(part)), ...this.common);
        return explore ? search(value, explore) : value;
      });
      return JSON.stringify({ values, log: this.log, printed: this.printed }, plain);
    } catch (error) {
      return JSON.stringify({ fault: this.faultOf(error), log: this.log, printed: this.printed });
    }
  }

  private build(data: unknown, name = "A function"): unknown {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map((part) => this.build(part));
    const { $, entries, log, seed } = data as { $?: string; entries: Fields; log?: string; seed: number };
    if ($ === "chance") {
      const random = Random.seeded(seed, "bot");
      return () => random.next();
    }
    if ($ !== "table") {
      return Object.fromEntries(Object.entries($ ? entries : data).map(([key, part]) => [key, this.build(part, key)]));
    }
    return (...args: unknown[]) => {
      const key = args.join();
      if (!Object.hasOwn(entries, key)) throw new Stop("lookup", `${name}(${key.slice(0, 80)})`);
      if (log !== undefined && this.log.push([log, key]) > LIMITS.loggedCalls) throw new Stop("endless");
      return this.build(entries[key]);
    };
  }

  private faultOf(error: unknown): Fault {
    const line = this.lineOf(error);
    if (error instanceof Stop) return { code: error.code, detail: error.message, line };
    return { code: Object(error).message === "Not written yet" ? "unwritten" : "threw", detail: String(error), line };
  }
}

function plain(_: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value].sort();
  if (ArrayBuffer.isView(value)) return [...(value as Float64Array)];
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? `${value}` : value;
}

interface Problem {
  readonly start: unknown;
  isGoal(state: unknown): boolean;
  successors(state: unknown): Iterable<[move: unknown, state: unknown]>;
}

function search(problem: Problem, mostStates: number): { moves: unknown[] | null; states: number } {
  const keyOf = (state: unknown): string => JSON.stringify(state, plain);
  const seen = new Set([keyOf(problem.start)]);
  const queue: [unknown, unknown[]][] = [[problem.start, []]];
  for (const [state, moves] of queue) {
    if (problem.isGoal(state)) return { moves, states: seen.size };
    if (seen.size > mostStates) break;
    for (const [move, next] of problem.successors(state)) {
      if (!seen.has(keyOf(next))) queue.push([next, [...moves, move]]);
      seen.add(keyOf(next));
    }
  }
  return { moves: null, states: seen.size };
}
