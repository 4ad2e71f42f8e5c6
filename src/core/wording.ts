/** Helps to build English sentences for the user. */

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A share from 0 to 1 as a rounded percentage, such as "8%". */
export function wholePercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
