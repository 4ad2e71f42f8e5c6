import { InputError } from "../core/errors.ts";
import type { Game } from "../core/game.ts";
import { arcade } from "./arcade/index.ts";
import { classroom } from "./classroom/index.ts";
import { dotMuncher } from "./dot-muncher/index.ts";
import { fourGhosts } from "./four-ghosts/index.ts";
import { ghostBuster } from "./ghost-buster/index.ts";
import { hunt } from "./hunt/index.ts";

export const GAMES: readonly Game[] = [dotMuncher, fourGhosts, arcade, ghostBuster, hunt, classroom];

export function findGame(id: string): Game {
  const game = GAMES.find((candidate) => candidate.id === String(id).toLowerCase());
  if (game) return game;
  const known = GAMES.map((candidate) => candidate.id).join(", ");
  throw new InputError("unknown-game", `There is no game called "${id}"; the games are ${known}.`);
}
