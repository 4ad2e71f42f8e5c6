/**
 * The service `calls`: it calls a student's function on data and tables. It knows no rule and no answer, as all that
 * comes back is judged by the host. Its twin is python/ghostlight/_guest/calls.py.
 */
import { Random } from "../../core/random.ts";
import { GuestFault } from "../fault.ts";
import type { Exports } from "../inside/modules.ts";
import type { Server, Service } from "../inside/serve.ts";

export interface CallRequest {
  /** The name of the student's function, in camel case. */
  readonly name: string;
  /** The arguments of each call. A plain object becomes one with attributes. */
  readonly calls: readonly (readonly unknown[])[];
  /** Arguments that follow those of every call, and are built only once. */
  readonly common?: readonly unknown[];
  /** The common arguments are those of the request before. */
  readonly keepsCommon?: boolean;
  /** The result is a search problem: search it breadth first, through so many states at most. */
  readonly explore?: number;
}

export interface CallSettings {
  /** Code that asks its logged tables more often than this in one request is taken to go on for ever. */
  readonly mostLoggedCalls: number;
}

/** An argument that stands for something that JSON cannot hold. course/projects/calls.ts makes these. */
type Special =
  | { $: "chance"; seed: number }
  | { $: "dictionary"; entries: Record<string, unknown> }
  | { $: "table"; entries: Record<string, unknown>; log?: string | number };

export async function callsService(server: Server, settings: CallSettings): Promise<Service> {
  return new Caller(await server.load(), settings);
}

class Caller implements Service {
  readonly replacer = plain;

  private readonly exported: Exports;
  private readonly settings: CallSettings;
  private common: unknown[] = [];
  private log: [string | number, string][] = [];

  constructor(exported: Exports, settings: CallSettings) {
    this.exported = exported;
    this.settings = settings;
  }

  answer({ name, calls, common = [], keepsCommon, explore }: CallRequest): object {
    const solve = this.exported[name];
    if (typeof solve !== "function") throw new GuestFault({ code: "missing" });
    this.log = [];
    if (!keepsCommon) this.common = common.map((part) => this.build(part));
    const values = calls.map((args) => {
      const value = solve(...args.map((part) => this.build(part)), ...this.common);
      return explore ? search(value, explore) : value;
    });
    return { values, log: this.log };
  }

  private build(data: unknown, name = "A function"): unknown {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map((part) => this.build(part));
    if (!("$" in data)) return this.buildFields(data);
    const special = data as Special;
    if (special.$ === "dictionary") return this.buildFields(special.entries);
    if (special.$ === "chance") {
      const random = Random.seeded(special.seed, "bot");
      return () => random.next();
    }
    const { entries, log } = special;
    return (...args: unknown[]) => {
      const key = args.join();
      if (!Object.hasOwn(entries, key))
        throw new GuestFault({ code: "lookup", detail: `${name}(${key.slice(0, 80)})` });
      if (log !== undefined) this.log.push([log, key]);
      if (this.log.length > this.settings.mostLoggedCalls) throw new GuestFault({ code: "endless" });
      return this.build(entries[key]);
    };
  }

  private buildFields(fields: object): object {
    return Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, this.build(part, key)]));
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
