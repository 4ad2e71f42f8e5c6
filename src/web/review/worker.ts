/** Reviews a game, off the page's thread. */
import { findCoach, findGame } from "../../catalog.ts";
import { reviewGame } from "../../coach/coach.ts";
import { openReplay, type Replay } from "../../replay/replay.ts";

self.onmessage = ({ data: replay }: MessageEvent<Replay>) => {
  postMessage(reviewGame(findCoach(replay.game), openReplay(findGame(replay.game), replay)));
};
