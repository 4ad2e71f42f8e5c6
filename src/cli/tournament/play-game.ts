/**
 * Plays one game of a tournament, with each student's bot in a process of its own. A bot that fails, by crashing or by
 * taking too long, forfeits the game: that is a result like any other, and is not thrown.
 */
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
import type { LoadedPlayer } from "./entrant.ts";
import { type EntryConfinement, EntryProcess } from "./entry-process.ts";
import type { GameRecord, SideResult } from "./results.ts";
import type { Scenario } from "./scenario.ts";

export interface GameRequest {
  /** The game's settings (`match`), its maze and its seeds. */
  readonly scenario: Scenario;
  /**
   * The players in the order of their teams. In this file, `team` is an index into this list. A player has `code`, or
   * names a `builtIn` bot, or has `failed` before the game and so forfeits it.
   */
  readonly players: readonly LoadedPlayer[];
  /** Where the bots' code runs, and how much memory it may use. */
  readonly confinement: EntryConfinement;
}

export interface GameAttempt {
  readonly played: GameRecord;
  /** Whether the game ended in a forfeit that a crowded machine may have caused. */
  readonly isUncertain: boolean;
}

export async function playTournamentGame({ scenario, players, confinement }: GameRequest): Promise<GameAttempt> {
  const { match, seed, botSeeds } = scenario;
  const game = findGame(match.gameId);
  const setup = { maze: match.maze, options: match.options, seed };
  const inputs = new Map<number, unknown>();
  // The referee steps the game and asks the bots for their actions. `inputs` collects those by tick, for the replay.
  const referee = new Referee(game, setup, {
    maxTicks: match.maxTicks,
    botSeeds,
    onInput: ({ tick, action }) => inputs.set(tick, action),
  });
  const { state } = referee;
  const processes = players.map(() => new EntryProcess());
  // Both lists are by team. `errors` go into the stored result, and `botErrors` have the stack traces for the logs.
  const errors = players.map((player) => ("failed" in player ? player.failed.error : undefined));
  const botErrors: (BotError | undefined)[] = [];

  function recordFailure(team: number, error: unknown): null {
    if (!(error instanceof BotError)) throw error;
    botErrors[team] = error;
    errors[team] = failureOf(error, state.tick);
    return null;
  }

  async function startPlayer(player: LoadedPlayer, team: number): Promise<CreateBot | null> {
    if ("builtIn" in player) return findBot(game.id, player.builtIn);
    if (!("code" in player)) return null;
    const bot = await processes[team]
      .start(player.code, match, confinement)
      .catch((error) => recordFailure(team, error));
    // With `--beliefs hidden`, a bot is not given the probabilities of where the hidden ghosts are.
    // The wrapper takes them out of its observations.
    const { hidesBeliefs } = match;
    return bot && hidesBeliefs ? withBeliefsScored(game, bot, hidesBeliefs) : bot;
  }

  let hasBegun = false;
  try {
    const bots = errors.some(Boolean) ? [] : await Promise.all(players.map(startPlayer));
    hasBegun = !errors.some(Boolean);
    if (hasBegun) await referee.playAndWait(bots as CreateBot[]).catch((error) => recordFailure(referee.team, error));
  } finally {
    await Promise.all(processes.map((each, team) => each.stop(botErrors[team])));
  }

  const seats = seatsOf(game);
  function endingFor(team: number): SideResult["ended"] {
    if (errors[team]) return "lost";
    if (errors.some(Boolean)) return "won";
    const status = seats.statusFor(state, team);
    return status === "playing" ? "drawn" : status;
  }
  const sides = players.map((player, team): SideResult => {
    return {
      name: player.name,
      ended: endingFor(team),
      score: seats.scoreFor(state, team),
      error: errors[team],
      log: "failed" in player ? player.failed.log : processes[team].log,
    };
  });
  const replay = hasBegun ? encodeReplay(game, setup, inputs, state.tick) : undefined;
  return { played: { sides, ticks: state.tick, replay }, isUncertain: botErrors.some((error) => error?.isUncertain) };
}

/** The game's replay as it is written in a link, or undefined if it is too long for one. */
function encodeReplay(
  game: Game,
  setup: Setup,
  inputs: ReadonlyMap<number, unknown>,
  ticks: number,
): string | undefined {
  try {
    return replayToParam(replayOf(game, setup, inputs, ticks));
  } catch (error) {
    if (error instanceof InputError && error.code === "too-large") return undefined;
    throw error;
  }
}
