/**
 * Shows the stars, out of three, that a win of an Outwit puzzle has earned. They depend on its turns against par, the
 * fewest possible.
 */

import type { JSX } from "preact";
import { starsFor } from "../../puzzles/campaign.ts";
import type { Win } from "../storage/items/puzzles.ts";

export function starsText({ turns, par }: Win): string {
  return "★".repeat(starsFor(turns, par)).padEnd(3, "☆");
}

export function Stars({ win }: { win: Win }): JSX.Element {
  return (
    <span class="stars accent" role="img" aria-label={`${starsFor(win.turns, win.par)} of 3 stars`}>
      {starsText(win)}
    </span>
  );
}
