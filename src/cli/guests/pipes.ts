/**
 * Reads and writes the lines between a guest (a process that runs other people's code) and the host that started it.
 * The calls block, as a bot that asks the host to look ahead expects the answer at once.
 */
import type { GuestRuntime } from "../../guests/inside/serve.ts";
import type { WatchdogLink } from "./watchdog-link.ts";

const NEWLINE = 10;

/** Reads and writes some bytes, and returns how many. Both may throw an error whose code is EAGAIN. */
export interface RawPipes {
  read(buffer: Uint8Array): number | null;
  write(bytes: Uint8Array): number;
  /** Is called when the host has gone. */
  exit(): never;
}

const encoder = new TextEncoder();
const buffer = new Uint8Array(2 ** 16);

/**
 * The main thread's ways to reach the host. The watchdog, a second thread that enforces the guest's limits, also writes
 * to the host. So each use of the pipes first takes a lock, through `link.withPipes`.
 */
export function linesToHost(
  pipes: RawPipes,
  writeError: RawPipes["write"],
  link: WatchdogLink,
): Pick<GuestRuntime, "send" | "exchange" | "print"> {
  const errors = { write: writeError, exit: pipes.exit };
  return {
    send: (line) => link.withPipes(() => writeAll(pipes, `${line}\n`)),
    exchange: (line) =>
      link.withPipes(() => {
        writeAll(pipes, `${line}\n`);
        return readLine(pipes);
      }),
    print: (text) => link.withPipes(() => writeAll(errors, text)),
  };
}

export function writeAll(pipe: Pick<RawPipes, "write" | "exit">, content: string | Uint8Array): void {
  let bytes = typeof content === "string" ? encoder.encode(content) : content;
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(pipe.write(bytes));
    } catch (error) {
      if (!isBusy(error)) pipe.exit();
    }
  }
}

/** The host writes one line and then waits, so a read never runs into the next line. */
export function readLine(pipe: Pick<RawPipes, "read" | "exit">): string {
  const decoder = new TextDecoder();
  let line = "";
  for (;;) {
    let length: number | null = null;
    try {
      length = pipe.read(buffer);
    } catch (error) {
      if (isBusy(error)) continue;
    }
    if (!length) return pipe.exit();
    line += decoder.decode(buffer.subarray(0, length), { stream: true });
    if (buffer[length - 1] === NEWLINE) return line;
  }
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && "code" in error && error.code === "EAGAIN";
}
