/**
 * Takes a tournament through its rounds. First comes the league, which is a round robin or Swiss rounds and gives the
 * standings. A knockout among the best may follow. An entrant is a bot that takes part, and a pairing is two that meet.
 *
 * A round's pairings follow from the stored results of the rounds before it, and from nothing else. So a run that was
 * stopped, or another run that shares the games, comes to the same pairings, and there is no other state to keep.
 */
import type { Entrant } from "./entrant.ts";
import { decideMatch, firstRound, type KnockoutMatch, knockoutTitle, nextRound, pairingOf } from "./knockout.ts";
import type { Pairing, TournamentPlan } from "./plan.ts";
import type { ResultStore } from "./results.ts";
import { Standings, type StandingsRow } from "./standings.ts";
import { BYE, pairRound } from "./swiss.ts";

export interface Round {
  /** Such as "Round 3" or "Final". It is empty for a round robin, which is played as one round. */
  readonly title: string;
  readonly pairings: readonly Pairing[];
  /** Who sits out a Swiss round. */
  readonly bye?: Entrant;
}

/** How far a tournament has got. */
export interface TournamentOutcome {
  /** The knockout's games do not count in the standings. */
  readonly standings: Standings;
  /** The rows of the students' bots, best first. */
  readonly ranked: readonly StandingsRow[];
  /** The rows of the teacher's own bots, which have no rank. */
  readonly staff: readonly StandingsRow[];
  /** The rounds that the standings are from. */
  readonly rounds: readonly Round[];
  /** The knockout's finished rounds. */
  readonly knockout: readonly (readonly KnockoutMatch[])[];
  /** The number of games in the whole tournament, including the rounds that cannot be paired yet. */
  readonly games: number;
  /** How many of the games have no result yet. */
  readonly missing: number;
  /** The first round that lacks a result. */
  readonly unfinished: Round | undefined;
}

/** Plays whichever of a round's games this run is to play, and stores the results. */
type PlayRound = (round: Round) => Promise<void>;

/** Goes on until the tournament is over, or until a round is left with games that are another run's to play. */
export async function holdRounds(
  plan: TournamentPlan,
  results: ResultStore,
  play: PlayRound,
): Promise<TournamentOutcome> {
  const standings = new Standings(plan, results);
  const { rounds, pairingsToCome } = await holdLeague(plan, standings, play);
  const ranked = standings.ranked();
  const finalists = ranked.slice(0, plan.rules.finalists ?? 1).map(({ entrant }) => entrant);

  const leaguePairings = rounds.reduce((sum, { pairings }) => sum + pairings.length, pairingsToCome);
  const isLeagueOver = standings.gamesWithResult === leaguePairings * plan.gamesPerPairing;
  const knockout = isLeagueOver
    ? await holdKnockout(plan, results, finalists, play)
    : { rounds: [], gamesWithResult: 0, unfinished: rounds.at(-1) };

  // Each match of a knockout puts one finalist out.
  const games = (leaguePairings + finalists.length - 1) * plan.gamesPerPairing;
  const missing = games - standings.gamesWithResult - knockout.gamesWithResult;
  const { unfinished } = knockout;
  return { standings, ranked, staff: standings.staff(), rounds, knockout: knockout.rounds, games, missing, unfinished };
}

async function holdLeague(
  plan: TournamentPlan,
  standings: Standings,
  play: PlayRound,
): Promise<{ rounds: Round[]; pairingsToCome: number }> {
  const roundCount = plan.rules.swissRounds ?? 1;
  const rounds: Round[] = [];
  while (rounds.length < roundCount) {
    const round = plan.rules.swissRounds
      ? swissRound(standings, rounds.length + 1)
      : { title: "", pairings: plan.roundRobin() };
    if (!round) break;
    rounds.push(round);
    await play(round);
    if (round.bye) standings.addBye(round.bye);
    const resultsBefore = standings.gamesWithResult;
    for (const pairing of round.pairings) standings.add(pairing);
    if (standings.gamesWithResult - resultsBefore < round.pairings.length * plan.gamesPerPairing) {
      return { rounds, pairingsToCome: (roundCount - rounds.length) * round.pairings.length };
    }
  }
  return { rounds, pairingsToCome: 0 };
}

/** Returns null if the entries cannot all be given new opponents. */
function swissRound(standings: Standings, number: number): Round | null {
  const order = standings.ranked().map(({ entrant }) => entrant);
  const pairs = pairRound(order, (a, b) => {
    // This says whether two have met. A bye counts as an opponent, so that nobody gets a second one.
    if (a === BYE) return standings.hasHadBye(b as Entrant);
    return b === BYE ? standings.hasHadBye(a) : standings.pointsTaken(a, b) !== undefined;
  });
  if (!pairs) return null;
  const groups = pairs.map((pair) => pair.filter((player) => player !== BYE));
  return {
    title: `Round ${number}`,
    pairings: groups.filter((players) => players.length === 2).map((players) => ({ players })),
    bye: groups.find((players) => players.length === 1)?.[0],
  };
}

async function holdKnockout(
  plan: TournamentPlan,
  results: ResultStore,
  finalists: readonly Entrant[],
  play: PlayRound,
): Promise<{ rounds: KnockoutMatch[][]; gamesWithResult: number; unfinished?: Round }> {
  const tally = new Standings(plan, results);
  const rounds: KnockoutMatch[][] = [];
  let bracket = firstRound(finalists);
  while (bracket.length > 0) {
    const round = {
      title: knockoutTitle(bracket.length),
      pairings: bracket.filter((matchFinalists) => matchFinalists.length > 1).map(pairingOf),
    };
    await play(round);
    const resultsBefore = tally.gamesWithResult;
    const matches = bracket.map((matchFinalists) =>
      decideMatch(matchFinalists, matchFinalists.length > 1 ? tally.add(pairingOf(matchFinalists)) : []),
    );
    if (tally.gamesWithResult - resultsBefore < round.pairings.length * plan.gamesPerPairing) {
      return { rounds, gamesWithResult: tally.gamesWithResult, unfinished: round };
    }
    rounds.push(matches);
    bracket = nextRound(matches);
  }
  return { rounds, gamesWithResult: tally.gamesWithResult };
}

/** The rounds of the standings, and then those of the knockout. */
export function allRounds({ rounds, knockout }: TournamentOutcome): Round[] {
  const knockoutRounds = knockout.map((matches) => ({
    title: knockoutTitle(matches.length),
    pairings: matches.filter(({ finalists }) => finalists.length > 1).map(({ finalists }) => pairingOf(finalists)),
  }));
  return [...rounds, ...knockoutRounds];
}

/** Returns undefined if there is no knockout, or it is not over. */
export function championOf({ knockout }: TournamentOutcome): Entrant | undefined {
  const last = knockout.at(-1);
  return last?.length === 1 ? last[0].winner.entrant : undefined;
}
