/**
 * Runs the workshop's contest, which plays a user's bot or ghost rule and each of its built-in rivals on the same
 * hundred seeds. The games are played in a worker, and the chart shows the results as they come.
 *
 * The workshop is the page on which users write code, and a ghost rule is code that gives the ghosts their targets. A
 * `playSetup` says which game is played, by whom and with which rule.
 */
import { type Signal, signal } from "@preact/signals";
import type { GameResult } from "../../../bots/play.ts";
import { hasUserCode, type RunFault } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";
import type { LabelledSetup } from "./setups.ts";

export const SEED_COUNT = 100;
/** These are the seeds of `ghostlight run --games 100`, so that the two agree. */
const SEEDS = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);

export interface Contestant extends LabelledSetup {
  /** The results in the order of the seeds. The list grows as games end. */
  readonly results: Signal<readonly GameResult[]>;
}

/**
 * The rivals' results, by their setup as JSON. A built-in bot always plays a seed the same way, so its games are played
 * only once until the page is reloaded.
 */
const rivalResults = new Map<string, Contestant["results"]>();

export function contestantsFor(setups: readonly LabelledSetup[]): Contestant[] {
  return setups.map((setup) => {
    if (hasUserCode(setup.playSetup)) return { ...setup, results: signal([]) };
    const key = JSON.stringify(setup.playSetup);
    const results = rivalResults.get(key) ?? signal([]);
    rivalResults.set(key, results);
    return { ...setup, results };
  });
}

/** Plays the games that are still missing, and stops at the first fault. */
export async function runContest(contestants: readonly Contestant[], stop: AbortSignal): Promise<RunFault | null> {
  // Only one worker runs at a time: on a small device, a rival's search would eat into the time limit of the user's
  // code.
  for (const { playSetup, results } of contestants) {
    const seeds = SEEDS.slice(results.value.length);
    if (seeds.length === 0) continue;
    // Nobody watches these games, so the worker need not report their moves.
    const fault = await runTask({ ...playSetup, seeds, watched: false }, stop, (event) => {
      if (event.type === "result") results.value = [...results.value, event.result];
    });
    if (fault || stop.aborted) return fault;
  }
  return null;
}
