/** The result of each game that `ghostlight run` plays, and a compact table to hold many of them. */

import { ENDINGS, type GameResult } from "../../bots/play.ts";
import type { BotFailure } from "./failure.ts";

export interface BatchResult extends GameResult {
  /** How the bot failed, if a failure ended the game. */
  readonly error?: BotFailure;
  /** Why the opponent forfeited a game, which then ends as `won`. */
  readonly opponentError?: BotFailure;
  /** A bot may report named numbers with a move. This is the mean of each, over the moves that had it. */
  readonly stats?: Readonly<Record<string, number>>;
}

/** The fields that few results have. They are kept beside the table, by seed. */
type Extras = Pick<BatchResult, "error" | "opponentError" | "stats">;

/** The arguments that make a table again, on another thread. */
export type PackedResults = ConstructorParameters<typeof ResultTable>;

/** A game takes three numbers in `cells`: how it ended, its score, and its length in ticks (steps). */
const COLUMNS = 3;

/** The results of consecutive seeds, packed so that a million take 24 MB. */
export class ResultTable {
  readonly firstSeed: number;
  private readonly cells: Float64Array;
  private readonly extras: Map<number, Extras>;

  constructor(firstSeed: number, cells: Float64Array, extras: Map<number, Extras> = new Map()) {
    this.firstSeed = firstSeed;
    this.cells = cells;
    this.extras = extras;
  }

  static blank(firstSeed: number, count: number): ResultTable {
    return new ResultTable(firstSeed, new Float64Array(count * COLUMNS));
  }

  get count(): number {
    return this.cells.length / COLUMNS;
  }

  write({ seed, ended, score, ticks, error, opponentError, stats }: BatchResult): void {
    const offset = (seed - this.firstSeed) * COLUMNS;
    this.cells[offset] = ENDINGS.indexOf(ended);
    this.cells[offset + 1] = score;
    this.cells[offset + 2] = ticks;
    if (error || opponentError || stats) this.extras.set(seed, { error, opponentError, stats });
  }

  read(index: number): BatchResult {
    const offset = index * COLUMNS;
    const seed = this.firstSeed + index;
    const result = {
      seed,
      ended: ENDINGS[this.cells[offset]],
      score: this.cells[offset + 1],
      ticks: this.cells[offset + 2],
    };
    return this.extras.size > 0 ? { ...result, ...this.extras.get(seed) } : result;
  }

  pack(): PackedResults {
    return [this.firstSeed, this.cells, this.extras];
  }

  /** A copy of the first `count` results. */
  first(count: number): ResultTable {
    return new ResultTable(this.firstSeed, this.cells.slice(0, count * COLUMNS), this.extras);
  }
}
