/**
 * The one list of the games, in the order in which they are offered, with functions that look them up by id. Each game
 * comes with its built-in bots, and most have a coach, which reviews a finished game for the player's mistakes.
 */
import * as arcadeBots from "./bots/arcade.ts";
import { BOT_NAMES, type CreateBot } from "./bots/bot.ts";
import * as captureBots from "./bots/capture.ts";
import * as classroomBots from "./bots/classroom.ts";
import * as dotMuncherBots from "./bots/dot-muncher.ts";
import * as fourGhostsBots from "./bots/four-ghosts.ts";
import * as ghostBusterBots from "./bots/ghost-buster.ts";
import * as huntBots from "./bots/hunt.ts";
import * as outwitBots from "./bots/outwit.ts";
import { random } from "./bots/random.ts";
import { chaseCoach } from "./coach/chase/index.ts";
import type { Coach } from "./coach/coach.ts";
import { ghostBusterCoach } from "./coach/ghost-buster.ts";
import { huntCoach } from "./coach/hunt.ts";
import { InputError } from "./core/errors.ts";
import type { Game } from "./core/game.ts";
import { arcade } from "./games/arcade/index.ts";
import { capture } from "./games/capture/index.ts";
import { classroom } from "./games/classroom/index.ts";
import { dotMuncher } from "./games/dot-muncher/index.ts";
import { fourGhosts } from "./games/four-ghosts/index.ts";
import { ghostBuster } from "./games/ghost-buster/index.ts";
import { hunt } from "./games/hunt/index.ts";
import { outwit } from "./games/outwit/index.ts";

/** The games by id. The public library's types are derived from this object too. */
export const CATALOG = {
  "dot-muncher": { game: dotMuncher, bots: dotMuncherBots, coach: chaseCoach },
  "four-ghosts": { game: fourGhosts, bots: fourGhostsBots, coach: chaseCoach },
  arcade: { game: arcade, bots: arcadeBots, coach: chaseCoach },
  "ghost-buster": { game: ghostBuster, bots: ghostBusterBots, coach: ghostBusterCoach },
  hunt: { game: hunt, bots: huntBots, coach: huntCoach },
  classroom: { game: classroom, bots: classroomBots, coach: chaseCoach },
  outwit: { game: outwit, bots: outwitBots },
  capture: { game: capture, bots: captureBots },
};

interface CatalogItem {
  readonly game: Game;
  /** The functions that create the game's bots. Each accepts only its own game's context, hence `never`. */
  readonly bots: Readonly<Record<"greedy" | "expert", (context: never) => unknown>>;
  readonly coach?: Coach;
}

export const GAMES: readonly Game[] = Object.values<CatalogItem>(CATALOG).map(({ game }) => game);

export function findGame(id: string): Game {
  return findItem(id).game;
}

export function findBot(gameId: string, name: string): CreateBot {
  const known = BOT_NAMES.find((candidate) => candidate === String(name).toLowerCase());
  if (known === "random") return random;
  if (known) return findItem(gameId).bots[known] as CreateBot;
  throw new InputError("unknown-bot", `There is no bot called "${name}"; the bots are ${BOT_NAMES.join(", ")}.`);
}

export function findCoach(gameId: string): Coach {
  const { game, coach } = findItem(gameId);
  if (coach) return coach;
  const coached = Object.values<CatalogItem>(CATALOG).flatMap((item) => (item.coach ? item.game.title : []));
  throw new InputError("no-review", `${game.title} has no review; the games that have one are ${coached.join(", ")}.`);
}

function findItem(id: string): CatalogItem {
  const item = Object.values<CatalogItem>(CATALOG).find(({ game }) => game.id === String(id).toLowerCase());
  if (item) return item;
  const known = Object.keys(CATALOG).join(", ");
  throw new InputError("unknown-game", `There is no game called "${id}"; the games are ${known}.`);
}
