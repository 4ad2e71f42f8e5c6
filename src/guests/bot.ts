/**
 * Lets the referee, which steps a game, use a bot that runs in another process or worker (a guest) as if it were a
 * local one. The messages are those of docs/protocol.md, version 2.
 */
import type { Bot, BotContext, CreateBot } from "../bots/bot.ts";
import { BotError } from "../bots/bot-error.ts";
import { Handles, nodeOf, replyToModelRequest } from "../bots/model-requests.ts";
import { firstDrawOf, randomSeedOf, takeStream } from "../bots/own-stream.ts";
import type { RandomState } from "../core/random.ts";
import type { Language } from "./code.ts";
import { describeMissingModule, ENDLESS_RECURSION, type Fault, GuestFault } from "./fault.ts";
import type { Guest } from "./guest.ts";

/** Sends one message to a bot, and returns its answer or a promise of it. `serve` answers the bot's requests. */
export type Say = (message: object, serve: (request: object) => object, seed?: number) => unknown;

export interface BotLimits {
  readonly seconds: number;
  readonly megabytes?: number;
}

/**
 * The bot of one game. `say` may answer at once or with a promise, and the bot then does the same. `randomSeed` seeds
 * the random generator of the bot's own language, and `stream` is the state of a generator for it to go on with.
 */
export function remoteBot(say: Say, context: BotContext, randomSeed: number, stream?: RandomState): Bot {
  const { game, maze, options, training = false } = context;
  const handles = new Handles();
  const serve = (request: object): object => replyToModelRequest(handles, request);
  let hasStarted = false;

  function tell(message: object): unknown {
    if (hasStarted) return say(message, serve);
    hasStarted = true;
    const started = say({ type: "start", game, maze, options, randomSeed, training, stream }, serve, randomSeed);
    return started instanceof Promise ? started.then(() => say(message, serve)) : say(message, serve);
  }

  return {
    act(observation, model) {
      // The model is a copy of the game in which the bot may try moves. It stays here: the bot is sent a number (a
      // handle) by which to make requests about it, and its present position as the root of a search tree.
      const root = model && { model: handles.add(model), tree: nodeOf(model) };
      return tell({ type: "act", observation, ...root });
    },
    end: (observation) => tell({ type: "end", observation }),
  };
}

/** Makes a bot of a guest that was started to play games. */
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
    if (language !== "js") return remoteBot(say, context, randomSeedOf(context.random));
    // A JavaScript bot is sent the state of its random generator, so that it draws the same numbers as it would beside
    // the referee.
    const stream = takeStream(context);
    return remoteBot(say, context, firstDrawOf(stream), stream.state);
  };
}

/**
 * Turns a fault, the guest's report of what went wrong, into the error that a bot's author sees. A fault `isUncertain`
 * if the machine may be to blame, and not the bot.
 */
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
      // The code lacks something that it must provide, or gave a value of the wrong shape.
      return ["protocol", detail];
    case "no-module":
      return ["threw", describeMissingModule(detail)];
    case "recursion":
      return ["threw", `The bot threw ${detail}. ${ENDLESS_RECURSION}`];
    default:
      return ["threw", `The bot threw ${detail.replace(/[.\s]+$/, "")}.`];
  }
}
