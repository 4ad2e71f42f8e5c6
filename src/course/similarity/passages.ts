/**
 * Lines up two students' similar code, so that a teacher can read it side by side. It finds the lines that they share,
 * and which function of one corresponds to which of the other. Shared code is recognized by fingerprints, which are
 * hashes of a few tokens in a row.
 */
import type { ComparableCode } from "./comparable.ts";
import type { SimilarPair } from "./compare.ts";
import { fingerprintsIn, TOKENS_IN_A_FINGERPRINT } from "./fingerprints.ts";
import type { Token } from "./tokens.ts";

export interface PassageLine {
  readonly number: number;
  readonly text: string;
  /** Whether most of the line lies in code that both have, and that counted towards their similarity. */
  readonly isShared: boolean;
}

/** Some lines in a row, from one file. */
export interface Passage {
  readonly path: string;
  readonly lines: readonly PassageLine[];
}

export interface Alignment {
  /** Each function of the first that shares code, beside the function of the second that it shares most with. */
  readonly matches: readonly (readonly [Passage, Passage])[];
  /** Every file of the first submission, and every file of the second. */
  readonly wholeFiles: readonly [readonly Passage[], readonly Passage[]];
}

export function alignPair({ first, second, weightOf }: SimilarPair): Alignment {
  const inSecond = new Set(second.code.hashes);
  // A fingerprint's weight is how much it counted towards the pair's similarity.
  const shared = new Set(first.code.hashes.filter((hash) => inSecond.has(hash) && weightOf(hash) > 0));
  const left = sideOf(first.code, shared);
  const right = sideOf(second.code, shared);

  const matches = left.functions.map(({ passage, hashes }): [Passage, Passage] => {
    const overlaps = right.functions.map((other) => [...hashes].filter((hash) => other.hashes.has(hash)).length);
    // If two functions overlap it equally, the added fraction prefers the one that has less other shared code.
    const matchScores = overlaps.map((overlap, index) => overlap + overlap / right.functions[index].hashes.size);
    return [passage, right.functions[matchScores.indexOf(Math.max(...matchScores))].passage];
  });
  return { matches, wholeFiles: [left.files, right.files] };
}

/** One of the two submissions, with its shared lines marked. */
interface Side {
  readonly files: Passage[];
  /** The functions and top-level statements that hold shared fingerprints, with those fingerprints. */
  readonly functions: { readonly passage: Passage; readonly hashes: ReadonlySet<number> }[];
}

function sideOf({ files, language }: ComparableCode, shared: ReadonlySet<number>): Side {
  const side: Side = { files: [], functions: [] };
  for (const { path, text } of files) {
    // A run is the tokens of one function or top-level statement, and `start` is a fingerprint's place in its run.
    const hashesByRun = new Map<readonly Token[], Set<number>>();
    const sharedTokens = new Set<Token>();
    for (const { hash, run, start } of fingerprintsIn(text, language)) {
      if (!shared.has(hash)) continue;
      hashesByRun.set(run, (hashesByRun.get(run) ?? new Set<number>()).add(hash));
      for (const token of run.slice(start, start + TOKENS_IN_A_FINGERPRINT)) sharedTokens.add(token);
    }

    const lineTexts = text.trimEnd().split("\n");
    const lineIndexAtOffset = lineTexts.flatMap((line, index) => new Array<number>(line.length + 1).fill(index));
    // Each token votes on whether its line is shared.
    const votes = lineTexts.map(() => 0);
    for (const run of hashesByRun.keys()) {
      for (const token of run) votes[lineIndexAtOffset[token.offset]] += sharedTokens.has(token) ? 1 : -1;
    }
    const lines = lineTexts.map((line, index) => ({ number: index + 1, text: line, isShared: votes[index] > 0 }));

    side.files.push({ path, lines });
    for (const [run, hashes] of hashesByRun) {
      const from = lineIndexAtOffset[run[0].offset];
      const to = lineIndexAtOffset[run[run.length - 1].offset];
      side.functions.push({ passage: { path, lines: lines.slice(from, to + 1) }, hashes });
    }
  }
  return side;
}
