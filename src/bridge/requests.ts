/**
 * The Python package runs no rules of its own: it sends requests, one on each line, to a JavaScript process called the
 * engine. This file answers them by calling the library. An object that stays in the engine is known to Python by a
 * number, its handle. The protocol is private to the package (see python/ghostlight/_engine.py), and may change.
 */
import { fromBase64url } from "@exodus/bytes/base64.js";
import { answerModelRequest, Handles, refusalOf } from "../bots/model-requests.ts";
import { InputError } from "../core/errors.ts";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../core/limits.ts";
import { decodeText } from "../core/text.ts";
import * as library from "../index.ts";
import { mazeFromRows } from "../maze/playable.ts";
import type { Arena } from "./arena.ts";

/** The functions that Python can call by name. */
const FUNCTIONS = {
  ...library,
  createFilter: (prior: number[]) => new library.ForwardFilter(prior),
  decodeFile: (base64: string) => {
    const bytes = fromBase64url(base64);
    if (bytes.length <= MAX_FILE_BYTES) return decodeText(bytes);
    throw new InputError("too-large", `The file is larger than the limit of ${MAX_FILE_MEGABYTES} MB.`);
  },
  mazeFromRows,
  // Picks the maze out of the result of reading a maze's text, so that Python can have a handle on the maze alone.
  mazeIn: (reading: ReturnType<typeof library.readMaze>) => reading.maze,
};

interface CallRequest {
  readonly request: "call";
  /** The handle of the object whose method is called. Without it, `name` is one of the functions. */
  readonly on?: number;
  readonly name: string;
  /** In the arguments, `{"$": handle}` stands for the object with that handle. */
  readonly args: readonly unknown[];
  /** Whether the result stays in the engine, so that the reply's value is a handle on it. */
  readonly keep?: boolean;
  /** The fields to send with the reply. They are read from the result if it is kept, and otherwise from the object. */
  readonly read?: readonly string[];
  /** The handles that Python no longer needs. */
  readonly release?: readonly number[];
}

type EngineObject = Record<string, unknown>;

/**
 * Closes an object when its handle is released. An arena (a group of games) holds memory that is not freed otherwise.
 */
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
 * Returns a function that answers one line, with a value to write as JSON or with bytes. Most lines are JSON. The
 * commonest request, a step of an arena, is shorter: the arena's handle and then any actions, separated by spaces.
 */
export function bridge(moreFunctions: object = {}): (line: string) => object | Uint8Array {
  const handles = new ClosingHandles();
  const functions = { ...FUNCTIONS, ...moreFunctions };

  function step(line: string): Uint8Array {
    const [handle, ...actions] = line.split(" ").map(Number);
    return (handles.get(handle) as Arena).step(actions.length > 0 ? actions : undefined);
  }

  function resolveHandles(value: unknown): unknown {
    if (value?.constructor !== Object) return value;
    if ("$" in (value as EngineObject)) return handles.get((value as EngineObject).$);
    return Object.fromEntries(
      Object.entries(value as EngineObject).map(([name, part]) => [name, resolveHandles(part)]),
    );
  }

  function call({ on, name, args, keep, read, release }: CallRequest): object | Uint8Array {
    handles.release(release);
    const target = (on === undefined ? functions : handles.get(on)) as EngineObject;
    const value = (target[name] as (...args: unknown[]) => unknown)(...args.map(resolveHandles));
    if (value instanceof Uint8Array) return value;
    const source = (keep ? value : target) as EngineObject | null;
    const fields = read?.map((field) => toJsonValue(source?.[field]));
    if (keep && value !== null) return { value: handles.add(value), fields };
    return { value: toJsonValue(value), fields };
  }

  return (line) => {
    try {
      if (/^\d/.test(line)) return step(line);
      const request = JSON.parse(line);
      // Python asks for an echo to see that the engine is running, and to get back in step after Ctrl-C.
      if (request.request === "echo") return request;
      return request.request === "call" ? call(request) : answerModelRequest(handles, request);
    } catch (error) {
      if (error instanceof InputError) return refusalOf(error);
      // An argument of the wrong type that no check has caught must not end the engine, and every game with it.
      return refusalOf(new InputError("bad-argument", `The engine cannot use those arguments (${error}).`));
    }
  };
}

function toJsonValue(value: unknown): unknown {
  return value instanceof Float64Array ? [...value] : (value ?? null);
}
