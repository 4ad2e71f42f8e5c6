/**
 * Finds students whose code has more in common than independent right answers do. It points the teacher at pairs to
 * read, and nothing here changes a mark. Code is also compared with the solutions that are shipped with Ghostlight.
 *
 * A fingerprint is the hash of a few tokens in a row. Its weight is 1 if at most two submissions have it, and falls to
 * 0 as more students do. It is 0 if the starter file, which every student is given, has it. A pair's share is the
 * weight that both have, divided by the total weight of the one that has less. So padding a copy with other code does
 * not hide it.
 */
import type { Language } from "../../guests/code.ts";
import type { ComparableCode } from "./comparable.ts";
import type { ShippedCode } from "./shipped.ts";

/** The least share that is reported. */
export const MIN_SHARE = 0.5;
/** The least shared weight that is reported. Shorter code may well be written alike by two students. */
export const MIN_SHARED_WEIGHT = 75;
/**
 * Only each student's closest matches are reported, so that a file that everyone copied does not make countless pairs.
 */
export const MAX_PAIRS_FOR_A_STUDENT = 3;

/** A fingerprint weighs nothing once both this fraction of the students and MIN_COMMON_COUNT of them have it. */
const COMMON_FRACTION = 1 / 3;
const MIN_COMMON_COUNT = 6;

export interface StudentCode {
  readonly student: string;
  readonly code: ComparableCode;
}

export interface SimilarPair {
  readonly first: StudentCode;
  /** Another student's code, or the shipped solution, which has no student. */
  readonly second: { readonly student: string | null; readonly code: ComparableCode };
  /** How much of the smaller submission is in the other, by weight, from 0 to 1. */
  readonly share: number;
  /** What a fingerprint counted for in this comparison, from 0 to 1. */
  weightOf(hash: number): number;
}

/** A pair is reported only if it reaches both of these. */
export interface SimilarityThresholds {
  readonly share: number;
  readonly sharedWeight: number;
}

/** The pairs to read, the closest first. Code is compared only with code in the same language. */
export function findSimilar(
  works: readonly StudentCode[],
  shipped: readonly ShippedCode[],
  thresholds: SimilarityThresholds = { share: MIN_SHARE, sharedWeight: MIN_SHARED_WEIGHT },
): SimilarPair[] {
  const inLanguage = (language: Language): StudentCode[] => works.filter(({ code }) => code.language === language);
  const pairs = shipped.flatMap((shippedCode) => {
    const group = inLanguage(shippedCode.starter.language);
    return [
      ...pairsAmong(group, shippedCode.starter, thresholds),
      ...pairsWithSolutions(group, shippedCode, thresholds),
    ];
  });
  return pairs.sort((a, b) => b.share - a.share);
}

/** The pairs as `project mark --json` prints them. Matches with a shipped solution have a list of their own. */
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

function pairsAmong(
  works: readonly StudentCode[],
  starter: ComparableCode,
  thresholds: SimilarityThresholds,
): SimilarPair[] {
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
      if (other === one || shared < thresholds.sharedWeight) continue;
      const share = shared / Math.min(totals[one], totals[other]);
      if (share >= thresholds.share) matches.push({ other, share });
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
function pairsWithSolutions(
  works: readonly StudentCode[],
  shipped: ShippedCode,
  thresholds: SimilarityThresholds,
): SimilarPair[] {
  const closest = new Map<StudentCode, SimilarPair>();
  for (const solution of shipped.solutions) {
    for (const pair of pairsWithSolution(works, shipped.starter, solution, thresholds)) {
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
  thresholds: SimilarityThresholds,
): SimilarPair[] {
  const inStarter = new Set(starter.hashes);
  const inSolution = new Set(solution.hashes);
  const weightOf = (hash: number): number => (inStarter.has(hash) ? 0 : 1);
  const solutionTotal = totalWeightOf(solution.hashes, weightOf);
  return works.flatMap((first) => {
    const { hashes } = first.code;
    const shared = totalWeightOf(hashes, (hash) => (inSolution.has(hash) ? weightOf(hash) : 0));
    const share = shared / Math.min(totalWeightOf(hashes, weightOf), solutionTotal);
    const isReported = shared >= thresholds.sharedWeight && share >= thresholds.share;
    return isReported ? [{ first, second: { student: null, code: solution }, share, weightOf }] : [];
  });
}

function weightsIn(works: readonly StudentCode[], starter: ComparableCode): (hash: number) => number {
  const versions = distinctVersionsOf(works);
  const commonCount = Math.max(MIN_COMMON_COUNT, COMMON_FRACTION * versions.length);
  const weights = new Map<number, number>();
  for (const [hash, count] of repeatsIn(versions)) {
    if (count <= 2) continue;
    // The weight falls with the logarithm of the count, from 1 at a count of 2 to 0 at `commonCount`.
    const weight = Math.log(commonCount / count) / Math.log(commonCount / 2);
    weights.set(hash, Math.max(0, weight));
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

/** Yields each hash that is in several lists, and how many. Sorting needs far less memory than a map of every hash. */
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
