/**
 * What a host and its guest say to each other, as a line of JSON each. The host sends `Hello`, then `LoadMessage`, and
 * then any number of `QuestionMessage`s, and waits for a `Reply` to each. Before it replies, the guest may send
 * `{"event": …}`, which needs no answer, or `{"request": …}`, which asks the host's forward model of a game.
 *
 * A guest is a process or worker that runs other people's code, and its host is the program that started it.
 */
import * as v from "valibot";
import type { Language } from "./code.ts";
import { FAULT } from "./fault.ts";

/** The guest answers this before any foreign code has run, so a failure here is always the machine's. */
export interface Hello {
  readonly type: "hello";
  readonly language: Language;
  /** The file to load: one of `files` or, if there are none, a path on the machine. */
  readonly main: string;
  /** The code's files in base64, by path. They go down the pipe, so that a sandbox need not show anyone's folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** Where a guest that has a real disk puts those files. */
  readonly folder?: string;
  /** Python wheels for the sandbox, in base64. */
  readonly packages?: readonly string[];
  /** How much memory the code may use, beyond what its interpreter needs. */
  readonly megabytes?: number;
  /**
   * The most characters that the code may print. If this is given, printed text is not passed on as it comes: only its
   * start is sent, with each reply.
   */
  readonly printLimit?: number;
  /** The sandbox offers only the modules that it also has in a browser. */
  readonly isPortable?: boolean;
}

/** A span is one stretch of the code's running: its loading, or its answer to one question. */
export interface SpanSettings {
  /**
   * The processor time that the code may take. Without it, the service (see `LoadMessage`) times each part of its work
   * by itself.
   */
  readonly seconds?: number;
  /** Seeds the language's own random numbers first. */
  readonly seed?: number;
}

export interface LoadMessage extends SpanSettings {
  readonly type: "load";
  /**
   * The kind of work that the guest is to do, such as "play" to run a bot, or "calls" to call a student's functions.
   */
  readonly service: string;
  readonly settings?: unknown;
}

export interface QuestionMessage extends SpanSettings {
  readonly type: "question";
  readonly question: unknown;
}

export type HostMessage = Hello | LoadMessage | QuestionMessage;

/** How much of the code's printing comes with a reply. */
export const SHOWN_CHARACTERS = 1000;

export const REPLY = v.object({
  answer: v.optional(v.unknown()),
  /** How the code failed, if it did. */
  fault: v.optional(FAULT),
  printed: v.optional(v.string(), ""),
  /** The processor time that the span took. */
  seconds: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
  /** The guest cannot go on, so the next question needs a new one. */
  isLast: v.optional(v.boolean(), false),
});

export type Reply = v.InferInput<typeof REPLY>;
