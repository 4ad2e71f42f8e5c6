/** A bot that runs somewhere else, as the referee seats it. The messages are those of docs/protocol.md, version 2. */
import * as v from "valibot";
import { type Bot, type BotContext, type CreateBot, STREAM } from "../bots/bot.ts";
import { BotError } from "../bots/bot-error.ts";
import { Handles, nodeOf, replyToModelRequest } from "../bots/model-requests.ts";
import { Random } from "../core/random.ts";
import type { Language } from "./code.ts";
import { describeMissingModule, ENDLESS_RECURSION, type Fault, GuestFault } from "./fault.ts";
import type { Guest } from "./guest.ts";

const WORD = v.pipe(v.number(), v.integer());
const WITH_STREAM = v.object({ stream: v.strictTuple([WORD, WORD, WORD, WORD]) });

/** Sends one message to a bot, and returns its answer or a promise of it. `serve` answers the bot's requests. */
export type Say = (message: object, serve: (request: object) => object, seed?: number) => unknown;

export interface BotLimits {
  readonly seconds: number;
  readonly megabytes?: number;
}

/** The number that seeds a bot's language for one game. It is the first draw of the bot's own stream. */
export function randomSeedOf(random: () => number): number {
  return Math.floor(random() * 2 ** 31);
}

/** The same number for a JavaScript bot, which is itself given the whole stream. So this draws nothing from it. */
export function firstDrawOf(stream = new Random()): number {
  const copy = stream.clone();
  return randomSeedOf(() => copy.next());
}

/** The bot of one game. `say` may answer at once or with a promise, and the bot then does the same. */
export function remoteBot(say: Say, context: BotContext, randomSeed: number): Bot {
  const { game, maze, options, training = false } = context;
  const handles = new Handles();
  const serve = (request: object): object => replyToModelRequest(handles, request);
  let hasStarted = false;

  function tell(message: object): unknown {
    if (hasStarted) return say(message, serve);
    hasStarted = true;
    const started = say({ type: "start", game, maze, options, randomSeed, training }, serve, randomSeed);
    return started instanceof Promise ? started.then(() => say(message, serve)) : say(message, serve);
  }

  return {
    act(observation, model) {
      const root = model && { model: handles.add(model), tree: nodeOf(model) };
      return tell({ type: "act", observation, ...root });
    },
    end: (observation) => tell({ type: "end", observation }),
  };
}

/** Seats a guest that has the service `play`. */
export function guestBot(guest: Guest, language: Language, limits: BotLimits): CreateBot {
  const say: Say = async (question, onRequest, seed) => {
    try {
      const { answer } = await guest.ask(question, { seconds: limits.seconds, seed, onRequest });
      return answer;
    } catch (error) {
      throw error instanceof GuestFault ? botErrorOf(error.fault, limits) : error;
    }
  };
  return (context) => {
    const stream = context[STREAM];
    if (language !== "js" || !stream) return remoteBot(say, context, randomSeedOf(context.random));

    // Beside the referee, a JavaScript bot and its forward model draw from one stream. So that it draws the very same
    // numbers here, the stream's state travels with every message, in both directions.
    const follow = (message: unknown): void => {
      if (v.is(WITH_STREAM, message)) stream.state = message.stream;
    };
    const sayWithStream: Say = async (message, serve, seed) => {
      const serveWithStream = (request: object): object => {
        follow(request);
        return { ...serve(request), stream: stream.state };
      };
      const answer = await say({ ...message, stream: stream.state }, serveWithStream, seed);
      follow(answer);
      return answer;
    };
    return remoteBot(sayWithStream, context, firstDrawOf(stream));
  };
}

/** A fault in the words, and with the codes, that docs/bots.md gives. */
export function botErrorOf(fault: Fault, limits: BotLimits): BotError {
  const { stack: frames, isUncertain } = fault;
  const [code, sentence] = describeBotFault(fault, limits);
  if (!fault.whileLoading) return new BotError(code, sentence, { frames, isUncertain });
  const why = sentence.replace(/^The bot threw /, "").replace(/^The bot /, "it ");
  return new BotError("cannot-load", `The bot cannot be loaded: ${why}`, { frames, isUncertain });
}

function describeBotFault({ code, detail = "" }: Fault, { seconds, megabytes }: BotLimits): [BotError["code"], string] {
  switch (code) {
    case "timeout":
      return ["timeout", `The bot gave no answer within the time limit of ${seconds} s${detail}.`];
    case "memory":
      return [
        "exited",
        megabytes ? `The bot used more than its ${megabytes} MB of memory.` : "The bot ran out of memory.",
      ];
    case "exited":
      return ["exited", `The bot ${detail}.${detail.endsWith("SIGABRT") ? " It may have run out of memory." : ""}`];
    case "protocol":
      return ["protocol", `The bot wrote ${detail}.`];
    case "misshapen":
      return ["protocol", detail];
    case "no-module":
      return ["threw", describeMissingModule(detail)];
    case "recursion":
      return ["threw", `The bot threw ${detail}. ${ENDLESS_RECURSION}`];
    default:
      return ["threw", `The bot threw ${detail.replace(/[.\s]+$/, "")}.`];
  }
}
