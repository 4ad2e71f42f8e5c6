/**
 * The process behind the Python package, which is bundled into it as one file. It blocks on its input, as the event
 * loop would double the time of a round trip, and it ends when that closes.
 */
import { readSync } from "node:fs";
import { Arena } from "../bridge/arena.ts";
import { bridge } from "../bridge/requests.ts";
import { shareMemory } from "./native/shared-memory.ts";
import { stayAwakeForInput } from "./native/stay-awake.ts";
import { writeOutput } from "./native/write-output.ts";

const NEWLINE = 10;

function* lines(): Generator<string> {
  const chunk = Buffer.alloc(2 ** 16);
  let unfinished: Buffer[] = [];
  for (let length = readSync(0, chunk); length > 0; length = readSync(0, chunk)) {
    let rest = chunk.subarray(0, length);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield unfinished.length === 0
        ? rest.toString("utf8", 0, end)
        : Buffer.concat([...unfinished, rest.subarray(0, end)]).toString();
      unfinished = [];
      rest = rest.subarray(end + 1);
    }
    if (rest.length > 0) unfinished.push(Buffer.from(rest));
  }
}

const answer = bridge({ createArena: (request: unknown) => new Arena(request, shareMemory) });
try {
  for (const line of lines()) {
    const reply = answer(line);
    // A binary reply starts with its length, on a line of its own.
    if (reply instanceof Uint8Array) {
      writeOutput(Buffer.concat([Buffer.from(`${reply.length}\n`), reply]));
      stayAwakeForInput();
    } else {
      writeOutput(Buffer.from(`${JSON.stringify(reply)}\n`));
    }
  }
} catch (error) {
  // Python has gone in the middle of an exchange.
  if (!["EPIPE", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
}
