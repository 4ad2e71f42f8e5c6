/** One game of a batch, in which a bot's failure is a result. */

import { withBeliefsScored } from "../../bots/beliefs.ts";
import type { CreateBot } from "../../bots/bot.ts";
import { BotError } from "../../bots/bot-error.ts";
import { lineUp, resultOf, teamFor } from "../../bots/play.ts";
import { Referee, type RefereeSettings } from "../../bots/referee.ts";
import { RunningMean } from "../../bots/statistics.ts";
import { findBot } from "../../catalog.ts";
import type { Game } from "../../core/game.ts";
import { failureOf } from "./failure.ts";
import { type Match, type MoveListener, opponentIn, type Position } from "./match.ts";
import type { Result } from "./results.ts";

const MOST_STATS = 64;

export interface PlayOptions extends Pick<RefereeSettings, "clock"> {
  readonly onInput?: MoveListener;
  readonly training?: boolean;
  /** False for a built-in bot, which always gets the beliefs, and whose notes are not kept. */
  readonly isUsers?: boolean;
  /** Adds what only the host can tell about a failure of the bot, such as its line. */
  explain?(error: BotError): BotError;
}

/** Returns a function that plays the game of one seed. A bot may fail, or answer with a promise. */
export function matchPlayer(
  game: Game,
  match: Match,
  { clock, onInput, training = false, isUsers = false, explain = (error) => error }: PlayOptions,
): (seed: number, createBot: CreateBot, opponent?: CreateBot) => Promise<Result> {
  const { maze, options, maxTicks, script, mostInputs = Infinity, hidesBeliefs = false } = match;
  const { kind, name } = opponentIn(match);
  const builtInOpponent = findBot(game.id, kind === "built-in" ? name : "greedy");
  const stats = new Map<string, RunningMean>();
  let heard = 0;
  let usersTeam = 0;
  let referee: Referee;

  const hear: RefereeSettings["onInput"] = (input, bot) => {
    const notes = isUsers && referee.team === usersTeam ? bot?.notes : null;
    for (const [name, value] of Object.entries(notes?.stats ?? {})) {
      if (!stats.has(name) && stats.size < MOST_STATS) stats.set(name, new RunningMean());
      stats.get(name)?.add(value);
    }
    if (heard++ < mostInputs) onInput?.(notes ? { ...input, notes } : input);
  };
  // The opponent's time is not the bot's.
  const ownClock: RefereeSettings["clock"] = clock && {
    start: (tick, score) => referee.team === usersTeam && clock.start(tick, score),
    stop: () => clock.stop(),
  };
  const settings = { maxTicks, script, clock: ownClock, onInput: onInput || isUsers ? hear : undefined };

  function seatable(createBot: CreateBot): CreateBot {
    const told: CreateBot = (context) => createBot({ ...context, training });
    return withBeliefsScored(game, told, hidesBeliefs);
  }

  return async (seed, createBot, opponent = builtInOpponent) => {
    heard = 0;
    usersTeam = teamFor(game, seed);
    referee = new Referee(game, { maze: maze ?? game.ownMaze, options, seed }, settings);
    let result: Result;
    try {
      await referee.playAndWait(lineUp(game, seed, isUsers ? seatable(createBot) : createBot, opponent));
      result = resultOf(game, seed, referee.state);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      clock?.stop();
      const reached = resultOf(game, seed, referee.state);
      result =
        referee.team === usersTeam
          ? spoiled(seed, reached, explain(error))
          : { ...reached, ended: "won", opponentError: failureOf(error, reached.ticks) };
    }
    if (stats.size === 0) return result;
    const means = Object.fromEntries([...stats].map(([name, { mean }]) => [name, mean]));
    stats.clear();
    return { ...result, stats: means };
  };
}

export function spoiled(seed: number, { ticks, score }: Position, error: BotError): Result {
  return { seed, ended: "bot-error", score, ticks, error: failureOf(error, ticks) };
}
