/** Tracks whether the user's system asks for reduced motion, so that the canvases can leave out animations. */

const preference = matchMedia("(prefers-reduced-motion: reduce)");
let reducesMotion = preference.matches;
preference.addEventListener("change", ({ matches }) => {
  reducesMotion = matches;
});

/** Whether the user asks for reduced motion. It is cached, as asking the browser on every frame would be slow. */
export function prefersReducedMotion(): boolean {
  return reducesMotion;
}
