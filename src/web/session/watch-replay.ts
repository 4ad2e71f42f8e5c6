/** Checks a replay that the user has picked, dropped or stored, and goes to its game's page to show it. */

import { openReplay, readReplay } from "../../replay/format.ts";
import { hashText } from "../../replay/hash.ts";
import { navigate, type Params } from "../router.ts";
import { replayNotes } from "../storage/items/replay-notes.ts";
import { readFileText } from "../ui/files.ts";
import { complain } from "../ui/notices.tsx";

/** Opens a replay through a link that holds it, so that it outlasts a reload. A bad replay only shows an error. */
export async function watchReplay(source: File | string, params?: Params): Promise<void> {
  try {
    const text = typeof source === "string" ? source : await readFileText(source);
    const replay = readReplay(text);
    const [{ findGame }, { replayToParam }, { readNotes }] = await Promise.all([
      import("../../catalog.ts"),
      import("../../links/replay.ts"),
      import("../../replay/notes-file.ts"),
    ]);
    // Opening it here throws for a bad replay before the user has left the page.
    openReplay(findGame(replay.game), replay);
    const link = replayToParam(replay);
    // A bot's notes on its moves do not fit in the link, so they reach the game's page through storage. `origin`
    // says which link they belong to.
    replayNotes.value = { origin: hashText(link), byTick: readNotes(text) };
    navigate(`play/${replay.game}`, { ...params, replay: link });
  } catch (error) {
    complain(error);
  }
}
