/**
 * The Python package starts this program to run the game engine. It reads one request from each line of standard input,
 * writes the reply to standard output, and ends when its input closes. It blocks while it reads, because the event loop
 * would double the time of a round trip.
 */
import { readSync } from "node:fs";
import { Arena } from "../bridge/arena.ts";
import { bridge } from "../bridge/requests.ts";
import { shareMemory } from "./native/shared-memory.ts";
import { stayAwakeForInput } from "./native/stay-awake.ts";
import { writeOutput } from "./native/write-output.ts";

const NEWLINE = 10;

function* readInputLines(): Generator<string> {
  const chunk = Buffer.alloc(2 ** 16);
  let unfinishedLine: Buffer[] = [];
  for (let length = readSync(0, chunk); length > 0; length = readSync(0, chunk)) {
    let rest = chunk.subarray(0, length);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      yield unfinishedLine.length === 0
        ? rest.toString("utf8", 0, end)
        : Buffer.concat([...unfinishedLine, rest.subarray(0, end)]).toString();
      unfinishedLine = [];
      rest = rest.subarray(end + 1);
    }
    if (rest.length > 0) unfinishedLine.push(Buffer.from(rest));
  }
}

/** Answers one request. An arena is a set of games that are stepped together, for reinforcement learning. */
const answer = bridge({ createArena: (request: unknown) => new Arena(request, shareMemory) });
try {
  for (const line of readInputLines()) {
    const reply = answer(line);
    // A binary reply starts with its length, on a line of its own.
    if (reply instanceof Uint8Array) {
      writeOutput(Buffer.concat([Buffer.from(`${reply.length}\n`), reply]));
      // This polls for a moment, as the next request mostly comes sooner than a sleeping core would wake.
      stayAwakeForInput();
    } else {
      writeOutput(Buffer.from(`${JSON.stringify(reply)}\n`));
    }
  }
} catch (error) {
  // Python has gone in the middle of an exchange.
  if (!["EPIPE", "EOF"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
}
