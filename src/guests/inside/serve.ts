/**
 * Answers the host's messages inside a JavaScript guest: it runs the user's code under its limits, and turns a failure
 * into a reply. A guest is a process or worker that runs other people's code, and its host is the program that started
 * it. A span is the handling of one message. A fault is a failure of the user's code, as plain data whose `code` names
 * the kind, such as "flood" for too much printing or "misshapen" for a value of the wrong shape.
 * python/ghostlight/_guest/serve.py does the same for Python.
 */
import { BotError, quote } from "../../bots/bot-error.ts";
import { Random } from "../../core/random.ts";
import { type Fault, GuestFault } from "../fault.ts";
import { type Hello, type LoadMessage, type QuestionMessage, type Reply, SHOWN_CHARACTERS } from "../messages.ts";
import type { Exports, ModuleLoader } from "./modules.ts";
import type { Watchdog } from "./watchdog.ts";

const STACK_OVERFLOW = /^(Maximum call stack|too much recursion)/;
/** How an error names a function that the code imports, once its imports have been compiled: `(0 , _file.name)`. */
const COMPILED_NAME = /\(0 ?, _[\w$]+\.([\w$]+)\)/g;
const MAX_FRAMES = 20;

/** What the runtime (Node, Deno or a browser's worker) provides to a guest. */
export interface GuestRuntime {
  /** Times each span, and tells of a breach, which is the passing of a limit on time or memory. */
  readonly watchdog: Watchdog;
  readonly services: Readonly<Record<string, CreateService>>;
  /** Sends a line to the host. */
  send(line: string): void;
  /** Sends a line and blocks until the host answers. A browser's worker cannot. */
  exchange?(line: string): string;
  /** Passes on what the code prints. */
  print(text: string): void;
  /** Waits for the event loop, so that a promise that the code has left to fail is heard of. */
  pause(): Promise<unknown>;
}

/** One kind of work that a guest does for its host. */
export interface Service {
  answer(question: never): unknown;
  /** Is called before a fault is reported, so that the service can send an event that says how far it had got. */
  onFault?(): void;
  /** For JSON.stringify, if an answer may hold more than plain data. */
  replacer?(key: string, value: unknown): unknown;
}

export type CreateService = (server: Server, settings: never) => Promise<Service>;

export class Server {
  readonly runtime: GuestRuntime;

  /** The host's first message, which names the main file and the limits. */
  private readonly hello: Hello;
  private readonly loader: ModuleLoader;
  private service: Service | null = null;
  private printed = "";
  private printedLength = 0;
  private failSpan: (thrown: unknown) => void = () => {};

  constructor(runtime: GuestRuntime, hello: Hello, loader: ModuleLoader) {
    this.runtime = runtime;
    this.hello = hello;
    this.loader = loader;
  }

  /** Runs the main file. */
  load(): Promise<Exports> {
    return this.loader.import(this.hello.main);
  }

  /** Runs another text as if it were the main file. */
  loadVariant(text: string): Promise<Exports> {
    return this.loader.importVariant(this.hello.main, text);
  }

  emit(event: unknown): void {
    this.runtime.send(JSON.stringify({ event }));
  }

  print(text: string): void {
    const { printLimit } = this.hello;
    if (printLimit === undefined) {
      this.runtime.print(text);
      return;
    }
    this.printed += text.slice(0, SHOWN_CHARACTERS - this.printed.length);
    this.printedLength += text.length;
    if (this.printedLength > printLimit) throw new GuestFault({ code: "flood" });
  }

  /** What one of the code's callbacks throws, or one of its promises fails with, ends the span that is under way. */
  onStrayError(thrown: unknown): void {
    this.failSpan(thrown);
  }

  /** Returns the reply as a line of JSON. */
  async reply(message: LoadMessage | QuestionMessage): Promise<string> {
    const { watchdog } = this.runtime;
    this.printed = "";
    this.printedLength = 0;
    if (message.seed !== undefined) seedMathRandom(message.seed);
    if (message.seconds !== undefined) watchdog.start(message.seconds);

    let answer = "null";
    let fault: Fault | undefined;
    let hadStrayError = false;
    try {
      answer = await new Promise<string>((resolve, reject) => {
        this.failSpan = (thrown) => {
          hadStrayError = true;
          reject(thrown);
        };
        this.answerAsJson(message).then(resolve, reject);
      });
    } catch (thrown) {
      fault = this.faultOf(thrown);
      this.service?.onFault?.();
    }
    const seconds = watchdog.stop();

    // Code that has caught the error that was meant to stop it has still passed its limit.
    const breach = message.seconds === undefined ? null : watchdog.breach();
    if (breach) fault = { ...fault, detail: undefined, ...breach };
    // After these failures the guest cannot go on, so the host must start a new one.
    const isLast = hadStrayError || fault?.code === "memory";
    const rest: Reply = { fault, printed: this.printed, seconds, isLast };
    return `{"answer":${answer},${JSON.stringify(rest).slice(1)}`;
  }

  faultOf(thrown: unknown): Fault {
    const frames = this.loader.framesOf(thrown);
    const stack = frames.slice(0, MAX_FRAMES);
    if (thrown instanceof GuestFault) {
      const loops = thrown.fault.code === "timeout" ? this.loader.loopsAround(frames) : undefined;
      return { stack, loops, ...thrown.fault };
    }
    if (thrown instanceof BotError) {
      return thrown.code === "threw" ? this.faultOf(thrown.cause) : { code: "misshapen", detail: thrown.message };
    }
    const detail = thrown instanceof Error ? `${thrown.name}: ${thrown.message}` : quote(thrown);
    // Browsers word this differently, and a student's feedback must be the same in all of them.
    if (isStackOverflow(thrown)) return { code: "recursion", detail: "RangeError", stack };
    return { code: "threw", detail: detail.replace(COMPILED_NAME, "$1"), stack };
  }

  private async answerAsJson(message: LoadMessage | QuestionMessage): Promise<string> {
    let answer: unknown = null;
    if (message.type === "load") {
      this.service = await this.runtime.services[message.service](this, message.settings as never);
    } else {
      answer = await this.service?.answer(message.question as never);
    }
    const json = JSON.stringify(answer ?? null, this.service?.replacer);
    await this.runtime.pause();
    return json;
  }
}

export function isStackOverflow(thrown: unknown): boolean {
  return thrown instanceof Error && STACK_OVERFLOW.test(thrown.message);
}

/** Even code that draws from Math.random then does the same on every run. */
export function seedMathRandom(seed: number): void {
  let random: Random | undefined;
  Math.random = () => {
    // A seed has a separate stream of numbers for each purpose, and "guest" is the one for users' code.
    random ??= Random.seeded(seed, "guest");
    return random.next();
  };
}

/** What the code gets in place of `process.exit`, so that the fault can name the line that called it. */
export function exitWithFault(status: unknown = 0): never {
  throw new GuestFault({ code: "exited", detail: `exited with status ${status}` });
}
