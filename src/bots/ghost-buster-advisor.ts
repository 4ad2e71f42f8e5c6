/**
 * Where to read and when to bust, from what a player may know. It puts winning first and credit second:
 *
 * - Bust the likeliest cell when it is all but certain, when no reading is to be had, or when it is likely enough
 *   and a miss would leave another bust.
 * - Otherwise read where the expected information gain is highest.
 * - The last readings only have to settle which cells to bust, and those that do so best may gain few bits. So search
 *   them to the end of the game, and take the cell with the best chance of a win.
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
/** The multiplications that a search two readings deep may take. It tries the most informative cells first. */
const MAX_MULTIPLICATIONS = 4e6;
/**
 * The gains of mirror-image cells differ by rounding alone. That varies between JavaScript engines, so it must not
 * decide between them.
 */
const ROUNDING = 1e-9;

export function createAdvisor({ cells, sensors }: Pick<Board, "cells" | "sensors">): Advisor {
  const vantages = cells.map((cell) => vantageAt(sensors, cell, cells));
  const gainsFor = (belief: Float64Array) => vantages.map((vantage) => gainFrom(vantage, belief));
  const bitsPerReading = Math.max(...gainsFor(new Float64Array(cells.length).fill(1 / cells.length)));
  const twoDeepCells = Math.floor(MAX_MULTIPLICATIONS / (cells.length * vantages[0].likelihoods[0].length) ** 2);

  return ({ belief, credit, busts }) => {
    const gains = gainsFor(belief);
    const likeliest = indexOfLargest(belief);
    const mostBits = indexOfLargest(gains);
    // Each of the last two busts needs a credit in hand.
    const tries = Math.min(busts, 2);
    const readings = credit - tries;
    const isShort = readings * bitsPerReading < MARGIN * bitsAfterMiss(belief, likeliest);

    const spareBustAt = isShort ? SPARE_BUST_WHEN_SHORT_AT : SPARE_BUST_AT;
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
    if (gains[mostBits] < ROUNDING) return advise("bust", likeliest, "nothing-to-learn");

    const byGain = [...gains.keys()].sort((a, b) =>
      Math.abs(gains[b] - gains[a]) > ROUNDING ? gains[b] - gains[a] : a - b,
    );
    if (readings > 2) return advise("sense", byGain[0], "most-bits");

    const shortlist = readings === 1 ? byGain : byGain.slice(0, twoDeepCells);
    let tile = byGain[0];
    let best = 0;
    for (const candidate of shortlist) {
      const chance = chanceOfWin(vantages, vantages[candidate], belief, readings, tries);
      if (chance > best + ROUNDING) {
        tile = candidate;
        best = chance;
      }
    }
    return advise("sense", tile, gains[mostBits] - gains[tile] < ROUNDING ? "most-bits" : "best-prospect");
  };
}

function bitsAfterMiss(belief: Float64Array, tile: Tile): number {
  const rest = belief.slice();
  rest[tile] = 0;
  normalize(rest);
  return entropyBits(rest);
}

/**
 * The chance of a win when the next reading is taken at `first`, and any after it at the best cells. Nothing is
 * normalized: prior × likelihood is the posterior already weighted by the chance of its reading.
 */
function chanceOfWin(
  all: readonly Vantage[],
  first: Vantage,
  weights: Float64Array,
  readings: number,
  tries: number,
): number {
  const { groupOf, likelihoods } = first;
  const next = new Float64Array(weights.length);
  let chance = 0;
  for (let reading = 0; reading < likelihoods[0].length; reading++) {
    for (let tile = 0; tile < next.length; tile++) next[tile] = weights[tile] * likelihoods[groupOf[tile]][reading];
    if (readings === 1) chance += chanceOfBusts(next, tries);
    else chance += Math.max(...all.map((vantage) => chanceOfWin(all, vantage, next, readings - 1, tries)));
  }
  return chance;
}

/** The chance that one of `tries` busts hits: the sum of the one or two largest chances. */
function chanceOfBusts(belief: Float64Array, tries: number): number {
  let first = 0;
  let second = 0;
  for (const chance of belief) {
    second = Math.max(second, Math.min(first, chance));
    first = Math.max(first, chance);
  }
  return tries > 1 ? first + second : first;
}
