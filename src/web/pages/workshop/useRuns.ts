/**
 * Starts and stops runs of a user's code in the workshop, the page on which users write a bot or a rule that steers a
 * ghost. There are three kinds of run: one game to watch, a contest over many seeds, and a duel in which the user plays
 * against their own ghost rule.
 */

import { useEffect, useRef, useState } from "preact/hooks";
import type { WorkshopDraft, WorkshopProgram } from "../../storage/items/workshop-drafts.ts";
import { complain } from "../../ui/notices.tsx";
import { type Contestant, contestantsFor, runContest } from "./contest.ts";
import type { RunFault } from "./sandbox/protocol.ts";
import { setupsToCompare } from "./setups.ts";
import { type WatchedGame, watchGame } from "./watch.ts";

/** What the latest run has to show. */
export interface LatestRun {
  readonly kind: "watch" | "contest" | "duel";
  readonly busy: boolean;
  /** The program that ran, which may since have been edited. */
  readonly program: WorkshopProgram;
  /** The game that was played, if the run was one to watch. */
  readonly watched?: WatchedGame;
  readonly fault?: RunFault | null;
}

export interface Contest {
  readonly program: WorkshopProgram;
  /** The user's program and the built-in ones that it is compared with, each with its results so far. */
  readonly contestants: readonly Contestant[];
}

export interface RunControls {
  readonly run: LatestRun | null;
  readonly contest: Contest | undefined;
  watch(seed: number): void;
  startContest(): void;
  startDuel(): void;
  endDuel(fault: RunFault | null): void;
  stop(): void;
}

/**
 * Each draft's contest, by the draft's id. A contest takes minutes to play, so it outlasts a visit to another draft or
 * page.
 */
const contests = new Map<number, Contest>();

export function isSameProgram(a: WorkshopProgram, b: WorkshopProgram): boolean {
  return a.code === b.code && a.game === b.game && a.ghost === b.ghost;
}

/** Runs a draft, which is a user's stored program, one task at a time. Every run of a user's code starts here. */
export function useRuns(draft: WorkshopDraft): RunControls {
  const [run, setRun] = useState<LatestRun | null>(null);
  const latest = useRef<AbortController | null>(null);
  const stop = (): void => latest.current?.abort();
  useEffect(() => stop, []);

  async function start(
    kind: LatestRun["kind"],
    work?: (signal: AbortSignal) => Promise<Partial<LatestRun>>,
  ): Promise<void> {
    // Code that came from a link or a file does not run until the user has allowed it.
    if (!draft.allowed) return;
    stop();
    const controller = new AbortController();
    latest.current = controller;
    setRun({ kind, program: draft, busy: true });
    const outcome = await work?.(controller.signal).catch(complain);
    if (work && latest.current === controller) setRun({ kind, program: draft, ...outcome, busy: false });
  }

  return {
    run,
    contest: contests.get(draft.id),
    stop,
    watch(seed) {
      void start("watch", async (signal) => {
        // The first setup is the one that has the user's code.
        const [own] = setupsToCompare(draft);
        const watched = await watchGame(own.playSetup, seed, signal);
        return { watched, fault: watched.fault };
      });
    },
    startContest() {
      void start("contest", async (signal) => {
        const contestants = contestantsFor(setupsToCompare(draft));
        contests.set(draft.id, { program: draft, contestants });
        return { fault: await runContest(contestants, signal) };
      });
    },
    startDuel: () => void start("duel"),
    endDuel: (fault) => setRun({ kind: "duel", program: draft, fault, busy: false }),
  };
}
