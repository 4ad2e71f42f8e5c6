import { InputError } from "../core/errors.ts";
import * as arcade from "./arcade.ts";
import { BOT_NAMES, type CreateBot } from "./bot.ts";
import * as classroom from "./classroom.ts";
import * as dotMuncher from "./dot-muncher.ts";
import * as fourGhosts from "./four-ghosts.ts";
import * as ghostBuster from "./ghost-buster.ts";
import * as hunt from "./hunt.ts";
import { random } from "./random.ts";

/** Each game's bots are typed for that game alone; the table's key is what keeps them together. */
type OwnBots = Readonly<Record<"greedy" | "expert", (context: never) => unknown>>;

const OWN_BOTS: Readonly<Record<string, OwnBots>> = {
  "dot-muncher": dotMuncher,
  "four-ghosts": fourGhosts,
  arcade,
  "ghost-buster": ghostBuster,
  hunt,
  classroom,
};

export function findBot(gameId: string, name: string): CreateBot {
  const known = BOT_NAMES.find((candidate) => candidate === String(name).toLowerCase());
  const bot = known === "random" ? random : known && OWN_BOTS[gameId]?.[known];
  if (bot) return bot as CreateBot;
  throw new InputError("unknown-bot", `There is no bot called "${name}"; the bots are ${BOT_NAMES.join(", ")}.`);
}
