/**
 * One of the parallel workers of `ghostlight tournament --jobs`. It sends each game to a child process (job-child.ts)
 * and waits for the result.
 */
import { type ChildProcess, spawn } from "node:child_process";
import { InputError } from "../../core/errors.ts";
import { withRetryAlone } from "../../guests/retry.ts";
import { OWN_GROUP } from "../guests/process.ts";
import { JAVASCRIPT_COMMAND, ownPath } from "../installation.ts";
import type { JobReply } from "./job-child.ts";
import type { Attempt, GameRequest } from "./play-game.ts";
import type { PlayedGame } from "./results.ts";

/** On Deno, `fork` would drop our flags, and the child would read any deno.json around the working folder. */
function startChild(): ChildProcess {
  const [runtime, ...flags] = JAVASCRIPT_COMMAND;
  return spawn(runtime, [...flags, ownPath("dist/lib/cli/tournament/job-child.js")], {
    ...OWN_GROUP,
    stdio: ["ignore", "ignore", 2, "ipc"],
    serialization: "advanced",
  });
}

/** Referees one game at a time in a process of its own, so that the jobs use all the cores. */
export class Job {
  private child: ChildProcess | undefined;

  async play(request: GameRequest): Promise<PlayedGame> {
    const { played } = await withRetryAlone(
      () => this.attempt(request),
      ({ isUncertain }) => isUncertain,
    );
    return played;
  }

  private attempt(request: GameRequest): Promise<Attempt> {
    this.child ??= startChild();
    const { child } = this;
    return new Promise<Attempt>((resolve, reject) => {
      const died = (how: unknown): void =>
        reject(
          new InputError("job-died", `A referee's process ended (${how}). The same command carries on from here.`),
        );
      child.removeAllListeners("message").removeAllListeners("exit").removeAllListeners("error");
      child.on("message", (reply: JobReply) =>
        "played" in reply ? resolve(reply) : reject(new InputError(reply.refusal.code, reply.refusal.message)),
      );
      child.on("exit", (code, signal) => died(signal ?? `status ${code}`));
      child.on("error", ({ message }) => died(message));
      child.send(request);
    });
  }

  close(): void {
    if (this.child?.connected) this.child.disconnect();
  }
}
