/** The measurements that `bench` takes. */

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
  // A file plays in a process of its own, whose processor time this one cannot read.
  const now = bot.kind === "built-in" ? processorMilliseconds : () => performance.now();
  let stopwatch: Stopwatch | undefined;
  await batch.play({
    onChunk([results]) {
      let ticks = 0;
      for (let index = 0; index < results.count; index++) ticks += results.read(index).ticks;
      stopwatch?.count(ticks);
      stopwatch ??= new Stopwatch(seconds, now);
      if (stopwatch.done) batch.stop();
    },
  });
  return stopwatch?.best ?? 0;
}

/** How many times faster two jobs play the games that one job plays in the time, starting threads included. */
export async function twoJobSpeedUp(chosen: ChosenGame, seconds: number): Promise<number> {
  const alone = batchOf(chosen, RANDOM_BOT);
  const started = performance.now();
  let count = 0;
  await alone.play({
    onChunk([results]) {
      count += results.count;
      if (performance.now() - started > 1000 * seconds) alone.stop();
    },
  });
  const halfway = performance.now();
  await batchOf(chosen, RANDOM_BOT, count, 2).play({ onChunk() {} });
  return (halfway - started) / (performance.now() - halfway);
}

/** Any other team moves at random, so that its thinking is not measured. */
function batchOf({ match }: ChosenGame, bot: BotSource, count = Number.MAX_SAFE_INTEGER, jobs = 1): Batch {
  return new Batch({ ...match, opponent: RANDOM_BOT }, [bot], { first: 1, count }, jobs);
}

/** The mean processor time of the expert's moves, over as many as fit in the time. */
export function expertMilliseconds({ game, setup, match }: ChosenGame, seconds: number): number {
  const expert = findBot(game.id, "expert");
  const started = processorMilliseconds();
  const hasTime = (): boolean => processorMilliseconds() - started < 1000 * seconds;
  let moves = 0;
  const settings = { maxTicks: match.maxTicks, onInput: () => moves++, goesOn: () => moves === 0 || hasTime() };
  for (let seed = 1; hasTime(); seed++) {
    new Referee(game, { ...setup, seed }, settings).play(lineUp(game, seed, expert, expert));
  }
  return (processorMilliseconds() - started) / Math.max(moves, 1);
}
