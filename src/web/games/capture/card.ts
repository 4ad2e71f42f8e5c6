/** What the home page's card says about Capture, and how a saved game of it is described in a list. */

import type { CaptureOptions } from "../../../games/capture/state.ts";
import type { SavedPosition } from "../cards.ts";

/** The four players move one tick each. The number is copied from the game, which the home page must not load. */
const TICKS_PER_MOVE = 4;

export default {
  id: "capture",
  title: "Capture",
  /** The genre, which stands above the title. */
  genre: "Two against two",
  /** The game in one sentence. */
  summary: "Raid their half and guard yours, with a bot or a friend.",
  /** The card's position on the home page. */
  order: 7,
  /**
   * `rules` has the parameters of the address that started the game. In them, `players` says whether two people play
   * "together" or "against" each other, and `opponent` names the rival bot.
   */
  describe({ replay, rules }: SavedPosition): string {
    const { players, opponent = "greedy" } = rules;
    // The score is red's lead over blue.
    const { score: lead, status } = replay.result;
    // `length` is the game's limit in ticks, and `ticks` is how many were played.
    const movesLeft = Math.ceil(((replay.options as CaptureOptions).length - replay.ticks) / TICKS_PER_MOVE);
    const leader = lead > 0 ? "Red" : "Blue";
    const standing = lead === 0 ? "Tied" : `${leader} by ${Math.abs(lead)}`;
    const team = players === "together" ? "two " : "";
    const who = players === "against" ? "two players" : `${team}against ${opponent}`;
    return `${standing}${status === "playing" ? `, ${movesLeft} to go` : ""} · ${who}`;
  },
};
