/**
 * Stores the random seeds on which games with hidden ghosts were played. A seed decides where the ghosts hide, so a
 * second game on the same seed sets no best score.
 */

import * as v from "valibot";
import { stored } from "../stored.ts";

/** The version of the stored format. */
const VERSION = 1;

const MAX_SEEDS = 500;

/**
 * Pairs of a key, such as "hunt 7", and the id of the one saved game played on that seed, or null once a second game
 * has used it.
 */
const seeds = stored("played-seeds", VERSION, v.array(v.tuple([v.string(), v.nullable(v.string())])), []);

/** Notes that a game is being played on a seed, and says whether it is the only one that ever was. */
export function claimSeed(gameId: string, seed: number, savedGameId: string): boolean {
  const key = `${gameId} ${seed}`;
  // `latest` reads the storage again, in case another tab has changed it.
  const all = seeds.latest();
  const claim = all.find(([other]) => other === key);
  const earlierHolder = claim?.[1];
  const holder = !claim || earlierHolder === savedGameId ? savedGameId : null;
  if (earlierHolder !== holder) {
    const newClaim: [key: string, holder: string | null] = [key, holder];
    const others = all.filter((other) => other !== claim);
    seeds.value = [newClaim, ...others].slice(0, MAX_SEEDS);
  }
  return holder === savedGameId;
}
