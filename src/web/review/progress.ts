/** Reviews a finished game in the background and stores its mistakes, for the charts in `MistakeCharts.tsx`. */

import { gameOnScreen } from "../session/on-screen.ts";
import type { Session } from "../session/Session.ts";
import { addToProgress } from "../storage/items/progress.ts";
import { reviewInWorker } from "./reviewer.ts";

/**
 * Adds a game that has just ended to the player's progress, if all of it was their own play. `session` is the running
 * game, and its `timeline` is the record of it.
 */
export async function recordProgress(session: Session): Promise<void> {
  const opened = gameOnScreen.peek();
  // Borrowed ticks are steps at the start of the game that a bot or somebody else played.
  const wasPartlyPlayedByOthers = session.borrowedTicks > 0;
  if (opened?.session !== session || wasPartlyPlayedByOthers || !session.isFinished.peek()) return;
  // The keeper saves the game, and its id is that of the saved game.
  const id = opened.keeper.id.peek();
  // `shareOfBestBits` is for games with sensors: the information expected from the player's readings, as a share of
  // that expected from the best ones.
  const { game, mistakes, shareOfBestBits } = await reviewInWorker(session.timeline);
  addToProgress(game, { id, mistakes, shareOfBestBits });
}
