/**
 * Finds submissions that share more than independent right answers do. It points the teacher at pairs to read, and
 * nothing here changes a mark.
 *
 * Each fingerprint has a weight: 1 if at most two submissions have it, falling to 0 as more of the class does, and 0 if
 * the starter has it. A pair's share is the weight that both have, over the weight of the one that has less. So padding
 * a copy with other code does not hide it.
 */
import type { Language } from "../../guests/code.ts";
import type { ComparableCode } from "./comparable.ts";
import type { ShippedCode } from "./shipped.ts";

/** The least share that is reported. */
export const MIN_SHARE = 0.5;
/** The least shared weight that is reported. Below it, the code is so short that two students may well write it alike. */
export const MIN_SHARED_WEIGHT = 75;
/** Each submission brings only its closest few, so that a file that went round the class does not make a million pairs. */
export const MAX_PAIRS_FOR_A_STUDENT = 3;

/** A fingerprint weighs nothing once this share of the class has it, or this many submissions in a small class. */
const COMMON_SHARE = 1 / 3;
const COMMON_IN_A_SMALL_CLASS = 6;

export interface StudentCode {
  readonly student: string;
  readonly code: ComparableCode;
}

export interface SimilarPair {
  readonly first: StudentCode;
  /** Another student's code, or the shipped solution, which has no student. */
  readonly second: { readonly student: string | null; readonly code: ComparableCode };
  /** From 0 to 1. */
  readonly share: number;
  /** What a fingerprint counted for in this comparison, from 0 to 1. */
  weightOf(hash: number): number;
}

export interface Thresholds {
  readonly share: number;
  readonly sharedWeight: number;
}

/** The pairs to read, the closest first. Code is compared only with code in the same language. */
export function findSimilar(
  works: readonly StudentCode[],
  shipped: readonly ShippedCode[],
  least: Thresholds = { share: MIN_SHARE, sharedWeight: MIN_SHARED_WEIGHT },
): SimilarPair[] {
  const inLanguage = (language: Language): StudentCode[] => works.filter(({ code }) => code.language === language);
  const pairs = shipped.flatMap((known) => {
    const group = inLanguage(known.starter.language);
    return [...pairsAmong(group, known.starter, least), ...pairsWithSolutions(group, known, least)];
  });
  return pairs.sort((a, b) => b.share - a.share);
}

/** The pairs as `project mark --json` prints them. Matches with a shipped solution have one student, so they are apart. */
export function similarJson(pairs: readonly SimilarPair[]): {
  similar: { students: string[]; share: number }[];
  similarToSolution: { student: string; share: number }[];
} {
  const json: ReturnType<typeof similarJson> = { similar: [], similarToSolution: [] };
  for (const { first, second, share: exact } of pairs) {
    const share = Math.round(100 * exact) / 100;
    if (second.student === null) json.similarToSolution.push({ student: first.student, share });
    else json.similar.push({ students: [first.student, second.student], share });
  }
  return json;
}

function pairsAmong(works: readonly StudentCode[], starter: ComparableCode, least: Thresholds): SimilarPair[] {
  const weightOf = weightsIn(works, starter);
  const totals = works.map(({ code }) => totalWeightOf(code.hashes, weightOf));
  const holders = holdersOf(works, weightOf);

  const pairs = new Map<string, SimilarPair>();
  const sharedWeights = new Float64Array(works.length);
  for (const [one, { code }] of works.entries()) {
    sharedWeights.fill(0);
    for (const hash of code.hashes) {
      const weight = weightOf(hash);
      for (const other of holders.get(hash) ?? []) sharedWeights[other] += weight;
    }

    const matches: { other: number; share: number }[] = [];
    for (const [other, shared] of sharedWeights.entries()) {
      if (other === one || shared < least.sharedWeight) continue;
      const share = shared / Math.min(totals[one], totals[other]);
      if (share >= least.share) matches.push({ other, share });
    }
    matches.sort((a, b) => b.share - a.share);
    for (const { other, share } of matches.slice(0, MAX_PAIRS_FOR_A_STUDENT)) {
      const first = Math.min(one, other);
      const second = Math.max(one, other);
      pairs.set(`${first} ${second}`, { first: works[first], second: works[second], share, weightOf });
    }
  }
  return [...pairs.values()];
}

/** Each student's closest match among the shipped solutions. */
function pairsWithSolutions(works: readonly StudentCode[], shipped: ShippedCode, least: Thresholds): SimilarPair[] {
  const closest = new Map<StudentCode, SimilarPair>();
  for (const solution of shipped.solutions) {
    for (const pair of pairsWithSolution(works, shipped.starter, solution, least)) {
      if (pair.share > (closest.get(pair.first)?.share ?? 0)) closest.set(pair.first, pair);
    }
  }
  return [...closest.values()];
}

/** What the class has in common is not discounted here, or a solution that half the class copied would go unseen. */
function pairsWithSolution(
  works: readonly StudentCode[],
  starter: ComparableCode,
  solution: ComparableCode,
  least: Thresholds,
): SimilarPair[] {
  const inStarter = new Set(starter.hashes);
  const inSolution = new Set(solution.hashes);
  const weightOf = (hash: number): number => (inStarter.has(hash) ? 0 : 1);
  const solutionTotal = totalWeightOf(solution.hashes, weightOf);
  return works.flatMap((first) => {
    const { hashes } = first.code;
    const shared = totalWeightOf(hashes, (hash) => (inSolution.has(hash) ? weightOf(hash) : 0));
    const share = shared / Math.min(totalWeightOf(hashes, weightOf), solutionTotal);
    const isReported = shared >= least.sharedWeight && share >= least.share;
    return isReported ? [{ first, second: { student: null, code: solution }, share, weightOf }] : [];
  });
}

function weightsIn(works: readonly StudentCode[], starter: ComparableCode): (hash: number) => number {
  const versions = distinctVersionsOf(works);
  const common = Math.max(COMMON_IN_A_SMALL_CLASS, COMMON_SHARE * versions.length);
  const weights = new Map<number, number>();
  for (const [hash, count] of repeatsIn(versions)) {
    if (count > 2) weights.set(hash, Math.max(0, Math.log(common / count) / Math.log(common / 2)));
  }
  for (const hash of starter.hashes) weights.set(hash, 0);
  return (hash) => weights.get(hash) ?? 1;
}

/** Submissions with the very same fingerprints count once, so that copies cannot make their own code look common. */
function distinctVersionsOf(works: readonly StudentCode[]): Float64Array[] {
  const byChecksum = new Map<number, Float64Array>();
  for (const { code } of works) {
    const checksum = code.hashes.reduce((sum, hash) => sum + hash, 0);
    byChecksum.set(checksum, code.hashes);
  }
  return [...byChecksum.values()];
}

/** For each fingerprint that counts and is shared, the indexes of the works that have it. */
function holdersOf(works: readonly StudentCode[], weightOf: (hash: number) => number): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [hash] of repeatsIn(works.map(({ code }) => code.hashes))) {
    if (weightOf(hash) > 0) holders.set(hash, []);
  }
  for (const [index, { code }] of works.entries()) {
    for (const hash of code.hashes) holders.get(hash)?.push(index);
  }
  return holders;
}

/** Each hash that is in several lists, with their number. Sorting needs far less memory than a map of every hash. */
function* repeatsIn(lists: readonly Float64Array[]): Generator<[hash: number, count: number]> {
  const all = new Float64Array(lists.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const list of lists) {
    all.set(list, filled);
    filled += list.length;
  }
  all.sort();
  for (let start = 0; start < all.length; ) {
    let end = start + 1;
    while (all[end] === all[start]) end++;
    if (end - start > 1) yield [all[start], end - start];
    start = end;
  }
}

function totalWeightOf(hashes: Float64Array, weightOf: (hash: number) => number): number {
  return hashes.reduce((sum, hash) => sum + weightOf(hash), 0);
}
