/** One game of a tournament, in which a bot's failure is a result. */
import { withBeliefsScored } from "../../bots/beliefs.ts";
import type { CreateBot } from "../../bots/bot.ts";
import { BotError } from "../../bots/bot-error.ts";
import { Referee } from "../../bots/referee.ts";
import { findBot, findGame } from "../../catalog.ts";
import { InputError } from "../../core/errors.ts";
import type { Game, Setup } from "../../core/game.ts";
import { seatsOf } from "../../core/seats.ts";
import { replayToParam } from "../../links/replay.ts";
import { failureOf } from "../batch/failure.ts";
import { replayOf } from "../batch/save-replay.ts";
import type { Competitor } from "./entrant.ts";
import { type Confinement, EntryProcess } from "./entry-process.ts";
import type { Played, Side } from "./results.ts";
import type { Scenario } from "./scenario.ts";

export interface GameRequest {
  readonly scenario: Scenario;
  /** By team. */
  readonly players: readonly Competitor[];
  readonly confinement: Confinement;
}

export interface Attempt {
  readonly played: Played;
  /** Whether the game ended in a forfeit that a crowded machine may have caused. */
  readonly isUncertain: boolean;
}

export async function playGame({ scenario, players, confinement }: GameRequest): Promise<Attempt> {
  const { match, seed, botSeeds } = scenario;
  const game = findGame(match.gameId);
  const setup = { maze: match.maze, options: match.options, seed };
  const inputs = new Map<number, unknown>();
  const referee = new Referee(game, setup, {
    maxTicks: match.maxTicks,
    botSeeds,
    onInput: ({ tick, action }) => inputs.set(tick, action),
  });
  const { state } = referee;
  const processes = players.map(() => new EntryProcess());
  const errors = players.map((player) => ("failed" in player ? player.failed.error : undefined));
  const botErrors: (BotError | undefined)[] = [];

  function blame(team: number, error: unknown): null {
    if (!(error instanceof BotError)) throw error;
    botErrors[team] = error;
    errors[team] = failureOf(error, state.tick);
    return null;
  }

  async function seat(player: Competitor, team: number): Promise<CreateBot | null> {
    if (!("code" in player)) return "builtIn" in player ? findBot(game.id, player.builtIn) : null;
    const bot = await processes[team].start(player.code, match, confinement).catch((error) => blame(team, error));
    return bot && match.hidesBeliefs ? withBeliefsScored(game, bot, true) : bot;
  }

  let hasBegun = false;
  try {
    const bots = errors.some(Boolean) ? [] : await Promise.all(players.map(seat));
    hasBegun = !errors.some(Boolean);
    if (hasBegun) await referee.playAndWait(bots as CreateBot[]).catch((error) => blame(referee.team, error));
  } finally {
    await Promise.all(processes.map((each, team) => each.stop(botErrors[team])));
  }

  const seats = seatsOf(game);
  const sides = players.map((player, team): Side => {
    const status = errors[team] ? "lost" : errors.some(Boolean) ? "won" : seats.statusFor(state, team);
    return {
      name: player.name,
      ended: status === "playing" ? "drawn" : status,
      score: seats.scoreFor(state, team),
      error: errors[team],
      log: "failed" in player ? player.failed.log : processes[team].log,
    };
  });
  const replay = hasBegun ? linkOf(game, setup, inputs, state.tick) : undefined;
  return { played: { sides, ticks: state.tick, replay }, isUncertain: botErrors.some((error) => error?.isUncertain) };
}

function linkOf(game: Game, setup: Setup, inputs: ReadonlyMap<number, unknown>, ticks: number): string | undefined {
  try {
    return replayToParam(replayOf(game, setup, inputs, ticks));
  } catch (error) {
    if (error instanceof InputError && error.code === "too-large") return undefined;
    throw error;
  }
}
