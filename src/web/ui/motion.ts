const preference = matchMedia("(prefers-reduced-motion: reduce)");
let still = preference.matches;
preference.addEventListener("change", ({ matches }) => {
  still = matches;
});

/** Whether the user asks for reduced motion. It is cached, as asking the browser on every frame would be slow. */
export function prefersStillness(): boolean {
  return still;
}
