/** What the home page's card says about Capture, and how a saved game of it is described in a list. */

import type { CaptureOptions } from "../../../games/capture/state.ts";
import type { SavedPosition } from "../cards.ts";

/** The four players move one tick each. The number is copied from the game, which the home page must not load. */
const TICKS_PER_MOVE = 4;

export default {
  id: "capture",
  title: "Capture",
  kind: "Two against two",
  line: "Raid their half and guard yours, with a bot or a friend.",
  order: 7,
  describe({ replay, rules }: SavedPosition): string {
    const { players, opponent = "greedy" } = rules;
    // The score is red's lead over blue.
    const { score: lead, status } = replay.result;
    const movesLeft = Math.ceil(((replay.options as CaptureOptions).length - replay.ticks) / TICKS_PER_MOVE);
    const leader = lead > 0 ? "Red" : "Blue";
    const standing = lead === 0 ? "Tied" : `${leader} by ${Math.abs(lead)}`;
    const team = players === "together" ? "two " : "";
    const who = players === "against" ? "two players" : `${team}against ${opponent}`;
    return `${standing}${status === "playing" ? `, ${movesLeft} to go` : ""} · ${who}`;
  },
};
