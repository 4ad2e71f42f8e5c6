/** The seeds on which games with hidden ghosts were played, as a second game on such a seed sets no best score. */
import * as v from "valibot";
import { stored } from "../stored.ts";

const MAX_KEPT = 500;

/** For each `GAME SEED` whose ghosts were hidden, the id of the one game played on it, or null after a second. */
const seeds = stored("played-seeds", 1, v.array(v.tuple([v.string(), v.nullable(v.string())])), []);

/** Notes that a game is being played on a seed, and says whether it is the only one that ever was. */
export function claimSeed(gameId: string, seed: number, id: string): boolean {
  const key = `${gameId} ${seed}`;
  const all = seeds.latest();
  const claim = all.find(([other]) => other === key);
  const holder = !claim || claim[1] === id ? id : null;
  if (claim?.[1] !== holder) {
    seeds.value = [[key, holder] as [string, string | null], ...all.filter((other) => other !== claim)].slice(
      0,
      MAX_KEPT,
    );
  }
  return holder === id;
}
