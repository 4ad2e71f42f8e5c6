/**
 * Advises the next move in Ghost Buster, from what a player may know. A ghost hides on one cell of a grid. The player
 * spends one credit to read the sensors at a cell, and has a few busts, which are guesses at the ghost's cell. A `Tile`
 * is a cell's index. The advice puts winning first and saving credit second:
 * - Bust the likeliest cell when it is all but certain, when no reading is to be had, or when it is likely enough and a
 *   miss would leave another bust.
 * - Otherwise read where the expected information gain is highest.
 * - The last readings only have to settle which cells to bust, and those that do so best may gain few bits. So search
 *   them to the end of the game, and take the cell with the best chance of a win.
 */
import type { Tile } from "../core/tiles.ts";
import type { Board } from "../games/ghost-buster/board.ts";
import { entropyBits, indexOfLargest, normalize } from "../inference/distribution.ts";
import { gainFrom, type Vantage, vantageAt } from "../inference/information.ts";

export interface AdvisorInput {
  /** The ghost's chance of being on each cell. */
  readonly belief: Float64Array;
  /** The credit and the busts that the player has left. */
  readonly credit: number;
  readonly busts: number;
}

export interface Advice {
  /** The expected information gain of a reading at each cell, in bits. */
  readonly gains: readonly number[];
  /** To "sense" is to take a reading. */
  readonly move: "sense" | "bust";
  readonly tile: Tile;
  /** "most-bits" is the reading with the highest gain, and "best-prospect" one with a better chance of a win. */
  readonly reason: "most-bits" | "best-prospect" | "likely-enough" | "no-credit" | "nothing-to-learn";
  /** How likely a cell has to be for a bust to beat another reading. */
  readonly bustAt: number;
}

export type Advisor = (input: AdvisorInput) => Advice;

/**
 * The chance that a cell needs for a bust when another bust is left. A miss then costs one credit, as a reading does,
 * so even odds of ending the game are enough.
 */
const MIN_CHANCE_WITH_SPARE_BUST = 0.5;
/** When credit is short, the spare bust is also the second chance at the end, so it needs better odds. */
const MIN_CHANCE_WHEN_SHORT = 0.7;
const MIN_CHANCE_FOR_LAST_BUST = 0.998;
/** Credit is short unless the readings left promise this many times the bits that are missing. */
const CREDIT_MARGIN = 3.5;
/** The multiplications that a search two readings deep may take. It tries the most informative cells first. */
const MAX_MULTIPLICATIONS = 4e6;
/**
 * The gains of mirror-image cells differ by rounding alone. That varies between JavaScript engines, so it must not
 * decide between them.
 */
const ROUNDING_ERROR = 1e-9;

export function createAdvisor({ cells, sensors }: Pick<Board, "cells" | "sensors">): Advisor {
  // A cell's vantage holds the likelihood of every reading there, for every place of the ghost.
  const vantages = cells.map((cell) => vantageAt(sensors, cell, cells));
  const gainsFor = (belief: Float64Array) => vantages.map((vantage) => gainFrom(vantage, belief));
  const bitsPerReading = Math.max(...gainsFor(new Float64Array(cells.length).fill(1 / cells.length)));
  const maxCellsTwoDeep = Math.floor(MAX_MULTIPLICATIONS / (cells.length * vantages[0].likelihoods[0].length) ** 2);

  return ({ belief, credit, busts }) => {
    const gains = gainsFor(belief);
    const likeliest = indexOfLargest(belief);
    const mostInformative = indexOfLargest(gains);
    // `tries` is the number of busts kept for the end, at most two. Each needs a credit in hand.
    const tries = Math.min(busts, 2);
    const readingsLeft = credit - tries;
    const isCreditShort = readingsLeft * bitsPerReading < CREDIT_MARGIN * bitsAfterMiss(belief, likeliest);

    const spareBustAt = isCreditShort ? MIN_CHANCE_WHEN_SHORT : MIN_CHANCE_WITH_SPARE_BUST;
    const bustAt = busts > 1 ? spareBustAt : MIN_CHANCE_FOR_LAST_BUST;
    const advise = (move: Advice["move"], tile: Tile, reason: Advice["reason"]) => ({
      gains,
      bustAt,
      move,
      tile,
      reason,
    });
    if (belief[likeliest] >= bustAt) return advise("bust", likeliest, "likely-enough");
    if (readingsLeft <= 0) return advise("bust", likeliest, "no-credit");
    if (gains[mostInformative] < ROUNDING_ERROR) return advise("bust", likeliest, "nothing-to-learn");

    const byGain = [...gains.keys()].sort((a, b) =>
      Math.abs(gains[b] - gains[a]) > ROUNDING_ERROR ? gains[b] - gains[a] : a - b,
    );
    if (readingsLeft > 2) return advise("sense", byGain[0], "most-bits");

    const shortlist = readingsLeft === 1 ? byGain : byGain.slice(0, maxCellsTwoDeep);
    let tile = byGain[0];
    let best = 0;
    for (const candidate of shortlist) {
      const chance = chanceOfWin(vantages, vantages[candidate], belief, readingsLeft, tries);
      if (chance > best + ROUNDING_ERROR) {
        tile = candidate;
        best = chance;
      }
    }
    return advise("sense", tile, gains[mostInformative] - gains[tile] < ROUNDING_ERROR ? "most-bits" : "best-prospect");
  };
}

/** The entropy that would be left if a bust at the tile missed. */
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
  readingsLeft: number,
  tries: number,
): number {
  // Cells that look alike from `first` form a group, which has one row of likelihoods.
  const { groupOf, likelihoods } = first;
  const next = new Float64Array(weights.length);
  let chance = 0;
  for (let reading = 0; reading < likelihoods[0].length; reading++) {
    for (let tile = 0; tile < next.length; tile++) next[tile] = weights[tile] * likelihoods[groupOf[tile]][reading];
    if (readingsLeft === 1) chance += chanceOfBusts(next, tries);
    else chance += Math.max(...all.map((vantage) => chanceOfWin(all, vantage, next, readingsLeft - 1, tries)));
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
