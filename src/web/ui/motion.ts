const preference = matchMedia("(prefers-reduced-motion: reduce)");

export function prefersStillness(): boolean {
  return preference.matches;
}
