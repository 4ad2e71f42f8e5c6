/**
 * Carries a bot's notes, which are the values and drawings that it gave with its moves, to the page that shows its
 * replay. They last as long as the tab.
 */

import * as v from "valibot";
import { stored } from "../stored.ts";

/**
 * The notes of the replay file that this tab opened last. The replay itself travels in a link, which has no room for
 * them. `origin` is a hash of the replay's text in that link, and `byTick` has pairs of a tick of the game and the
 * notes given at it.
 */
export const replayNotes = stored(
  "replay-notes",
  1, // The version of the stored format.
  v.nullable(v.object({ origin: v.string(), byTick: v.array(v.tuple([v.number(), v.unknown()])) })),
  null, // The value while nothing is stored.
  "sessionStorage",
);
