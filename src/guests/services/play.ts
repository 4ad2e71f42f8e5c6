/**
 * Runs a user's bot inside a guest (a process for other people's code), while the game itself runs in the host that
 * started it. python/ghostlight/_guest/play.py does the same for Python.
 */
import { type Bot, type BotContext, type CreateBot, checkBot } from "../../bots/bot.ts";
import { quote } from "../../bots/bot-error.ts";
import type { ForwardModel } from "../../bots/forward-model.ts";
import type { ModelNode } from "../../bots/model-requests.ts";
import type { Observation } from "../../core/game.ts";
import { Random, type RandomState } from "../../core/random.ts";
import { GuestFault } from "../fault.ts";
import type { Server, Service } from "../inside/serve.ts";
import { ModelChannel, RemoteModel } from "./remote-model.ts";

/**
 * What the host sends in each game. `stream` is the state of the bot's random generator. `model` is the host's number
 * for the forward model, the copy of the game in which the bot tries moves, and `tree` is that model's first position.
 */
type Message =
  | ({ type: "start"; stream: RandomState } & Omit<BotContext, "random">)
  | { type: "act"; observation: Observation; model?: number; tree: ModelNode }
  | { type: "end"; observation: Observation };

/** Runs a bot's file, and returns its function. */
export async function loadBot(server: Server): Promise<CreateBot> {
  const { default: createBot } = await server.load();
  if (typeof createBot === "function") return createBot as CreateBot;
  const detail = "A bot file needs a function as its default export, as in: export default function createBot.";
  // The error code "misshapen" means that the user's code lacks something that it must provide.
  throw new GuestFault({ code: "misshapen", detail });
}

/** Loads the bot, and returns what answers the host's messages. `server` is the guest's link to the host. */
export async function playService(server: Server): Promise<Service> {
  const createBot = await loadBot(server);
  let bot: Bot;
  let channel: ModelChannel;

  const askHost = (request: object): unknown => JSON.parse(server.runtime.exchange?.(JSON.stringify(request)) ?? "{}");

  async function answer(message: Message): Promise<object> {
    if (message.type === "start") {
      const { game, maze, options, training } = message;
      const random = new Random();
      random.state = message.stream;
      channel = new ModelChannel(askHost);
      bot = checkBot(createBot({ game, maze, options, training, random: () => random.next() }));
      return {};
    }
    if (message.type === "end") {
      if (typeof bot.end === "function") await bot.end(message.observation);
      return {};
    }
    // The host keeps the forward model for as long as the handle from `hold` lives.
    const model = message.model === undefined ? undefined : new RemoteModel(channel.hold(message.model), message.tree);
    const given: unknown = await bot.act(message.observation, model as ForwardModel);
    // A bot returns an action, or an object that adds notes for the app to show: the `values` of its moves, other
    // numbers (`stats`), marks to `paint` on the board, and its `beliefs` about hidden ghosts.
    const hasNotes = typeof given === "object" && given !== null && "action" in given;
    const { action, values, stats, paint, beliefs }: Record<string, unknown> = hasNotes ? given : { action: given };
    // JSON would drop a missing action, so it is sent as text, which the host's error can quote.
    return { action: action ?? quote(action), values, stats, paint, beliefs };
  }

  return { answer };
}
