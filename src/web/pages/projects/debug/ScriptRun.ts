/**
 * Runs a debug script in a worker, and holds its output for the Debug view of a project's page. The script calls a
 * student's code on one case that it failed.
 */

import { signal } from "@preact/signals";
import type { Fault } from "../../../../guests/fault.ts";
import { GuestClosed } from "../../../../guests/guest.ts";
import { PrintedLines } from "../../../code/printed-lines.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { complain } from "../../../ui/notices.tsx";
import type { StudentFiles } from "../files/student-files.ts";
import { runScript, type ScriptFile } from "./run-script.ts";

/** One run of a debug script. It starts when it is made. */
export class ScriptRun {
  readonly status = signal<"running" | "stopped" | "ended">("running");
  readonly output = signal("");
  /** The error or the limit that ended the script, if any. */
  readonly fault = signal<Fault | null>(null);
  /** The text of every file as it was run, by path, so that a traceback quotes the right lines after an edit. */
  readonly texts: StudentFiles["texts"];

  private readonly controller = new AbortController();

  constructor(files: StudentFiles, script: ScriptFile) {
    this.texts = { ...files.texts, [script.path]: script.text };
    void this.run(files, script);
  }

  stop(): void {
    this.controller.abort();
    if (this.status.value === "running") this.status.value = "stopped";
  }

  private async run(files: StudentFiles, script: ScriptFile): Promise<void> {
    const printed = new PrintedLines();
    const onPrint = (text: string): void => {
      printed.add(text);
      this.output.value = printed.lines.map((line) => line.text).join("\n");
    };
    try {
      const options = { launcher: WORKER_LAUNCHER, signal: this.controller.signal, onPrint };
      this.fault.value = await runScript(files, script, options);
      this.status.value = "ended";
    } catch (error) {
      this.stop();
      // GuestClosed only means that the script was stopped on purpose.
      if (!(error instanceof GuestClosed)) complain(error);
    }
  }
}
