/**
 * Takes the three measurements of `ghostlight bench`: how many ticks (steps of a game) are played in a second, how much
 * a second thread gains, and how long the strongest built-in bot, the expert, thinks about a move.
 */

import { lineUp } from "../../bots/play.ts";
import { Referee } from "../../bots/referee.ts";
import { findBot } from "../../catalog.ts";
import { Batch } from "../batch/batch.ts";
import type { BotSource } from "../batch/match.ts";
import type { ChosenGame } from "../choose-game.ts";
import { processorMilliseconds, Stopwatch } from "./rates.ts";

export const RANDOM_BOT: BotSource = { kind: "built-in", name: "random" };

/** Measures ticks a second on one thread, with the same code as `run`. Timing starts after the first finished game. */
export async function tickRate(chosen: ChosenGame, bot: BotSource, seconds: number): Promise<number> {
  const batch = batchOf(chosen, bot);
  // A bot from a file plays in a process of its own, whose processor time this one cannot read.
  const now = bot.kind === "built-in" ? processorMilliseconds : () => performance.now();
  let stopwatch: Stopwatch | undefined;
  await batch.play({
    // A chunk holds the results of a few games, in one table for each bot.
    onChunk([results]) {
      let ticks = 0;
      for (let index = 0; index < results.count; index++) ticks += results.read(index).ticks;
      stopwatch?.count(ticks);
      stopwatch ??= new Stopwatch(seconds, now);
      if (stopwatch.done) batch.stop();
    },
  });
  return stopwatch?.bestRate ?? 0;
}

/**
 * Plays games on one thread (a job) for `seconds`, and then the same games on two. Returns how many times faster the
 * two were, with the time to start them included.
 */
export async function twoJobSpeedUp(chosen: ChosenGame, seconds: number): Promise<number> {
  const oneJob = batchOf(chosen, RANDOM_BOT);
  const started = performance.now();
  let count = 0;
  await oneJob.play({
    onChunk([results]) {
      count += results.count;
      if (performance.now() - started > 1000 * seconds) oneJob.stop();
    },
  });
  const oneJobEnded = performance.now();
  await batchOf(chosen, RANDOM_BOT, count, 2).play({ onChunk() {} });
  return (oneJobEnded - started) / (performance.now() - oneJobEnded);
}

/**
 * A batch is a series of games on consecutive seeds. Any opponent moves at random, so that its thinking is not
 * measured.
 */
function batchOf({ match }: ChosenGame, bot: BotSource, count = Number.MAX_SAFE_INTEGER, jobs = 1): Batch {
  return new Batch({ ...match, opponent: RANDOM_BOT }, [bot], { first: 1, count }, jobs);
}

/** The mean processor time of one of the expert's moves, over as many moves as fit in `seconds`. */
export function expertMilliseconds({ game, setup, match }: ChosenGame, seconds: number): number {
  const expert = findBot(game.id, "expert");
  const started = processorMilliseconds();
  const hasTime = (): boolean => processorMilliseconds() - started < 1000 * seconds;
  let moves = 0;
  // The referee runs one game. It calls `onInput` for each move, and stops early once `goesOn` is false.
  const settings = { maxTicks: match.maxTicks, onInput: () => moves++, goesOn: () => moves === 0 || hasTime() };
  for (let seed = 1; hasTime(); seed++) {
    const expertOnEveryTeam = lineUp(game, seed, expert, expert);
    new Referee(game, { ...setup, seed }, settings).play(expertOnEveryTeam);
  }
  return (processorMilliseconds() - started) / Math.max(moves, 1);
}
