import { clamp } from "../../core/tiles.ts";
import { ForfeitingHost } from "./forfeiting-host.ts";
import type { BotHost, BotSource, Match, MoveListener, Seeds } from "./match.ts";
import type { ResultTable } from "./results.ts";
import { hostFor } from "./sources.ts";

/** Long enough that handing out work costs nothing, short enough for progress to move. */
const ROUND_MILLISECONDS = 100;
const MOST_SEEDS_A_ROUND = 32_768;
const TRAINING_ROUND = 20;
const FIRST_TRAINING_SEED = 10 ** 12 + 1;

/** The same seeds as played by every bot, a table each. */
export type Round = readonly ResultTable[];

export interface BatchListener {
  /** Rounds come in seed order, whichever job played them. */
  onRound(round: Round): void | Promise<void>;
  /** Hears the actions of the first bot's first game. */
  readonly onInput?: MoveListener;
}

/** Shares a run of seeds out among jobs. Each job takes a few seeds at a time, and plays them with every bot. */
export class Batch {
  private readonly bots: readonly BotSource[];
  private readonly seeds: Seeds;
  private readonly jobs: readonly (readonly BotHost[])[];
  private handedOut = 0;
  private stopped = false;
  /** Settles once every round that has been handed out has been heard. */
  private heard: Promise<void> = Promise.resolve();

  constructor(match: Match, bots: readonly BotSource[], seeds: Seeds, jobs: number) {
    this.bots = bots;
    this.seeds = seeds;
    const host = (bot: BotSource): BotHost =>
      bots.length > 1 ? new ForfeitingHost(match, hostFor(match, bot)) : hostFor(match, bot);
    this.jobs = Array.from({ length: Math.min(jobs, seeds.count) }, () => bots.map(host));
  }

  async play(listener: BatchListener): Promise<void> {
    try {
      await Promise.all(this.jobs.map((hosts) => this.work(hosts, listener)));
      await this.heard;
    } finally {
      this.stop();
    }
  }

  /** Lets each job's copy of each user's bot play the same games first. Its seeds are far from any that are typed. */
  async train(games: number, onResults: (bot: number, results: ResultTable) => void): Promise<void> {
    const trainJob = async (hosts: readonly BotHost[]): Promise<void> => {
      for (const [bot, host] of hosts.entries()) {
        for (
          let played = 0;
          played < games && !this.stopped && this.bots[bot].kind !== "built-in";
          played += TRAINING_ROUND
        ) {
          const count = Math.min(TRAINING_ROUND, games - played);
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

  /** Ends the batch early. The games that every bot has finished are still heard. */
  stop(): void {
    this.stopped = true;
    for (const host of this.jobs.flat()) host.close();
  }

  private async work(hosts: readonly BotHost[], listener: BatchListener): Promise<void> {
    let wanted = 1;
    while (this.handedOut < this.seeds.count && !this.stopped) {
      const started = performance.now();
      const onInput = this.handedOut === 0 ? listener.onInput : undefined;
      const seeds = this.take(wanted);
      const round = this.playRound(hosts, seeds, onInput);
      this.heard = Promise.all([round, this.heard]).then(([tables]) => listener.onRound(tables));
      this.heard.catch(() => this.stop());
      await round;
      const fitting = Math.floor((seeds.count * ROUND_MILLISECONDS) / (performance.now() - started));
      wanted = clamp(fitting, 1, Math.min(4 * seeds.count, MOST_SEEDS_A_ROUND));
      // A reader that is slower than the games must hold them up, or the rows would pile up in memory.
      if (process.stdout.writableNeedDrain) await this.heard;
    }
  }

  /** Never more than a fair share of what is left, so that the jobs end together. */
  private take(wanted: number): Seeds {
    const count = Math.min(wanted, Math.ceil((this.seeds.count - this.handedOut) / this.jobs.length));
    const first = this.seeds.first + this.handedOut;
    this.handedOut += count;
    return { first, count };
  }

  private async playRound(hosts: readonly BotHost[], seeds: Seeds, onInput: BatchListener["onInput"]): Promise<Round> {
    const tables: ResultTable[] = [];
    for (const host of hosts) {
      tables.push(
        this.stopped ? tables[0].first(0) : await host.play(seeds, tables.length === 0 ? onInput : undefined),
      );
    }
    const count = Math.min(...tables.map((results) => results.count));
    return count === seeds.count ? tables : tables.map((results) => results.first(count));
  }
}
