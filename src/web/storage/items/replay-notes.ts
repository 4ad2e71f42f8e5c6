/**
 * Carries a bot's notes, which are the values and drawings that it gave with its moves, to the page that shows its
 * replay. They last as long as the tab.
 */

import * as v from "valibot";
import { stored } from "../stored.ts";

/** The bot's notes in the replay file that this tab opened last. Its link, whose hash is `origin`, has no room for them. */
export const replayNotes = stored(
  "replay-notes",
  1,
  v.nullable(v.object({ origin: v.string(), byTick: v.array(v.tuple([v.number(), v.unknown()])) })),
  null,
  "sessionStorage",
);
