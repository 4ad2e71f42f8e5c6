/** Reaches into what a student's code returned, which may have any shape. */

/** One item of a list or a dictionary. It is undefined if the value has no such item, or is neither of them. */
export function itemOf(value: unknown, key: string | number): unknown {
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
  return (value as Record<string | number, unknown>)[key];
}

/** A number to draw in a picture, where 0 stands for anything else. */
export function numberToDraw(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? value : 0;
}

/** The first so many items of a list, to draw in a picture. */
export function numbersToDraw(value: unknown, count: number): number[] {
  return Array.from({ length: count }, (_, index) => numberToDraw(itemOf(value, index)));
}

/** The share of some bars that a count has reached, for marks that come in equal steps. */
export function shareReached(bars: readonly number[], count: number): number {
  return bars.filter((bar) => count >= bar).length / bars.length;
}
