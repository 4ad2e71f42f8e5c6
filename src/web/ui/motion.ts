const preference = matchMedia("(prefers-reduced-motion: reduce)");
let still = preference.matches;
preference.addEventListener("change", ({ matches }) => {
  still = matches;
});

/** Asked on every frame, where asking the browser each time would show in a profile. */
export function prefersStillness(): boolean {
  return still;
}
