/**
 * The way that `ghostlight run` plays games in which every bot is built in: on a worker thread. The thread's own side
 * is in referee-thread.ts.
 */
import { Worker } from "node:worker_threads";
import type { BotHost, BotSource, InputListener, Match, SeedRange } from "./match.ts";
import type { ThreadReport, ThreadTask } from "./referee-thread.ts";
import { ResultTable } from "./results.ts";

const THREAD = new URL("referee-thread.js", import.meta.url);
let spareThread: Worker | undefined;

/** Starts a thread before it is known to be needed, so that it loads the engine while this one does. */
export function warmUpThread(): void {
  spareThread = new Worker(THREAD);
  spareThread.unref();
}

/**
 * Plays games between built-in bots on a thread. The bots are our own code, so they need no separate process and no
 * limits on time or memory.
 */
export class ThreadReferee implements BotHost {
  /** What all the games share: the game, its maze, its options and its limits. */
  private readonly match: Match;
  private readonly bot: BotSource;
  private readonly thread = spareThread ?? new Worker(THREAD);
  private isClosed = false;

  constructor(match: Match, bot: BotSource) {
    this.match = match;
    this.bot = bot;
    this.thread.ref();
    spareThread = undefined;
  }

  /** Plays one game for each seed. `onInput` is told of every action that is taken. */
  play(seeds: SeedRange, onInput?: InputListener): Promise<ResultTable> {
    const { thread, match } = this;
    const noResults = ResultTable.blank(seeds.first, 0);
    if (this.isClosed) return Promise.resolve(noResults);
    const played = new Promise<ResultTable>((resolve, reject) => {
      thread.on("message", (report: ThreadReport) => {
        if ("input" in report) onInput?.(report.input);
        else resolve(new ResultTable(...report.results));
      });
      thread.on("error", reject);
      thread.on("exit", () => resolve(noResults));
    });
    thread.postMessage({ match, bot: this.bot.name, seeds, reportsInputs: onInput !== undefined } satisfies ThreadTask);
    return played.finally(() => {
      for (const event of ["message", "error", "exit"]) thread.removeAllListeners(event);
    });
  }

  close(): void {
    this.isClosed = true;
    void this.thread.terminate();
  }
}
