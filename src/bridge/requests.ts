/** The library as requests and replies, for the Python package. It is private to that package, and may change. */
import { fromBase64url } from "@exodus/bytes/base64.js";
import { answerModelRequest, Handles, refusalOf } from "../bots/model-requests.ts";
import { InputError } from "../core/errors.ts";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../core/limits.ts";
import { decodeText } from "../core/text.ts";
import * as library from "../index.ts";
import { mazeFromRows } from "../maze/playable.ts";
import type { Arena } from "./arena.ts";

const FUNCTIONS = {
  ...library,
  createFilter: (prior: number[]) => new library.ForwardFilter(prior),
  decodeFile: (base64: string) => {
    const bytes = fromBase64url(base64);
    if (bytes.length <= MAX_FILE_BYTES) return decodeText(bytes);
    throw new InputError("too-large", `The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`);
  },
  mazeFromRows,
  mazeIn: (reading: ReturnType<typeof library.readMaze>) => reading.maze,
};

interface Call {
  readonly request: "call";
  /** The handle of the thing whose method is meant. Without it, the name is that of a function. */
  readonly on?: number;
  readonly name: string;
  /** In these, `{"$": handle}` stands for the thing itself. */
  readonly args: readonly unknown[];
  /** Whether the reply's value is a handle on the result. */
  readonly keep?: boolean;
  /** Fields to send along: of the result if it is kept, else of the thing that was called. */
  readonly read?: readonly string[];
  readonly release?: readonly number[];
}

type Thing = Record<string, unknown>;

/** An arena holds memory that the garbage collector does not know of. */
class ClosingHandles extends Handles {
  private readonly open = new Map<number, Pick<Arena, "close">>();

  override add(thing: unknown): number {
    const handle = super.add(thing);
    if (typeof (thing as Partial<Arena> | undefined)?.close === "function") this.open.set(handle, thing as Arena);
    return handle;
  }

  override release(handles: readonly number[] = []): void {
    super.release(handles);
    for (const handle of handles) {
      this.open.get(handle)?.close();
      this.open.delete(handle);
    }
  }
}

/**
 * Returns a function from one line to its reply: a value to write as JSON, or bytes. A line is JSON or, as the
 * commonest request of all, an arena's handle and any actions to step it with, as numbers with spaces between.
 */
export function bridge(moreFunctions: object = {}): (line: string) => object | Uint8Array {
  const handles = new ClosingHandles();
  const functions = { ...FUNCTIONS, ...moreFunctions };

  function step(line: string): Uint8Array {
    const [handle, ...actions] = line.split(" ").map(Number);
    return (handles.get(handle) as Arena).step(actions.length > 0 ? actions : undefined);
  }

  function resolve(value: unknown): unknown {
    if (value?.constructor !== Object) return value;
    if ("$" in (value as Thing)) return handles.get((value as Thing).$);
    return Object.fromEntries(Object.entries(value as Thing).map(([name, part]) => [name, resolve(part)]));
  }

  function call({ on, name, args, keep, read, release }: Call): object | Uint8Array {
    handles.release(release);
    const target = (on === undefined ? functions : handles.get(on)) as Thing;
    const value = (target[name] as (...args: unknown[]) => unknown)(...args.map(resolve));
    if (value instanceof Uint8Array) return value;
    const fields = read?.map((field) => plain(((keep ? value : target) as Thing | null)?.[field]));
    return { value: keep && value !== null ? handles.add(value) : plain(value), fields };
  }

  return (line) => {
    try {
      if (/^\d/.test(line)) return step(line);
      const request = JSON.parse(line);
      if (request.request === "echo") return request;
      return request.request === "call" ? call(request) : answerModelRequest(handles, request);
    } catch (error) {
      // An argument of the wrong type that no check has caught is still no reason to lose every game.
      return refusalOf(
        error instanceof InputError
          ? error
          : new InputError("bad-argument", `The engine cannot use those arguments (${error}).`),
      );
    }
  };
}

function plain(value: unknown): unknown {
  return value instanceof Float64Array ? [...value] : (value ?? null);
}
