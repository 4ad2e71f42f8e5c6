/**
 * Starts a guest, asks it questions, and starts it again if it had to be stopped. A guest is a process or worker that
 * runs code that is not ours, such as a user's bot or a student's work, and its host is the program that started it. A
 * service is the kind of work that the guest is asked to do, such as playing a bot's moves.
 */
import { toBase64 } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import type { InputError } from "../core/errors.ts";
import { decodeText, encodeText } from "../core/text.ts";
import type { GuestCode, Language } from "./code.ts";
import { Connection, type Handlers, type Transport, type TransportListener } from "./connection.ts";
import { GuestFault } from "./fault.ts";
import { type Hello, type HostMessage, REPLY, type SpanSettings } from "./messages.ts";

/**
 * How long a guest may take to start and answer the first message, the hello. This does not count against the code's
 * time, and on a crowded machine it can be long.
 */
const HELLO_SECONDS = 120;
/** Matches the comment with which a Python file declares an encoding other than UTF-8. */
const CODING_LINE = /^(?:.*\n)?[ \t\f]*#.*?coding[:=][ \t]*(?!utf-?8)[-\w.]+/i;

/** One way to run guests: in the sandbox, on the machine's own interpreter, or in a browser's worker. */
export interface Launcher {
  /** Starts a guest. `hello` has any fields that this launcher adds to the handshake, the host's first message. */
  open(language: Language, listener: TransportListener): Transport & { readonly hello?: Partial<Hello> };
  /** How long to wait by the clock for code that may take `seconds`, in case the guest cannot report its timeout. */
  backstopSeconds(seconds: number): number;
  /** The error for a guest that did not answer the handshake. No user's code is to blame for that. */
  cannotStart(language: Language): InputError;
}

/**
 * `megabytes` and `printLimit` limit the code's memory and printing. With `isPortable`, the sandbox offers only the
 * modules that it also has in a browser.
 */
export interface GuestSetup extends Pick<Hello, "megabytes" | "printLimit" | "isPortable"> {
  /** A user's own file has no `files`: it is read where it lies. */
  readonly code: GuestCode | Omit<GuestCode, "files">;
  readonly service: string;
  /** The settings of the service. */
  readonly settings?: unknown;
  /** The processor time that loading the code may take. */
  readonly loadSeconds: number;
}

export interface Answer {
  readonly answer: unknown;
  readonly printed: string;
  /** The processor time that the code took. */
  readonly seconds: number;
}

/** A question was under way when its guest was closed. */
export class GuestClosed extends Error {}

export class Guest {
  /** The interpreter's name and version, once it has started. */
  interpreter = "";

  private readonly launcher: Launcher;
  private readonly setup: GuestSetup;
  private connection: Connection | null = null;
  private loadFault: GuestFault | null = null;
  private isClosed = false;

  constructor(launcher: Launcher, setup: GuestSetup) {
    this.launcher = launcher;
    this.setup = setup;
  }

  /** Loads the code, unless it is loaded. Throws a GuestFault if the code is at fault, and else an InputError. */
  async start(handlers?: Handlers): Promise<void> {
    if (this.isClosed) throw new GuestClosed();
    if (this.loadFault) throw this.loadFault;
    // A guest that died between two questions is not replaced until the next question has reported that, as a new
    // guest would know nothing of the game that is under way.
    if (this.connection && !this.connection.isFinished) return;
    await this.greet();
    const { service, settings, loadSeconds } = this.setup;
    try {
      await this.exchange({ type: "load", service, settings, seconds: loadSeconds, seed: 0 }, loadSeconds, handlers);
    } catch (error) {
      if (!(error instanceof GuestFault)) throw error;
      this.connection?.abort();
      const loadFault = new GuestFault({ ...error.fault, whileLoading: true }, error.printed);
      // An uncertain fault may be the machine's, so loading is tried again next time.
      if (!error.fault.isUncertain) this.loadFault = loadFault;
      throw loadFault;
    }
  }

  /**
   * Throws as `start` does. `seconds` limits the code's processor time, and `seed` seeds its random numbers. A service
   * that times its own work is asked with no `seconds`, and `quietSeconds` then says how long it may go without an
   * event.
   */
  async ask(question: unknown, options: SpanSettings & Handlers & { readonly quietSeconds?: number }): Promise<Answer> {
    const { seconds, seed, quietSeconds = Number.POSITIVE_INFINITY, ...handlers } = options;
    await this.start(handlers);
    return this.exchange({ type: "question", question, seconds, seed }, seconds ?? quietSeconds, handlers);
  }

  /** Stops the guest for good. One that is idle is given some time to save its work and leave. */
  async close(graceMilliseconds = 0): Promise<void> {
    this.isClosed = true;
    if (graceMilliseconds > 0 && !this.connection?.isAsked) await this.connection?.dismiss(graceMilliseconds);
    else this.connection?.abort();
  }

  private async greet(): Promise<void> {
    const { code, megabytes, printLimit, isPortable } = this.setup;
    const { language, main } = code;
    const files = "files" in code ? packFiles(code.files) : undefined;
    let hello: Hello = { type: "hello", language, main, files, megabytes, printLimit, isPortable };
    this.connection = new Connection((listener) => {
      const transport = this.launcher.open(language, listener);
      hello = { ...hello, ...transport.hello };
      return transport;
    });
    const reply = await this.connection.ask(hello, HELLO_SECONDS).catch(() => null);
    if (this.isClosed) throw new GuestClosed();
    if (!v.is(v.object({ answer: v.string() }), reply)) {
      this.connection.abort();
      throw this.launcher.cannotStart(language);
    }
    this.interpreter = reply.answer;
  }

  private async exchange(message: HostMessage, seconds: number, handlers?: Handlers): Promise<Answer> {
    const connection = this.connection as Connection;
    const line = await connection.ask(message, this.launcher.backstopSeconds(seconds), handlers).catch((error) => {
      throw this.isClosed ? new GuestClosed() : error;
    });
    const reply = v.safeParse(REPLY, line);
    if (!reply.success) {
      connection.abort();
      throw new GuestFault({ code: "protocol", detail: "a line that is not an answer" });
    }
    const { answer, fault, printed, isLast } = reply.output;
    // The guest has said that it cannot go on.
    if (isLast) connection.abort();
    if (fault) throw new GuestFault(fault, printed);
    return { answer, printed, seconds: reply.output.seconds };
  }
}

function packFiles(files: GuestCode["files"]): Record<string, string> {
  const packed = Object.entries(files).map(([path, bytes]) => {
    const content = /\.py$/i.test(path) ? readableByPython(bytes) : bytes;
    return [path, toBase64(content)];
  });
  return Object.fromEntries(packed);
}

/** Python cannot read UTF-16, which some editors save. A file that names its own encoding is left to Python. */
function readableByPython(bytes: Uint8Array): Uint8Array {
  const text = decodeText(bytes);
  const hasByteOrderMark = bytes[0] >= 0xef;
  return CODING_LINE.test(text) && !hasByteOrderMark ? bytes : encodeText(text);
}
