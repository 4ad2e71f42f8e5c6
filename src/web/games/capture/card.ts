/** What the home page's card says about Capture, and how a saved game of it is described in a list. */

import type { CaptureOptions } from "../../../games/capture/state.ts";
import type { SavedPosition } from "../cards.ts";

/** A copy of the game's own figure. The home page loads this file, so it imports nothing of the game itself. */
const TICKS_PER_MOVE = 4;

export default {
  id: "capture",
  title: "Capture",
  kind: "Two against two",
  line: "Raid their half and guard yours, with a bot or a friend.",
  place: 7,
  describe({ replay, rules }: SavedPosition): string {
    const { players, opponent = "greedy" } = rules;
    const { score: lead, status } = replay.result;
    const movesLeft = Math.ceil(((replay.options as CaptureOptions).length - replay.ticks) / TICKS_PER_MOVE);
    const standing = lead === 0 ? "Tied" : `${lead > 0 ? "Red" : "Blue"} by ${Math.abs(lead)}`;
    const who = players === "against" ? "two players" : `${players === "together" ? "two " : ""}against ${opponent}`;
    return `${standing}${status === "playing" ? `, ${movesLeft} to go` : ""} · ${who}`;
  },
};
