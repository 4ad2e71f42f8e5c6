/**
 * Plays one game for `ghostlight run`. If a bot fails, that becomes the game's result, and nothing is thrown. The match
 * is the game and settings that all the run's seeds share. A `Referee` runs one game, and asks the bots for their
 * actions, which are called inputs. A bot may attach notes to an action, and their `stats` are named numbers that are
 * averaged over the game. Beliefs are the chances of where hidden ghosts are, which some games give to their bots.
 */

import { withBeliefsScored } from "../../bots/beliefs.ts";
import type { CreateBot } from "../../bots/bot.ts";
import { BotError } from "../../bots/bot-error.ts";
import { lineUp, resultOf, teamFor } from "../../bots/play.ts";
import { Referee, type RefereeSettings } from "../../bots/referee.ts";
import { RunningMean } from "../../bots/statistics.ts";
import { findBot } from "../../catalog.ts";
import type { Game } from "../../core/game.ts";
import { failureOf } from "./failure.ts";
import { type GameProgress, type InputListener, type Match, opponentIn } from "./match.ts";
import type { BatchResult } from "./results.ts";

const MAX_STATS = 64;

export interface PlayOptions extends Pick<RefereeSettings, "clock"> {
  readonly onInput?: InputListener;
  /** Whether to tell the user's bot that the game is for training, and is left out of the results. */
  readonly training?: boolean;
  /** This is false for a built-in bot, which always gets the beliefs, and whose notes are not kept. */
  readonly isUserBot?: boolean;
  /** Adds what only the code that loaded the bot can tell about a failure of the bot, such as its line. */
  explain?(error: BotError): BotError;
}

/** Returns a function that plays the game of one seed. A bot may fail, or answer with a promise. */
export function matchPlayer(
  game: Game,
  match: Match,
  { clock, onInput, training = false, isUserBot = false, explain = (error) => error }: PlayOptions,
): (seed: number, createBot: CreateBot, opponent?: CreateBot) => Promise<BatchResult> {
  // A `script` has actions by tick (step of the game), which are taken in place of the bot's.
  const { maze, options, maxTicks, script, maxReportedInputs = Infinity, hidesBeliefs = false } = match;
  const { kind, name } = opponentIn(match);
  // If the opponent is not built in, the caller passes it with each game, and the bot "greedy" is only a placeholder.
  const builtInOpponent = findBot(game.id, kind === "built-in" ? name : "greedy");
  const stats = new Map<string, RunningMean>();
  let inputCount = 0;
  let usersTeam = 0;
  let referee: Referee;

  function addStats(statsOfMove: Readonly<Record<string, number>>): void {
    for (const [name, value] of Object.entries(statsOfMove)) {
      if (!stats.has(name) && stats.size < MAX_STATS) stats.set(name, new RunningMean());
      stats.get(name)?.add(value);
    }
  }

  const recordInput: RefereeSettings["onInput"] = (input, bot) => {
    const notes = isUserBot && referee.team === usersTeam ? bot?.notes : null;
    if (notes?.stats) addStats(notes.stats);
    inputCount++;
    if (inputCount <= maxReportedInputs) onInput?.(notes ? { ...input, notes } : input);
  };
  // The opponent's time is not the bot's.
  const ownClock: RefereeSettings["clock"] = clock && {
    start: (tick, score) => referee.team === usersTeam && clock.start(tick, score),
    stop: () => clock.stop(),
  };
  const settings = { maxTicks, script, clock: ownClock, onInput: onInput || isUserBot ? recordInput : undefined };

  function wrapUserBot(createBot: CreateBot): CreateBot {
    // Each game has a context of its own, and copying it would slow down short games.
    const withTrainingFlag: CreateBot = (context) => createBot(Object.assign(context, { training }));
    // If the bot reports beliefs of its own, this adds their error to its stats.
    return withBeliefsScored(game, withTrainingFlag, hidesBeliefs);
  }

  return async (seed, createBot, opponent = builtInOpponent) => {
    inputCount = 0;
    usersTeam = teamFor(game, seed);
    referee = new Referee(game, { maze: maze ?? game.ownMaze, options, seed }, settings);
    let result: BatchResult;
    try {
      await referee.playAndWait(lineUp(game, seed, isUserBot ? wrapUserBot(createBot) : createBot, opponent));
      result = resultOf(game, seed, referee.state);
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      clock?.stop();
      const reached = resultOf(game, seed, referee.state);
      result =
        referee.team === usersTeam
          ? botErrorResult(seed, reached, explain(error))
          : { ...reached, ended: "won", opponentError: failureOf(error, reached.ticks) };
    }
    if (stats.size === 0) return result;
    const means = Object.fromEntries([...stats].map(([name, { mean }]) => [name, mean]));
    stats.clear();
    return { ...result, stats: means };
  };
}

export function botErrorResult(seed: number, { ticks, score }: GameProgress, error: BotError): BatchResult {
  return { seed, ended: "bot-error", score, ticks, error: failureOf(error, ticks) };
}
