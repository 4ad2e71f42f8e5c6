import { InputError } from "../../../core/errors.ts";
import { type Language, LIMITS, type Request, type Student } from "../../../course/projects/calls.ts";
import { guardLoops } from "../../code/loops.ts";
import { openSandbox, type Sandbox } from "../../code/sandbox.ts";
import workerUrl from "./worker.ts?worker&url";

/** The worker times the code itself, as only it can name the line. This is for when it cannot. */
const GRACE_SECONDS = 2;
const SECONDS_TO_START = 60;

/** A student's code in the workshop's sandbox. */
export class SandboxedStudent implements Student {
  readonly file: string;
  readonly language: Language;

  private readonly source: string;
  private sandbox: Sandbox | null = null;
  private unloadable: object | null = null;
  private isClosed = false;

  constructor(file: string, language: Language, code: string) {
    this.file = file;
    this.language = language;
    this.source = language === "js" ? guardLoops(code) : code;
  }

  async ask(request: Request): Promise<{ reply: unknown; seconds: number }> {
    if (!this.sandbox && !this.unloadable) await this.load();
    const started = performance.now();
    const reply = this.unloadable ?? (await this.exchange(request));
    return { reply, seconds: (performance.now() - started) / 1000 };
  }

  /** A request that is under way is then never answered. */
  close(): void {
    this.isClosed = true;
    this.sandbox?.close();
  }

  private async load(): Promise<void> {
    this.sandbox = await openSandbox(workerUrl, null, this.language === "python");
    if (this.isClosed) this.close();
    if (!this.sandbox || Object(await this.reply(SECONDS_TO_START)).fault)
      throw new InputError("cannot-start", "The checker could not start. Check your connection, and try again.");
    const { fault } = Object(await this.exchange({ source: this.source, file: this.file, limits: LIMITS }));
    if (fault) this.unloadable = { fault: { ...fault, whileLoading: true } };
  }

  private exchange(message: object): Promise<unknown> {
    this.sandbox?.port.postMessage(JSON.stringify(message));
    return this.reply(LIMITS.seconds + GRACE_SECONDS);
  }

  private reply(seconds: number): Promise<unknown> {
    const { port, close } = this.sandbox as Sandbox;
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        close();
        this.sandbox = null;
        if (!this.isClosed) resolve({ fault: { code: "time" } });
      }, 1000 * seconds);
      port.onmessage = ({ data }) => {
        clearTimeout(timer);
        resolve(JSON.parse(data));
      };
    });
  }
}
