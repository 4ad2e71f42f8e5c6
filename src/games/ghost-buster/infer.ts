/**
 * Works out where Ghost Buster's ghost may be from a list of evidence, with no game being played. This is the
 * calculation behind `ghostlight infer`. Each entry, or clue, is a sensor reading or the result of a guess at the
 * ghost's cell. `noise` says whether the sensors are exact or noisy.
 */
import type { Point } from "../../core/tiles.ts";
import { entropyBits, indexOfLargest } from "../../inference/distribution.ts";
import { boardFor, toRows } from "./board.ts";
import { applyEvidence, nameClue } from "./evidence.ts";
import { checkEvidenceList, EntryError, type EvidenceList } from "./evidence-list.ts";
import { GRID_SENSORS } from "./options.ts";

export interface Inference {
  /** The chance of each cell, as `belief[y][x]`. */
  readonly belief: number[][];
  /** The likeliest cell; of several that tie, the first in reading order. */
  readonly best: Point;
  readonly entropyBits: number;
}

export const IMPOSSIBLE_EVIDENCE = "impossible-evidence";

/**
 * The posterior for `{ noise, evidence }`, as in a file for `ghostlight infer`. Throws an InputError that names the
 * entry if one is faulty (code "bad-evidence") or cannot be true (code "impossible-evidence").
 */
export function infer(input: unknown): Inference {
  return posteriorFor(checkEvidenceList(input));
}

export function posteriorFor({ noise, clues }: EvidenceList): Inference {
  const board = boardFor({ noise, sensors: GRID_SENSORS });
  let belief = board.prior;
  clues.forEach((clue, index) => {
    const next = applyEvidence(board, belief, clue);
    if (!next) {
      const why = applyEvidence(board, board.prior, clue)
        ? "together with the entries before it, it rules out every cell"
        : `${noise} sensors never read that there, wherever the ghost is`;
      throw new EntryError(IMPOSSIBLE_EVIDENCE, index + 1, ` (${nameClue(clue)}) is impossible: ${why}`);
    }
    belief = next;
  });
  const { chances } = belief;
  return {
    belief: toRows(board, chances),
    best: board.cells[indexOfLargest(chances)],
    entropyBits: entropyBits(chances),
  };
}
