/**
 * Schedules the games of `ghostlight run`: hands out the seeds to parallel jobs, and delivers the results in seed
 * order. Each job has a host for each bot, which is the object that gets that bot's games played. A match is the game
 * and settings that all the seeds share.
 */
import { clamp } from "../../core/tiles.ts";
import { ForfeitingHost } from "./forfeiting-host.ts";
import type { BotHost, BotSource, InputListener, Match, SeedRange } from "./match.ts";
import type { ResultTable } from "./results.ts";
import { hostFor } from "./sources.ts";

/**
 * The time that a chunk of seeds should take: long enough that handing it out costs nothing, and short enough for
 * progress to move.
 */
const CHUNK_MILLISECONDS = 100;
const MAX_SEEDS_PER_CHUNK = 32_768;
const TRAINING_CHUNK_GAMES = 20;
const FIRST_TRAINING_SEED = 10 ** 12 + 1;

/** The results of a few consecutive seeds, with one table for each bot. */
export type ResultChunk = readonly ResultTable[];

export interface BatchListener {
  /** Chunks come in seed order, whichever job played them. */
  onChunk(chunk: ResultChunk): void | Promise<void>;
  /** Is called with each action of the first bot's first game. */
  readonly onInput?: InputListener;
}

/** Shares a run of seeds out among jobs. Each job takes a few seeds at a time, and plays them with every bot. */
export class Batch {
  private readonly bots: readonly BotSource[];
  private readonly seeds: SeedRange;
  private readonly jobs: readonly (readonly BotHost[])[];
  private handedOut = 0;
  private stopped = false;
  /** Settles once every chunk that has been handed out has been passed to the listener. */
  private delivered: Promise<void> = Promise.resolve();

  constructor(match: Match, bots: readonly BotSource[], seeds: SeedRange, jobs: number) {
    this.bots = bots;
    this.seeds = seeds;
    // When bots are compared, one that cannot be loaded forfeits its games, and the others play on.
    const host = (bot: BotSource): BotHost =>
      bots.length > 1 ? new ForfeitingHost(match, hostFor(match, bot)) : hostFor(match, bot);
    this.jobs = Array.from({ length: Math.min(jobs, seeds.count) }, () => bots.map(host));
  }

  async play(listener: BatchListener): Promise<void> {
    try {
      await Promise.all(this.jobs.map((hosts) => this.work(hosts, listener)));
      await this.delivered;
    } finally {
      this.stop();
    }
  }

  /**
   * Lets each job's copy of each user's bot play the same training games, on seeds far from any that a user would type.
   */
  async train(games: number, onResults: (bot: number, results: ResultTable) => void): Promise<void> {
    const trainJob = async (hosts: readonly BotHost[]): Promise<void> => {
      for (const [bot, host] of hosts.entries()) {
        if (this.bots[bot].kind === "built-in") continue;
        for (let played = 0; played < games && !this.stopped; played += TRAINING_CHUNK_GAMES) {
          const count = Math.min(TRAINING_CHUNK_GAMES, games - played);
          const results = await host.play({ first: FIRST_TRAINING_SEED + played, count, training: true });
          if (hosts === this.jobs[0]) onResults(bot, results);
        }
      }
    };
    await Promise.all(this.jobs.map(trainJob)).catch((error: unknown) => {
      this.stop();
      throw error;
    });
  }

  /** Ends the batch early. The listener still gets the games that every bot has finished. */
  stop(): void {
    this.stopped = true;
    for (const host of this.jobs.flat()) host.close();
  }

  private async work(hosts: readonly BotHost[], listener: BatchListener): Promise<void> {
    let wanted = 1;
    while (this.handedOut < this.seeds.count && !this.stopped) {
      const started = performance.now();
      const onInput = this.handedOut === 0 ? listener.onInput : undefined;
      const seeds = this.takeSeeds(wanted);
      const chunk = this.playChunk(hosts, seeds, onInput);
      this.delivered = Promise.all([chunk, this.delivered]).then(([tables]) => listener.onChunk(tables));
      this.delivered.catch(() => this.stop());
      await chunk;
      const seedsThatFit = Math.floor((seeds.count * CHUNK_MILLISECONDS) / (performance.now() - started));
      wanted = clamp(seedsThatFit, 1, Math.min(4 * seeds.count, MAX_SEEDS_PER_CHUNK));
      // A reader that is slower than the games must hold them up, or the rows would pile up in memory.
      if (process.stdout.writableNeedDrain) await this.delivered;
    }
  }

  /** A job never takes more than a fair share of the seeds that are left, so that the jobs end together. */
  private takeSeeds(wanted: number): SeedRange {
    const count = Math.min(wanted, Math.ceil((this.seeds.count - this.handedOut) / this.jobs.length));
    const first = this.seeds.first + this.handedOut;
    this.handedOut += count;
    return { first, count };
  }

  private async playChunk(
    hosts: readonly BotHost[],
    seeds: SeedRange,
    onInput: BatchListener["onInput"],
  ): Promise<ResultChunk> {
    const tables: ResultTable[] = [];
    for (const host of hosts) {
      const isFirstBot = tables.length === 0;
      // `first(n)` copies a table's first n results, so a bot that has not played gets an empty table.
      if (this.stopped) tables.push(tables[0].first(0));
      else tables.push(await host.play(seeds, isFirstBot ? onInput : undefined));
    }
    const count = Math.min(...tables.map((results) => results.count));
    return count === seeds.count ? tables : tables.map((results) => results.first(count));
  }
}
