/**
 * Calls a student's function for the project checker, inside the guest (the process or worker that runs the code). It
 * knows no rule and no answer, as the checker judges all that comes back. A function that the student is given, such as
 * `maze.distance`, arrives as a table of its results by arguments. The calls to a table can be logged, so that the
 * checker sees what the code looked at. python/ghostlight/_guest/calls.py does the same for Python.
 */
import { Random } from "../../core/random.ts";
import { GuestFault } from "../fault.ts";
import type { Exports } from "../inside/modules.ts";
import type { Server, Service } from "../inside/serve.ts";
import { NOTE_FUNCTION, type Variant, valueText } from "./variant.ts";
import { createWorld, type WorldRules } from "./world.ts";

export interface CallRequest {
  /** The name of the student's function, in camel case. */
  readonly name: string;
  /** The arguments of each call. A plain object becomes one with attributes. */
  readonly calls: readonly (readonly unknown[])[];
  /** Arguments that follow those of every call, and are built only once. */
  readonly common?: readonly unknown[];
  /** The common arguments are those of the request before. */
  readonly keepsCommon?: boolean;
  /** The result is a search problem: list its states breadth first, until more than so many have been found. */
  readonly explore?: number;
  /** The problem that is explored also has the method `heuristic`, which is asked about each state. */
  readonly hasHeuristic?: boolean;
  /** The result stays in the guest under this name, as an agent that lives across requests. Its value is null. */
  readonly keep?: string;
  /** `name` is a method of the object that was kept under this name. */
  readonly on?: string;
  /** Data that this request and later ones can pass by name, so that it is sent only once. */
  readonly store?: Readonly<Record<string, unknown>>;
  /** Replaces the limit in `CallSettings`, for this request. */
  readonly mostLoggedCalls?: number;
  /** An edited copy of the student's main file, which a quiz runs. The function is taken from this copy. */
  readonly variant?: Variant;
}

export interface CallSettings {
  /** Code that asks its logged tables more often than this in one request is taken to go on for ever. */
  readonly mostLoggedCalls: number;
}

/** An argument that stands for something that JSON cannot hold. course/projects/calls.ts makes these. */
export type Special =
  /** A function that returns seeded random numbers. */
  | { $: "chance"; seed: number }
  /** Data from a request's `store`, or one item of that data. */
  | { $: "stored"; name: string; index?: number }
  /** Data that is copied as it is, with no special arguments in it. */
  | { $: "verbatim"; data: unknown }
  /** An environment for reinforcement learning, with `reset` and `step`. */
  | { $: "world"; rules: WorldRules; seed: number }
  /** A `dict` in Python, and a plain object here. */
  | { $: "dictionary"; entries: Record<string, unknown> }
  /** A function that looks its arguments up in `entries`. If `log` is given, each call is logged with that label. */
  | { $: "table"; entries: Record<string, unknown>; log?: string | number };

export async function callsService(server: Server, settings: CallSettings): Promise<Service> {
  return new Caller(server, await server.load(), settings);
}

class Caller implements Service {
  readonly replacer = toJsonValue;

  private readonly server: Server;
  private readonly main: Exports;
  private readonly settings: CallSettings;
  private readonly kept = new Map<string, unknown>();
  private readonly stored: Record<string, unknown> = {};
  /** The exports of the main file, or of the present request's variant. */
  private exported: Exports;
  private common: unknown[] = [];
  private log: [string | number, string][] = [];
  private mostLoggedCalls = 0;

  constructor(server: Server, main: Exports, settings: CallSettings) {
    this.server = server;
    this.main = main;
    this.exported = main;
    this.settings = settings;
  }

  async answer(requests: readonly CallRequest[]): Promise<object> {
    this.log = [];
    const values: unknown[][] = [];
    for (const request of requests) {
      this.mostLoggedCalls = request.mostLoggedCalls ?? this.settings.mostLoggedCalls;
      this.exported = request.variant ? await this.loadVariant(request.variant) : this.main;
      values.push(this.call(request));
    }
    return { values: values.flat(), log: this.log };
  }

  /**
   * A variant logs a value by calling the global NOTE_FUNCTION with the number of a watched place in the code, its
   * `site`. Site 0 only counts a step.
   */
  private loadVariant({ source }: Variant): Promise<Exports> {
    Reflect.set(globalThis, NOTE_FUNCTION, (site: number, value: unknown) => {
      this.note(site, site === 0 ? "" : valueText(value));
      return value;
    });
    return this.server.loadVariant(source);
  }

  private call(request: CallRequest): unknown[] {
    const { name, calls, common = [], keepsCommon, explore, hasHeuristic, keep, on, store } = request;
    const studentFunction = this.functionCalled(name, on);
    Object.assign(this.stored, store);
    if (!keepsCommon) this.common = common.map((part) => this.build(part));
    return calls.map((args) => {
      const value = studentFunction(...args.map((part) => this.build(part)), ...this.common);
      if (value instanceof Promise) {
        throw new GuestFault({ code: "misshapen", detail: `${name} returns a promise. It must not be async.` });
      }
      if (keep === undefined) return explore ? listStates(value as Problem, explore, hasHeuristic) : value;
      this.kept.set(keep, value);
      return null;
    });
  }

  /** A class is called as a function is, as in Python. */
  private functionCalled(name: string, on?: string): (...args: unknown[]) => unknown {
    const owner = (on === undefined ? this.exported : this.kept.get(on)) as Exports | undefined;
    const found = owner?.[name];
    if (typeof found !== "function") throw new GuestFault({ code: "missing", detail: name });
    const isClass = /^class\b/.test(Function.prototype.toString.call(found));
    return (...args) => (isClass ? Reflect.construct(found, args) : Reflect.apply(found, owner, args));
  }

  /** Turns JSON into an argument for the student's code. `name` is what an error message calls a table. */
  private build(data: unknown, name = "A function"): unknown {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map((part) => this.build(part));
    return "$" in data ? this.buildSpecial(data as Special, name) : this.buildFields(data);
  }

  private buildSpecial(special: Special, name: string): unknown {
    switch (special.$) {
      case "dictionary":
        return this.buildFields(special.entries);
      case "verbatim":
        return JSON.parse(JSON.stringify(special.data));
      case "stored": {
        const data = this.stored[special.name];
        return this.build(special.index === undefined ? data : (data as unknown[])[special.index], name);
      }
      case "chance":
        return chanceFrom(special.seed);
      case "world":
        return createWorld(special.rules, chanceFrom(special.seed), (what, state) => this.note(what, state));
      case "table":
        return (...args: unknown[]) => this.lookUp(special, name, args.join());
    }
  }

  private lookUp({ entries, log }: Extract<Special, { $: "table" }>, name: string, key: string): unknown {
    if (!Object.hasOwn(entries, key)) throw new GuestFault({ code: "lookup", detail: `${name}(${key.slice(0, 80)})` });
    if (log !== undefined) this.note(log, key);
    return this.build(entries[key]);
  }

  private note(label: string | number, key: string): void {
    this.log.push([label, key]);
    if (this.log.length > this.mostLoggedCalls) throw new GuestFault({ code: "endless" });
  }

  private buildFields(fields: object): object {
    return Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, this.build(part, key)]));
  }
}

function chanceFrom(seed: number): () => number {
  // A seed has a separate stream of numbers for each purpose, and "bot" names one of them.
  const random = Random.seeded(seed, "bot");
  return () => random.next();
}

/** Turns what JSON cannot hold into what it can. */
function toJsonValue(_: string, value: unknown): unknown {
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value].sort();
  if (ArrayBuffer.isView(value)) return [...(value as Float64Array)];
  return typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value)) ? `${value}` : value;
}

interface Problem {
  readonly start: unknown;
  isGoal(state: unknown): boolean;
  successors(state: unknown): Iterable<[move: unknown, state: unknown, cost: unknown]>;
  heuristic(state: unknown): unknown;
}

/** A successor names its state by its place in the list. Goals are not expanded. */
function listStates(problem: Problem, maxStates: number, hasHeuristic = false): { states: object[]; count: number } {
  const found: unknown[] = [];
  const numbers = new Map<string, number>();
  function numberOf(state: unknown): number {
    const key = JSON.stringify(state, toJsonValue);
    if (!numbers.has(key)) numbers.set(key, found.push(state) - 1);
    return numbers.get(key) as number;
  }

  numberOf(problem.start);
  const states: object[] = [];
  for (const state of found) {
    const isGoal = Boolean(problem.isGoal(state));
    if (!isGoal && found.length > maxStates) break;
    const estimate = hasHeuristic ? problem.heuristic(state) : null;
    const steps = isGoal ? [] : problem.successors(state);
    const successors = Array.from(steps, ([move, next, cost]) => [move, numberOf(next), cost]);
    states.push({ isGoal, estimate, successors });
  }
  return { states, count: found.length };
}
