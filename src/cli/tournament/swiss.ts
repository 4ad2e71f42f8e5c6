/**
 * Pairs the players for one round of a Swiss tournament: each meets the nearest in the standings whom they have not met
 * yet.
 */

/** Stands in for an opponent when the number of players is odd. */
export const BYE = Symbol("bye");

type Pair<Player> = readonly [Player, Player];

/**
 * Two players may be left over who have met already. A swap breaks up an existing pair to give them new partners. One
 * swap is always enough while no player has met half of the others: two such players have so many possible partners
 * between them that some pair holds one for each. The further swaps are for few players with many rounds.
 */
const MAX_SWAPS = 3;

/**
 * `players` are in order of standing, best first. A bye goes as low as it can, and `haveMet` keeps anyone from having
 * two. Returns null if no way is found to pair everyone with someone new.
 */
export function pairRound<Player>(
  players: readonly Player[],
  haveMet: (a: Player | typeof BYE, b: Player | typeof BYE) => boolean,
): Pair<Player | typeof BYE>[] | null {
  const everyone: (Player | typeof BYE)[] = players.length % 2 === 0 ? [...players] : [...players, BYE];
  const waiting = [...everyone];
  const leftOver = [];
  let pairs: Pair<Player | typeof BYE>[] | null = [];
  while (waiting.length > 0) {
    const [best] = waiting.splice(0, 1);
    const place = waiting.findIndex((other) => !haveMet(best, other));
    if (place === -1) {
      leftOver.push(best);
      continue;
    }
    const [opponent] = waiting.splice(place, 1);
    pairs.push([best, opponent]);
  }

  for (let index = 0; pairs && index < leftOver.length; index += 2) {
    pairs = fitIn(pairs, [leftOver[index], leftOver[index + 1]], haveMet);
  }

  if (!pairs) return null;

  const places = new Map(everyone.map((player, place) => [player, place]));
  const byPlace = (a: Player | typeof BYE, b: Player | typeof BYE): number =>
    (places.get(a) as number) - (places.get(b) as number);
  const betterFirst = pairs.map(([a, b]): Pair<Player | typeof BYE> => (byPlace(a, b) < 0 ? [a, b] : [b, a]));
  return betterFirst.sort(([a], [b]) => byPlace(a, b));
}

/** Adds two players who cannot meet each other, by breaking up as few pairs as possible. */
function fitIn<Player>(
  pairs: readonly Pair<Player>[],
  leftOver: Pair<Player>,
  haveMet: (a: Player, b: Player) => boolean,
): Pair<Player>[] | null {
  function swap(unbroken: readonly Pair<Player>[], [a, b]: Pair<Player>, swapsLeft: number): Pair<Player>[] | null {
    if (!haveMet(a, b)) return [...unbroken, [a, b]];
    if (swapsLeft === 0) return null;
    // The lowest pairs are tried first, as they are nearest in the standings to whoever is left over.
    for (let index = unbroken.length - 1; index >= 0; index--) {
      for (const [partner, freed] of [unbroken[index], unbroken[index].toReversed()]) {
        if (haveMet(a, partner)) continue;
        const rest = swap(unbroken.toSpliced(index, 1), [freed, b], swapsLeft - 1);
        if (rest) return [...rest, [a, partner]];
      }
    }
    return null;
  }

  for (let swaps = 1; swaps <= MAX_SWAPS; swaps++) {
    const mended = swap(pairs, leftOver, swaps);
    if (mended) return mended;
  }
  return null;
}
