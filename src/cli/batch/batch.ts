import { clamp } from "../../core/tiles.ts";
import type { Input } from "../../replay/timeline.ts";
import { playerFor } from "./entry.ts";
import type { BotSource, Match, Player, Seeds } from "./player.ts";
import type { Sheet } from "./sheet.ts";

/** Long enough that handing out work costs nothing, short enough for progress to move. */
const ROUND_MILLISECONDS = 100;
const MOST_SEEDS_A_ROUND = 32_768;

/** The same seeds as played by every bot, a sheet each. */
export type Round = readonly Sheet[];

export interface BatchListener {
  /** Rounds come in seed order, whichever job played them. */
  onRound(round: Round): void | Promise<void>;
  /** Hears the actions of the first bot's first game. */
  readonly onInput?: (input: Input) => void;
}

/** Shares a run of seeds out among jobs. Each job takes a few seeds at a time, and plays them with every bot. */
export class Batch {
  private readonly seeds: Seeds;
  private readonly jobs: readonly (readonly Player[])[];
  private handedOut = 0;
  private stopped = false;
  /** Settles once every round that has been handed out has been heard. */
  private heard: Promise<void> = Promise.resolve();

  constructor(match: Match, bots: readonly BotSource[], seeds: Seeds, jobs: number) {
    this.seeds = seeds;
    this.jobs = Array.from({ length: Math.min(jobs, seeds.count) }, () => bots.map((bot) => playerFor(match, bot)));
  }

  async play(listener: BatchListener): Promise<void> {
    try {
      await Promise.all(this.jobs.map((players) => this.work(players, listener)));
      await this.heard;
    } finally {
      this.stop();
    }
  }

  /** Ends the batch early. The games that every bot has finished are still heard. */
  stop(): void {
    this.stopped = true;
    for (const player of this.jobs.flat()) player.close();
  }

  private async work(players: readonly Player[], listener: BatchListener): Promise<void> {
    let wanted = 1;
    while (this.handedOut < this.seeds.count && !this.stopped) {
      const started = performance.now();
      const onInput = this.handedOut === 0 ? listener.onInput : undefined;
      const seeds = this.take(wanted);
      const round = this.playRound(players, seeds, onInput);
      this.heard = Promise.all([round, this.heard]).then(([sheets]) => listener.onRound(sheets));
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

  private async playRound(players: readonly Player[], seeds: Seeds, onInput: BatchListener["onInput"]): Promise<Round> {
    const sheets: Sheet[] = [];
    for (const player of players) {
      sheets.push(
        this.stopped ? sheets[0].first(0) : await player.play(seeds, sheets.length === 0 ? onInput : undefined),
      );
    }
    const count = Math.min(...sheets.map((sheet) => sheet.count));
    return count === seeds.count ? sheets : sheets.map((sheet) => sheet.first(count));
  }
}
