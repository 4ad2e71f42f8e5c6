/** Sends the replies of the engine process (../engine.ts) to Python, by a direct system call where there is one. */
import { writeSync } from "node:fs";
import { posix } from "./system.ts";

const STANDARD_OUTPUT = 1;

/**
 * Writes to standard output in one piece. Deno's own writer splits it at the last newline, so that the reader would
 * wake twice for one reply.
 */
export function writeOutput(bytes: Uint8Array): void {
  // `posix` holds the C library's functions. It is null where they cannot be loaded, as on Windows.
  let written = posix ? Math.max(0, posix.write(STANDARD_OUTPUT, bytes, bytes.length)) : 0;
  // After a failure, the usual writer tries again, and throws an error that names the cause.
  while (written < bytes.length) written += writeSync(STANDARD_OUTPUT, bytes, written);
}
