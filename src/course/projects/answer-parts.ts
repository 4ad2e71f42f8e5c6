/**
 * Helps the questions of the programming projects to handle an answer. It reads items and numbers out of what a
 * student's code returned, which may have any shape, and works out partial credit.
 */

/** One item of a list or a dictionary. It is undefined if the value has no such item, or is neither of them. */
export function itemOf(value: unknown, key: string | number): unknown {
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
  return (value as Record<string | number, unknown>)[key];
}

/** Returns a value that a picture can show: the value itself if it is a finite number, and otherwise 0. */
export function numberToPlot(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? value : 0;
}

/** The first `count` items of a list, as numbers that a picture can show. */
export function numbersToPlot(value: unknown, count: number): number[] {
  return Array.from({ length: count }, (_, index) => numberToPlot(itemOf(value, index)));
}

/** Partial credit in equal steps: the fraction of the thresholds that `count` has reached, from 0 to 1. */
export function shareReached(thresholds: readonly number[], count: number): number {
  return thresholds.filter((threshold) => count >= threshold).length / thresholds.length;
}
