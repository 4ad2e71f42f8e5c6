/**
 * Where to read and when to bust, from what a player may know. It puts winning first and credit second:
 *
 * - Bust the likeliest cell when it is all but certain, when no reading is to be had, or when it is likely enough
 *   and a miss would leave another bust.
 * - Otherwise read where the expected information gain is highest.
 * - When credit is too short to count on certainty, bits are not all worth the same: only those that lift the ghost's
 *   cell to the top will win. Then look one reading ahead, and take the cell with the best prospect of a win.
 */
import type { Tile } from "../core/tiles.ts";
import type { Board } from "../games/ghost-buster/board.ts";
import { entropyBits, indexOfLargest, normalize } from "../inference/distribution.ts";
import { gainFrom, type Vantage, vantageAt } from "../inference/information.ts";

export interface Position {
  readonly belief: Float64Array;
  readonly credit: number;
  readonly busts: number;
}

export interface Advice {
  /** The expected information gain of a reading at each cell, in bits. */
  readonly gains: readonly number[];
  readonly move: "sense" | "bust";
  readonly tile: Tile;
  readonly reason: "most-bits" | "best-prospect" | "likely-enough" | "no-credit" | "nothing-to-learn";
  /** How likely a cell has to be for a bust to beat another reading. */
  readonly bustAt: number;
}

export type Advisor = (position: Position) => Advice;

/** A miss with a bust to spare costs one credit, as a reading does, so even odds of ending the game are enough. */
const SPARE_BUST_AT = 0.5;
/** When credit is short, the spare bust is also the second chance at the end. */
const SPARE_BUST_WHEN_SHORT_AT = 0.7;
const LAST_BUST_AT = 0.998;
/** Credit is short unless the readings left promise this many times the bits that are missing. */
const MARGIN = 3.5;
/** How many of the most informative cells to look ahead from. */
const SHORTLIST = 20;
const NEGLIGIBLE = 1e-4;
const NO_GAIN_BITS = 1e-9;

export function createAdvisor({ cells, sensors }: Pick<Board, "cells" | "sensors">): Advisor {
  const vantages = cells.map((cell) => vantageAt(sensors, cell, cells));
  const gainsFor = (belief: Float64Array) => vantages.map((vantage) => gainFrom(vantage, belief));
  const bitsPerReading = Math.max(...gainsFor(new Float64Array(cells.length).fill(1 / cells.length)));

  return ({ belief, credit, busts }) => {
    const gains = gainsFor(belief);
    const likeliest = indexOfLargest(belief);
    const mostBits = indexOfLargest(gains);
    // Each of the last two busts needs a credit in hand.
    const tries = Math.min(busts, 2);
    const readings = credit - tries;
    const isShort = (bits: number) => readings * bitsPerReading < MARGIN * bits;

    const spareBustAt = isShort(bitsAfterMiss(belief, likeliest)) ? SPARE_BUST_WHEN_SHORT_AT : SPARE_BUST_AT;
    const bustAt = busts > 1 ? spareBustAt : LAST_BUST_AT;
    const advise = (move: Advice["move"], tile: Tile, reason: Advice["reason"]) => ({
      gains,
      bustAt,
      move,
      tile,
      reason,
    });
    if (belief[likeliest] >= bustAt) return advise("bust", likeliest, "likely-enough");
    if (readings <= 0) return advise("bust", likeliest, "no-credit");
    if (gains[mostBits] < NO_GAIN_BITS) return advise("bust", likeliest, "nothing-to-learn");
    if (!isShort(entropyBits(belief))) return advise("sense", mostBits, "most-bits");

    // Mirror images gain the same but for rounding, which differs between engines and must not pick among them.
    const byGain = [...gains.keys()].sort((a, b) =>
      Math.abs(gains[b] - gains[a]) > NO_GAIN_BITS ? gains[b] - gains[a] : b - a,
    );
    // The last reading only has to settle which cells to bust, and the one that does so best may gain few bits.
    const shortlist = readings === 1 ? byGain : byGain.slice(0, SHORTLIST);
    const prospects = shortlist.map((tile) =>
      expectedAfter(vantages[tile], belief, (next) => prospect(next, readings - 1, bitsPerReading, tries)),
    );
    const tile = shortlist[indexOfLargest(prospects)];
    return advise("sense", tile, gains[mostBits] - gains[tile] < NO_GAIN_BITS ? "most-bits" : "best-prospect");
  };
}

function bitsAfterMiss(belief: Float64Array, tile: Tile): number {
  const rest = belief.slice();
  rest[tile] = 0;
  normalize(rest);
  return entropyBits(rest);
}

/** The mean worth of the posterior, over all that a reading might say. */
function expectedAfter({ groupOf, likelihoods }: Vantage, belief: Float64Array, worth: (next: Float64Array) => number) {
  const next = new Float64Array(belief.length);
  let mean = 0;
  for (let reading = 0; reading < likelihoods[0].length; reading++) {
    for (let tile = 0; tile < next.length; tile++) next[tile] = belief[tile] * likelihoods[groupOf[tile]][reading];
    const chance = normalize(next);
    if (chance > 0) mean += chance * worth(next);
  }
  return mean;
}

/**
 * The chance of winning from a belief. With no reading left it is exact. Before that it is an estimate: the log-odds
 * of the ghost's own cell take a random walk that drifts upward with each reading, and have to end near the top.
 * The constants were tuned on simulated games with noisy color alone.
 */
function prospect(belief: Float64Array, readings: number, bitsPerReading: number, tries: number): number {
  if (readings === 0) return chanceOfBusts(belief, tries);
  const drift = 0.5 * bitsPerReading * readings + 0.6 * tries;
  const spread = 0.5 * Math.sqrt(readings + 0.5);
  let chance = 0;
  for (const here of belief) {
    if (here > NEGLIGIBLE) chance += here / (1 + Math.exp((Math.log(1 / here - 1) - drift) / spread));
  }
  return chance;
}

/** The chance that one of so many busts hits: the sum of the one or two largest chances. */
function chanceOfBusts(belief: Float64Array, tries: number): number {
  let [first, second] = [0, 0];
  for (const chance of belief) {
    second = Math.max(second, Math.min(first, chance));
    first = Math.max(first, chance);
  }
  return tries > 1 ? first + second : first;
}
