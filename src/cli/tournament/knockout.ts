/**
 * Builds the bracket of the knockout that may end a tournament, and decides its matches. An entrant is a bot in the
 * tournament. The knockout's players, the finalists, are the entrants with the best places in the standings. A match is
 * several games, and a bye is a pass to the next round.
 */
import type { Entrant } from "./entrant.ts";
import type { Pairing } from "./plan.ts";
import type { PairingTotals } from "./standings.ts";

export interface Finalist {
  readonly entrant: Entrant;
  /** The place in the standings, from 1. */
  readonly place: number;
}

/** One box of the bracket. */
export interface KnockoutMatch {
  /** The higher place comes first. A finalist with a bye is alone. */
  readonly finalists: readonly Finalist[];
  /** Each finalist's points (1 for a win, ½ for a draw) and summed game scores, in their order. A bye has none. */
  readonly totals: readonly PairingTotals[];
  readonly winner: Finalist;
}

/**
 * The first round's matches, from the top of the bracket down. `entrants` are in order, best first. The best meets the
 * worst, the best have any byes, and the first two can meet only in the final.
 */
export function firstRound(entrants: readonly Entrant[]): Finalist[][] {
  let places = [1];
  while (places.length < entrants.length) {
    const size = 2 * places.length;
    places = places.flatMap((place) => [place, size + 1 - place]);
  }
  return inPairs(places).map((pair) =>
    pair.filter((place) => place <= entrants.length).map((place) => ({ entrant: entrants[place - 1], place })),
  );
}

/** The next round's matches. There are none after the final. */
export function nextRound(matches: readonly KnockoutMatch[]): Finalist[][] {
  if (matches.length === 1) return [];
  return inPairs(matches.map(({ winner }) => winner)).map((pair) => pair.sort((a, b) => a.place - b.place));
}

/** The finalists of one match, in the form from which their games are scheduled. */
export function pairingOf(finalists: readonly Finalist[]): Pairing {
  return { players: finalists.map(({ entrant }) => entrant), isKnockout: true };
}

/** More points win. With equal points, the higher sum of game scores wins, and then the higher place. */
export function decideMatch(finalists: readonly Finalist[], totals: readonly PairingTotals[]): KnockoutMatch {
  if (finalists.length === 1) return { finalists, totals, winner: finalists[0] };
  const [higher, lower] = totals;
  const advantage = higher.points - lower.points || higher.score - lower.score;
  return { finalists, totals, winner: finalists[advantage >= 0 ? 0 : 1] };
}

export function knockoutTitle(matchCount: number): string {
  return { 1: "Final", 2: "Semifinals", 4: "Quarterfinals" }[matchCount] ?? `Round of ${2 * matchCount}`;
}

function inPairs<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: items.length / 2 }, (_, index) => items.slice(2 * index, 2 * index + 2));
}
