/** A guest process's end of its pipes. They block, as a bot expects its forward model to answer at once. */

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
