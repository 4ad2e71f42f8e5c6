/** Runs the coach, which searches a game for mistakes, in a web worker so that the page does not freeze. */

import type { Review } from "../../coach/review.ts";
import { recordReplay } from "../../replay/replay.ts";
import type { Timeline } from "../../replay/timeline.ts";

/**
 * A cache of the latest review. Each game is reviewed as soon as it ends, to chart the player's progress, so the result
 * is often ready when the player asks for it.
 */
let latest: { readonly key: string; readonly review: Promise<Review> } | null = null;

export function reviewInWorker(timeline: Timeline): Promise<Review> {
  const replay = recordReplay(timeline);
  const key = JSON.stringify(replay);
  if (latest?.key === key) return latest.review;

  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const review = new Promise<Review>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (error) => {
      latest = null;
      reject(error);
    };
  }).finally(() => worker.terminate());
  worker.postMessage(replay);
  latest = { key, review };
  return review;
}
