/**
 * Sums up a tournament's results, and ranks the students' bots (the entries). The teacher's own bots, the staff, get a
 * row but no rank, and both kinds are entrants. Bots that play each other earn points for wins and draws. Bots that
 * play alone are ranked by their wins, and then by the game's own score. A pairing is the bots that play a set of games
 * together: two opponents, or one bot alone.
 */
import { compareMerits, rankedScore } from "../../bots/ranking.ts";
import { type Interval, RunningMean, shareInterval } from "../../bots/statistics.ts";
import type { Entrant } from "./entrant.ts";
import type { Pairing, TournamentPlan } from "./plan.ts";
import type { ResultStore } from "./results.ts";

const POINTS = { won: 1, drawn: 0.5, lost: 0 } as const;

/** What one player got from its games against one opponent, or from its games alone. */
export interface PairingTotals {
  readonly points: number;
  /** The sum of the game's own scores. */
  readonly score: number;
}

/** A row of the standings. */
export interface StandingsRow {
  readonly entrant: Entrant;
  /** Staff have no rank. */
  readonly rank?: number;
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** How many of the losses were forfeits. */
  readonly errors: number;
  readonly meanScore: number;
  /** Between two teams: the points won, as a share of those played for. A bye counts as winning a round's games. */
  readonly share?: number;
  /** The 95% interval of `share` if there is one, or else of `meanScore`. */
  readonly interval: Interval | null;
  /** The best and the worst rank that the intervals leave open. */
  readonly rankRange?: Interval;
  /** In Swiss rounds: how many it sat out. */
  readonly byes?: number;
  /** In Swiss rounds: the mean of its opponents' shares, which breaks ties between entries with equal shares. */
  readonly opponentsShare?: number;
}

class EntrantTally {
  readonly ended = { won: 0, drawn: 0, lost: 0 };
  readonly score = new RunningMean();
  /** The points that were taken from each opponent. */
  readonly pointsFrom = new Map<Entrant, number>();
  errors = 0;
  byes = 0;
}

export class Standings {
  /** How many games of the pairings that were added have a result. */
  gamesWithResult = 0;

  private readonly plan: TournamentPlan;
  private readonly results: ResultStore;
  private readonly tallies: ReadonlyMap<Entrant, EntrantTally>;

  constructor(plan: TournamentPlan, results: ResultStore) {
    this.plan = plan;
    this.results = results;
    this.tallies = new Map(plan.entrants.map((entrant) => [entrant, new EntrantTally()]));
  }

  /** Counts the results that there are, and returns each player's totals. */
  add(pairing: Pairing): PairingTotals[] {
    const totals = pairing.players.map(() => ({ points: 0, score: 0 }));
    for (const scheduled of this.plan.gamesOf(pairing)) {
      const played = this.results.read(scheduled);
      if (!played) continue;
      this.gamesWithResult++;
      const { seed, match } = scheduled.scenario;
      for (const [team, { ended, score, error }] of played.sides.entries()) {
        const player = scheduled.players[team];
        const result = { seed, ended: error ? ("bot-error" as const) : ended, score, ticks: played.ticks };
        const tally = this.tallyOf(player);
        tally.ended[ended]++;
        // The ranked score is corrected, so that giving up early never pays.
        tally.score.add(rankedScore(this.plan.game, match.options, result, match.maxTicks));
        if (error) tally.errors++;
        const own = totals[pairing.players.indexOf(player)];
        own.points += POINTS[ended];
        own.score += score;
      }
    }
    if (this.plan.isHeadToHead) {
      const [first, second] = pairing.players;
      this.tallyOf(first).pointsFrom.set(second, totals[0].points);
      this.tallyOf(second).pointsFrom.set(first, totals[1].points);
    }
    return totals;
  }

  addBye(entrant: Entrant): void {
    this.tallyOf(entrant).byes++;
  }

  hasHadBye(entrant: Entrant): boolean {
    return this.tallyOf(entrant).byes > 0;
  }

  /** Undefined if the two have not met. */
  pointsTaken(by: Entrant, from: Entrant): number | undefined {
    return this.tallyOf(by).pointsFrom.get(from);
  }

  /** The entries, best first. Equal results share a rank, and are listed by mean score and then in a random order. */
  ranked(): StandingsRow[] {
    const rows = this.plan.entrants.filter(({ isStaff }) => !isStaff).map((entrant) => this.rowOf(entrant));
    const count = (test: (other: StandingsRow) => boolean): number => rows.filter(test).length;
    const ranked = rows.map((row) => {
      const best = 1 + count((other) => isClearlyAbove(other, row));
      const worst = rows.length - count((other) => isClearlyAbove(row, other));
      const rankRange: Interval = [best, worst];
      const rank = 1 + count((other) => compareRows(other, row) > 0);
      return { rank, ...row, rankRange };
    });
    const atRandom = (a: StandingsRow, b: StandingsRow): number =>
      this.plan.tieBreakerOf(a.entrant) - this.plan.tieBreakerOf(b.entrant);
    return ranked.sort((a, b) => a.rank - b.rank || b.meanScore - a.meanScore || atRandom(a, b));
  }

  staff(): StandingsRow[] {
    return this.plan.entrants.filter(({ isStaff }) => isStaff).map((entrant) => this.rowOf(entrant));
  }

  private rowOf(entrant: Entrant): StandingsRow {
    const { ended, score, errors, byes, pointsFrom } = this.tallyOf(entrant);
    const played = score.count;
    const counts = { wins: ended.won, draws: ended.drawn, losses: ended.lost, errors };
    const common = { entrant, played, ...counts, meanScore: score.mean };
    if (!this.plan.isHeadToHead) return { ...common, interval: score.interval() };

    const { points, outOf } = this.pointsOf(entrant);
    // The two sides of one seed often go the same way, so they count as one sample.
    const row = { ...common, share: points / Math.max(outOf, 1), interval: shareInterval(points / 2, outOf / 2) };
    if (this.plan.rules.swissRounds === undefined) return row;

    // Points are summed before they are divided, so that equal records give exactly equal shares.
    const opponents = [...pointsFrom.keys()].map((opponent) => this.pointsOf(opponent));
    const theirPoints = opponents.reduce((sum, each) => sum + each.points, 0);
    // A bye counts as an opponent who won nothing, so that it is worth less than a round that was really won.
    const theirOutOf = opponents.reduce((sum, each) => sum + each.outOf, byes * outOf);
    return { ...row, byes, opponentsShare: theirPoints / Math.max(theirOutOf, 1) };
  }

  private pointsOf(entrant: Entrant): { points: number; outOf: number } {
    const { ended, score, byes } = this.tallyOf(entrant);
    const fromByes = byes * this.plan.gamesPerPairing;
    return { points: ended.won + ended.drawn * POINTS.drawn + fromByes, outOf: score.count + fromByes };
  }

  private tallyOf(entrant: Entrant): EntrantTally {
    return this.tallies.get(entrant) as EntrantTally;
  }
}

/** Positive if `a` ranks above `b`. */
function compareRows(a: StandingsRow, b: StandingsRow): number {
  if (a.share !== undefined && b.share !== undefined) {
    return a.share - b.share || (a.opponentsShare ?? 0) - (b.opponentsShare ?? 0);
  }
  const meritOf = ({ wins, played, meanScore }: StandingsRow) => ({
    winShare: wins / Math.max(played, 1),
    score: meanScore,
  });
  return compareMerits(meritOf(a), meritOf(b));
}

/** Whether `a`'s 95% interval lies wholly above `b`'s, for the figure that decides their order. */
function isClearlyAbove(a: StandingsRow, b: StandingsRow): boolean {
  const differInWins = a.share === undefined && a.wins * b.played !== b.wins * a.played;
  const intervalOf = (row: StandingsRow) => (differInWins ? shareInterval(row.wins, row.played) : row.interval);
  const intervalOfA = intervalOf(a);
  const intervalOfB = intervalOf(b);
  if (intervalOfA === null || intervalOfB === null) return false;
  const [lowOfA] = intervalOfA;
  const [, highOfB] = intervalOfB;
  return lowOfA > highOfB;
}
