import { BotError } from "../../bots/bot-error.ts";
import { type Fault, type Language, LIMITS, type Request, type Student } from "../../course/projects/calls.ts";
import type { BotProgram } from "../hosts/command/bot-program.ts";
import { cannotStart, confinedProgram } from "../hosts/confine.ts";
import { ownPath, PYTHON } from "../installation.ts";

/** The harness times the code itself, as only it can name the line. This is for when it cannot. */
const GRACE_SECONDS = 5;

export interface Work {
  readonly file: string;
  readonly language: Language;
  readonly source: string;
}

const COMMANDS: Readonly<Record<Language, readonly string[]>> = {
  python: [PYTHON, "-I", ownPath("python/ghostlight/_harness.py"), `${LIMITS.seconds}`, `${LIMITS.megabytes}`],
  js: [process.execPath, ownPath("dist/lib/cli/projects/runner.js")],
};

/** A student's code in a process of its own. The code goes down a pipe, so a sandbox need show it no one's files. */
export class StudentProcess implements Student {
  readonly file: string;
  readonly language: Language;

  private readonly source: string;
  private readonly wrap: string | undefined;
  private program: BotProgram | null = null;
  private unloadable: object | null = null;

  constructor({ file, language, source }: Work, wrap?: string) {
    this.file = file;
    this.language = language;
    this.source = source;
    this.wrap = wrap;
  }

  async ask(request: Request): Promise<{ reply: unknown; seconds: number }> {
    if (!this.program && !this.unloadable) await this.load();
    // Only time in which we had nothing to do counts, as the checker may be busy with other students.
    const before = performance.eventLoopUtilization();
    const reply = this.unloadable ?? (await this.exchange(request));
    return { reply, seconds: performance.eventLoopUtilization(before).idle / 1000 };
  }

  close(): void {
    this.program?.abort();
    this.program = null;
  }

  private async load(): Promise<void> {
    const command = COMMANDS[this.language];
    let errors = "";
    this.program = confinedProgram(command, this.wrap, (text) => (errors = (errors + text).slice(-300)));
    // An empty file comes first, so that a missing Python or a faulty --wrap is never taken for a student's fault.
    if (Object(await this.exchange({ source: "", file: "", limits: LIMITS })).fault) {
      throw cannotStart(command, this.wrap, errors);
    }
    const { fault } = Object(await this.exchange({ source: this.source, file: this.file }));
    if (fault) this.unloadable = { fault: { ...fault, whileLoading: true } };
  }

  private async exchange(message: object): Promise<unknown> {
    try {
      const reply = await this.program?.ask(message, LIMITS.seconds + GRACE_SECONDS);
      if (Object(reply).isLast || Object(reply).fault?.code === "memory") this.close();
      return reply;
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      this.close();
      return { fault: { code: error.code === "timeout" ? "time" : "exit" } satisfies Fault };
    }
  }
}
