/**
 * The web worker that searches a game for the player's mistakes, so that the page does not freeze meanwhile.
 * reviewer.ts sends it a replay, and it answers with the review.
 */
import { findCoach, findGame } from "../../catalog.ts";
import { reviewGame } from "../../coach/coach.ts";
import { openReplay, type Replay } from "../../replay/replay.ts";

self.onmessage = ({ data: replay }: MessageEvent<Replay>) => {
  postMessage(reviewGame(findCoach(replay.game), openReplay(findGame(replay.game), replay)));
};
