/**
 * One of the parallel workers of `ghostlight tournament --jobs`. It sends each game to a child process (job-child.ts)
 * and waits for the result.
 */
import { type ChildProcess, spawn } from "node:child_process";
import { InputError } from "../../core/errors.ts";
import { withRetryAlone } from "../../guests/retry.ts";
import { OWN_GROUP } from "../guests/process.ts";
import { JAVASCRIPT_COMMAND, packagePath } from "../installation.ts";
import type { JobReply } from "./job-child.ts";
import type { GameAttempt, GameRequest } from "./play-game.ts";
import type { GameRecord } from "./results.ts";

const STANDARD_ERROR = 2;

/** On Deno, `fork` would drop our flags, and the child would read any deno.json around the working folder. */
function startChild(): ChildProcess {
  const [runtime, ...flags] = JAVASCRIPT_COMMAND;
  return spawn(runtime, [...flags, packagePath("dist/lib/cli/tournament/job-child.js")], {
    // The child leads its own process group, so that whatever it starts can be stopped with it.
    ...OWN_GROUP,
    stdio: ["ignore", "ignore", STANDARD_ERROR, "ipc"],
    serialization: "advanced",
  });
}

/** Runs (referees) one game between bots at a time in a process of its own, so that the jobs use all the cores. */
export class RefereeJob {
  private child: ChildProcess | undefined;

  /**
   * A bot that fails may only have been slowed by other jobs. Such a game `isUncertain`, and is played again while the
   * other jobs wait.
   */
  async play(request: GameRequest): Promise<GameRecord> {
    const { played } = await withRetryAlone(
      () => this.attempt(request),
      ({ isUncertain }) => isUncertain,
    );
    return played;
  }

  private attempt(request: GameRequest): Promise<GameAttempt> {
    this.child ??= startChild();
    const { child } = this;
    return new Promise<GameAttempt>((resolve, reject) => {
      function died(how: unknown): void {
        const message = `A referee's process ended (${how}). The same command carries on from here.`;
        reject(new InputError("job-died", message));
      }
      child.removeAllListeners("message").removeAllListeners("exit").removeAllListeners("error");
      child.on("message", (reply: JobReply) => {
        if ("played" in reply) resolve(reply);
        else reject(new InputError(reply.refusal.code, reply.refusal.message));
      });
      child.on("exit", (code, signal) => died(signal ?? `status ${code}`));
      child.on("error", ({ message }) => died(message));
      child.send(request);
    });
  }

  close(): void {
    if (this.child?.connected) this.child.disconnect();
  }
}
