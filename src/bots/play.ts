/**
 * Has a bot play one whole game, and sums up how the game went for that bot. In a game of teams, the "bot under test"
 * plays one team and a rival plays the other. A tick is one step of a game.
 */
import type { Game, GameState, Observation, Setup } from "../core/game.ts";
import { TICKS_PER_SECOND } from "../core/limits.ts";
import { seatsOf } from "../core/seats.ts";
import type { CreateBot } from "./bot.ts";
import { Referee } from "./referee.ts";

export const ENDINGS = ["won", "lost", "cut-short", "bot-error", "drawn"] as const;
export type GameEnding = (typeof ENDINGS)[number];

export interface GameResult {
  readonly seed: number;
  readonly ended: GameEnding;
  readonly score: number;
  readonly ticks: number;
}

/** Where a game is cut short: after half an hour or 10,000 turns, but never before the length that it was given. */
export function defaultMaxTicks<Options>(
  game: Pick<Game<GameState, unknown, Options>, "pace" | "lengthOf">,
  options: Options,
): number {
  const usual = game.pace === "real-time" ? 30 * 60 * TICKS_PER_SECOND : 10_000;
  return Math.max(usual, game.lengthOf?.(options) ?? 0);
}

/**
 * The team of the bot under test. It changes from seed to seed, so that a run of games is played from every side. Seed
 * 1 gives team 0.
 */
export function teamFor(game: Pick<Game, "seats">, seed: number): number {
  const { teams } = seatsOf(game);
  return ((seed % teams) + teams - 1) % teams;
}

/** Plays a whole game, with `rival` for any other team. A bot that fails throws a BotError. */
export function playGame<State extends GameState, Action, Options, Seen extends Observation<Action>>(
  game: Game<State, Action, Options, Seen>,
  setup: Setup<Options>,
  createBot: CreateBot<Action, Seen, Options>,
  maxTicks: number = defaultMaxTicks(game, setup.options),
  rival: CreateBot<Action, Seen, Options> = createBot,
): GameResult {
  const referee = new Referee(game, setup, { maxTicks });
  referee.play(lineUp(game, setup.seed, createBot, rival));
  return resultOf(game, setup.seed, referee.state);
}

/** A bot for each team. */
export function lineUp<Player>(game: Pick<Game, "seats">, seed: number, bot: Player, rival: Player): Player[] {
  const teams: Player[] = [];
  for (let team = 0; team < seatsOf(game).teams; team++) teams.push(team === teamFor(game, seed) ? bot : rival);
  return teams;
}

/** How the game went for the bot under test. */
export function resultOf<State extends GameState>(
  game: Pick<Game<State>, "seats">,
  seed: number,
  state: State,
): GameResult {
  const seats = seatsOf(game);
  // A team's number is also the number of its first seat (a player's place in the game).
  const seat = teamFor(game, seed);
  const status = seats.statusFor(state, seat);
  const ended = status === "playing" ? "cut-short" : status;
  return { seed, ended, score: seats.scoreFor(state, seat), ticks: state.tick };
}

/**
 * What a game counts for in a mean. One that ends in a bot's error counts as lost on the spot, so that failing never
 * pays.
 */
export function countedScore(game: Pick<Game, "costOfLosing">, options: object, result: GameResult): number {
  return result.score - (result.ended === "bot-error" ? (game.costOfLosing?.(result, options) ?? 0) : 0);
}
