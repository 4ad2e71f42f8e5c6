/**
 * The one place that starts a process for other people's code. It returns a `Transport`, which sends lines to the
 * process's standard input. The listener gets each line of output, and `onDown` when the process has gone or failed.
 */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { MAX_FILE_BYTES, MAX_FILE_MEGABYTES } from "../../core/limits.ts";
import type { Transport, TransportListener } from "../../guests/connection.ts";

const ON_WINDOWS = process.platform === "win32";

/** A process that is started with these options leads a group, so that whatever it starts can be stopped with it. */
export const OWN_GROUP = { detached: !ON_WINDOWS, windowsHide: true };

export interface Program {
  /** The program and its arguments or, as one string, a line for the shell. */
  readonly command: readonly string[] | string;
  readonly env?: NodeJS.ProcessEnv;
  readonly cwd?: string;
  /** Without this, the program writes to our standard error. */
  onStderr?(text: string): void;
  onExit?(): void;
}

const running = new Set<ChildProcess>();
process.on("exit", () => running.forEach(killGroup));

export function startProcess({ command, env, cwd, onStderr, onExit }: Program, listener: TransportListener): Transport {
  const shell = typeof command === "string";
  const [name, ...args] = shell ? [command] : command;
  const stderr = onStderr ? "pipe" : "inherit";
  const child = spawn(name, args, { ...OWN_GROUP, shell, env, cwd, stdio: ["pipe", "pipe", stderr] });
  running.add(child);
  child.on("exit", () => killGroup(child));
  child.on("error", ({ message }) => {
    onStderr?.(message);
    listener.onDown({ code: "exited", detail: `could not start: ${message}` });
  });
  // A program that has stopped reading is reported when it exits or runs out of time.
  child.stdin?.on("error", () => {});
  child.stderr?.setEncoding("utf8").on("data", (text: string) => onStderr?.(text));
  child.stdout?.setEncoding("utf8").on("data", lineSplitter(listener));

  const ended = new Promise<void>((resolve) => {
    child.on("close", (status, signal) => {
      const detail = signal ? `was stopped by ${signal}` : `exited with status ${status}`;
      // A signal may come from the machine, as when it is short of memory, so the code may not be to blame.
      listener.onDown({ code: "exited", detail, isUncertain: signal !== null });
      onExit?.();
      resolve();
    });
  });

  function abort(): void {
    killGroup(child);
    child.stdout?.destroy();
    child.stderr?.destroy();
  }

  return {
    send: (line) => child.stdin?.write(`${line}\n`),
    abort,
    // Closes the input, and kills the process unless it leaves by itself in this time.
    async dismiss(milliseconds) {
      let how: "left" | "killed" = "left";
      child.stdin?.end();
      const timer = setTimeout(() => {
        how = "killed";
        abort();
      }, milliseconds);
      await ended;
      clearTimeout(timer);
      return how;
    },
  };
}

function lineSplitter(listener: TransportListener): (text: string) => void {
  let unfinished = "";
  return (text) => {
    const lines = text.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    for (const line of lines) listener.onLine(line);
    if (unfinished.length <= MAX_FILE_BYTES) return;
    listener.onDown({ code: "protocol", detail: `a line longer than the limit of ${MAX_FILE_MEGABYTES} MB` });
  };
}

function killGroup(leader: ChildProcess): void {
  if (!running.delete(leader) || leader.pid === undefined) return;
  try {
    if (ON_WINDOWS) spawnSync("taskkill", ["/pid", String(leader.pid), "/t", "/f"]);
    else process.kill(-leader.pid, "SIGKILL");
  } catch {
    // The whole group has gone already.
  }
}
