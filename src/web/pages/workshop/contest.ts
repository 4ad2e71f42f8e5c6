/** The same hundred seeds for the user's code and for each of its rivals. */
import { type Signal, signal } from "@preact/signals";
import type { GameResult } from "../../../bots/play.ts";
import type { Entrant } from "./lineups.ts";
import { hasUserCode, type Problem } from "./sandbox/protocol.ts";
import { runTask } from "./sandbox/run-task.ts";

export const SEED_COUNT = 100;
/** The seeds of `ghostlight run --games 100`, so the two agree. */
const SEEDS = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);

export interface Contestant extends Entrant {
  /** In the order of the seeds. It grows as games end. */
  readonly results: Signal<readonly GameResult[]>;
}

/** A built-in bot always plays a seed the same way, so its games are played once a visit. */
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
  // One worker at a time: on a small device, a rival's search would eat into the time limit of the user's code.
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
