/** A bot that is a program of its own, in any language. This adapter speaks docs/protocol.md to it. */
import * as v from "valibot";
import type { Bot, BotContext } from "../../bots/bot.ts";
import { BotError, quote } from "../../bots/bot-error.ts";
import { randomSeedOf } from "../../bots/own-stream.ts";
import { botErrorOf, remoteBot, type Say } from "../../guests/bot.ts";
import { Connection } from "../../guests/connection.ts";
import { GuestFault } from "../../guests/fault.ts";
import { startProcess } from "../guests/process.ts";

/** The first answer includes the interpreter's start, which a tight limit on moves is not meant to cover. */
const MIN_FIRST_MOVE_SECONDS = 3;
const MAX_ERROR_LENGTH = 1000;
/**
 * How long a program gets to exit, by version of the protocol. After a whole run it may have something large to save.
 */
const EXIT_GRACE_MILLISECONDS = { 1: 1000, 2: 10_000 };

const ASKS_FOR_VERSION_2 = v.object({ protocol: v.literal(2) });
const HAS_ERROR = v.object({ error: v.pipe(v.unknown(), v.check(Boolean)) });
const HAS_MESSAGE = v.object({ message: v.string() });
const HAS_PLACE = v.object({ file: v.string(), line: v.pipe(v.number(), v.integer()) });
const HAS_CODE = v.object({ code: v.picklist(["timeout", "exited", "protocol"]) });

/** One run of the program. Its processor time cannot be read, so it is timed by the clock. */
export class BotProgram {
  /** Version 1 serves a single game. The program may ask for version 2, in which one run of it plays many. */
  protocol: 1 | 2 = 1;

  private readonly connection: Connection;
  private readonly moveSeconds: number;

  constructor(command: string, moveSeconds: number) {
    this.connection = new Connection((listener) => startProcess({ command }, listener));
    this.moveSeconds = moveSeconds;
  }

  /** Whether the program has exited or been stopped. */
  get isDown(): boolean {
    return this.connection.isDown;
  }

  /** The bot of one game. */
  createBot(context: BotContext): Bot {
    const { game, maze, options } = context;
    const randomSeed = randomSeedOf(context.random);
    const inVersion2 = remoteBot(this.say, context, randomSeed);
    let hasStarted = false;

    const act: Bot["act"] = async (observation, model) => {
      if (this.protocol === 2) return inVersion2.act(observation, model);
      if (hasStarted) return this.ask(observation, this.moveSeconds);
      hasStarted = true;
      const start = { protocol: 1, protocols: [1, 2], game, maze, options, randomSeed };
      const answer = await this.ask({ start, ...observation }, Math.max(this.moveSeconds, MIN_FIRST_MOVE_SECONDS));
      if (!v.is(ASKS_FOR_VERSION_2, answer)) return answer;
      this.protocol = 2;
      return inVersion2.act(observation, model);
    };
    return { act, end: (observation) => (this.protocol === 2 ? inVersion2.end?.(observation) : undefined) };
  }

  /**
   * Closes the program's input, and gives it a moment to save its work and exit, unless it is in the middle of a move.
   */
  dismiss(): Promise<"left" | "killed"> {
    if (this.connection.isAsked) this.connection.abort();
    return this.connection.dismiss(EXIT_GRACE_MILLISECONDS[this.protocol]);
  }

  /**
   * Sends a message of version 2, and returns the reply. `serve` answers the requests that the program makes meanwhile.
   */
  private readonly say: Say = async (message, serve) => {
    const reply = await this.ask(message, this.moveSeconds, serve);
    if (v.is(HAS_ERROR, reply)) throw reportedError(reply.error);
    return reply;
  };

  private ask(message: object, seconds: number, onRequest?: (request: object) => object): Promise<unknown> {
    return this.connection.ask(message, seconds, { onRequest }).catch((error: unknown) => {
      if (!(error instanceof GuestFault)) throw error;
      const { fault } = error;
      let { detail } = fault;
      if (fault.code === "timeout") detail = " (does it flush each line?)";
      if (fault.code === "exited") detail = `${detail} before the game was over`;
      throw botErrorOf({ ...fault, detail }, { seconds });
    });
  }
}

function reportedError(error: unknown): BotError {
  const message = v.is(HAS_MESSAGE, error) ? error.message : error;
  const sentence = typeof message === "string" ? message.slice(0, MAX_ERROR_LENGTH) : quote(message);
  const frames = v.is(HAS_PLACE, error) ? [{ file: error.file.slice(0, MAX_ERROR_LENGTH), line: error.line }] : [];
  return new BotError(v.is(HAS_CODE, error) ? error.code : "threw", sentence, { frames });
}
