/** Plays the user's code and each of its rivals on the same hundred seeds. */
import { type Signal, signal } from "@preact/signals";
import type { GameResult } from "../../../bots/play.ts";
import type { Entrant } from "./lineups.ts";
import { hasUserCode, type Problem } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

export const SEED_COUNT = 100;
/** These are the seeds of `ghostlight run --games 100`, so that the two agree. */
const SEEDS = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);

export interface Contestant extends Entrant {
  /** The results in the order of the seeds. The list grows as games end. */
  readonly results: Signal<readonly GameResult[]>;
}

/**
 * The rivals' results by lineup. A built-in bot always plays a seed the same way, so its games are played once a visit.
 */
const rivalResults = new Map<string, Contestant["results"]>();

export function contestantsFor(entrants: readonly Entrant[]): Contestant[] {
  return entrants.map((entrant) => {
    if (hasUserCode(entrant.lineup)) return { ...entrant, results: signal([]) };
    const key = JSON.stringify(entrant.lineup);
    const results = rivalResults.get(key) ?? signal([]);
    rivalResults.set(key, results);
    return { ...entrant, results };
  });
}

/** Plays the games that are still missing, and stops at the first fault. */
export async function runContest(contestants: readonly Contestant[], stop: AbortSignal): Promise<Problem | null> {
  // Only one worker runs at a time: on a small device, a rival's search would eat into the time limit of the user's
  // code.
  for (const { lineup, results } of contestants) {
    const seeds = SEEDS.slice(results.value.length);
    if (seeds.length === 0) continue;
    const fault = await runTask({ ...lineup, seeds, watched: false }, stop, (report) => {
      if (report.type === "result") results.value = [...results.value, report.result];
    });
    if (fault || stop.aborted) return fault;
  }
  return null;
}
