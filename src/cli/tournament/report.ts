/**
 * Presents a tournament's results as text for the terminal, as JSON and as CSV, and answers the questions that the
 * site's pages ask about them. An entrant is any bot that took part: a student's entry, or one of the teacher's bots,
 * the staff, which have no rank. Each has a team name, which the public sees in place of the student's name. Within one
 * game, however, `team` is the number of the side that a bot plays.
 */
import { BYTE_ORDER_MARK, csvText } from "../../core/csv.ts";
import { forfeitCause } from "../../replay/forfeit.ts";
import { terminalSafe } from "../output.ts";
import { formatNumber, formatTable, gameCount } from "../print.ts";
import type { Entrant } from "./entrant.ts";
import type { StudentWithoutCode } from "./entries.ts";
import { type KnockoutMatch, knockoutTitle } from "./knockout.ts";
import type { Pairing, TournamentPlan } from "./plan.ts";
import { describeError, type GameRecord, type ResultStore, type SideResult } from "./results.ts";
import { allRounds, championOf, type Round, type TournamentOutcome } from "./rounds.ts";
import type { Scenario } from "./scenario.ts";
import type { StandingsRow } from "./standings.ts";

/** The public is shown teams in place of students, and never an error's own words, which may name a student's file. */
export type Audience = "public" | "teacher";

/** The games against one opponent in one round, as one player saw them. A game for one player has no opponent. */
export interface Meeting {
  readonly round: Round;
  readonly pairing: Pairing;
  readonly opponent: Entrant | undefined;
}

/** A game, as one of its players saw it. */
export interface OwnGame extends GameRecord {
  readonly scenario: Scenario;
  /** The number of the scenario, which is a maze with a seed, counting from 1. */
  readonly number: number;
  /** The players, by team. */
  readonly players: readonly Entrant[];
  /** The index of this player in `players` and in `sides`, which has each player's result. */
  readonly team: number;
}

const STANDINGS_COLUMNS = "rank,name,played,wins,draws,losses,errors,meanScore,share,low,high,bestRank,worstRank";
const GAMES_COLUMNS = "name,opponent,team,maze,seed,ended,score,ticks,error,round";

export class TournamentReport {
  readonly plan: TournamentPlan;
  readonly outcome: TournamentOutcome;
  /** The entries by rank, and then the staff. */
  readonly rows: readonly StandingsRow[];

  private readonly results: ResultStore;
  private readonly teamNames: ReadonlyMap<Entrant, string>;
  private readonly rowIndexes: ReadonlyMap<Entrant, number>;
  private readonly meetings: ReadonlyMap<Entrant, Meeting[]>;

  constructor(
    plan: TournamentPlan,
    outcome: TournamentOutcome,
    results: ResultStore,
    teamNames: ReadonlyMap<Entrant, string>,
  ) {
    this.plan = plan;
    this.outcome = outcome;
    this.rows = [...outcome.ranked, ...outcome.staff];
    this.results = results;
    this.teamNames = teamNames;
    this.rowIndexes = new Map(this.rows.map(({ entrant }, index) => [entrant, index]));
    this.meetings = new Map(plan.entrants.map((entrant) => [entrant, []]));
    for (const round of allRounds(outcome)) {
      // The plan is in order of students' names, and the site must not reveal that order.
      const sumOfIndexes = ({ players }: Pairing): number =>
        players.reduce((sum, each) => sum + this.rowIndexOf(each), 0);
      for (const pairing of round.pairings.toSorted((a, b) => sumOfIndexes(a) - sumOfIndexes(b))) {
        for (const [index, player] of pairing.players.entries()) {
          this.meetings.get(player)?.push({ round, pairing, opponent: pairing.players[1 - index] });
        }
      }
    }
  }

  /** The entrant's index in `rows`. */
  rowIndexOf(entrant: Entrant): number {
    return this.rowIndexes.get(entrant) as number;
  }

  teamNameOf(entrant: Entrant): string {
    return this.teamNames.get(entrant) as string;
  }

  /** An entrant's meetings come round by round, and within a round by the opponent's rank. */
  meetingsOf(entrant: Entrant): readonly Meeting[] {
    return this.meetings.get(entrant) ?? [];
  }

  gamesOf(entrant: Entrant, { pairing, opponent }: Meeting): OwnGame[] {
    const scenarios = this.plan.scenariosOf(pairing);
    const scheduledGames = this.plan.gamesOf({ ...pairing, players: opponent ? [entrant, opponent] : [entrant] });
    const gamesPerScenario = scheduledGames.length / scenarios.length;
    return scheduledGames.flatMap((scheduled, index) => {
      const played = this.results.read(scheduled);
      const { scenario, players } = scheduled;
      const number = 1 + Math.floor(index / gamesPerScenario);
      return played ? { ...played, scenario, number, players, team: players.indexOf(entrant) } : [];
    });
  }

  get summary(): string {
    const { ranked, games, missing } = this.outcome;
    const played = missing > 0 ? `${formatNumber(games - missing)} of ${gameCount(games)}` : gameCount(games);
    return `${ranked.length === 1 ? "1 entry" : `${formatNumber(ranked.length)} entries`}, ${played}`;
  }

  /** The heading of the figure that ranks the entries: points if they play each other, or else the mean score. */
  get rankedByLabel(): string {
    return this.plan.isHeadToHead ? "Points" : "Mean score";
  }

  /** The standings as text for the teacher's terminal. */
  text(): string {
    // A game for one player is neither won nor lost only if it is stopped early.
    const drawn = this.plan.isHeadToHead ? "Drawn" : "Cut short";
    const head = [
      "Entry",
      "Team",
      "Rank",
      "Could be",
      this.rankedByLabel,
      "95% interval",
      "Won",
      drawn,
      "Lost",
      "Errors",
    ];
    const hasByes = this.rows.some(({ byes }) => byes);
    if (hasByes) head.push("Byes");
    const rows = this.rows.map((row) => [
      terminalSafe(row.entrant.name),
      terminalSafe(this.teamNameOf(row.entrant)),
      `${row.rank ?? "staff"}`,
      rankRangeText(row),
      rankedByText(row),
      intervalText(row),
      ...[row.wins, row.draws, row.losses, row.errors].map((count) => formatNumber(count)),
      ...(hasByes ? [`${row.byes}`] : []),
    ]);
    const knockout = this.outcome.knockout.map((matches) => {
      const lines = matches.map((match) => `  ${terminalSafe(describeMatch(match))}\n`);
      return `\n${knockoutTitle(matches.length)}\n${lines.join("")}`;
    });
    return `${this.plan.game.title}: ${this.summary}\n\n${formatTable([head, ...rows])}${knockout.join("")}`;
  }

  json(audience: Audience): object {
    const { games, missing, ranked, staff, rounds, knockout, standings } = this.outcome;
    const nameOf = (entrant: Entrant): string => this.nameOf(entrant, audience);
    const rowJson = ({ rank, entrant, ...figures }: StandingsRow): object => ({
      rank,
      name: nameOf(entrant),
      team: this.teamNameOf(entrant),
      ...figures,
    });
    const roundJson = ({ pairings, bye }: Round): object => ({
      pairings: pairings.map(({ players: [first, second] }) => ({
        players: [nameOf(first), nameOf(second)],
        points: [standings.pointsTaken(first, second), standings.pointsTaken(second, first)],
      })),
      bye: bye ? nameOf(bye) : null,
    });
    const matchJson = ({ finalists, totals, winner }: KnockoutMatch): object => ({
      players: finalists.map(({ entrant }) => nameOf(entrant)),
      points: totals.map(({ points }) => points),
      winner: nameOf(winner.entrant),
    });
    const champion = championOf(this.outcome);
    const final = { champion: champion ? nameOf(champion) : null, rounds: knockout.map((each) => each.map(matchJson)) };
    return {
      game: this.plan.game.id,
      games,
      gamesMissing: missing,
      standings: ranked.map(rowJson),
      staff: staff.map(rowJson),
      swiss: this.plan.rules.swissRounds === undefined ? undefined : rounds.map(roundJson),
      final: this.plan.rules.finalists === undefined ? undefined : final,
    };
  }

  /** The teacher's CSV has three more columns, and a row for each student who handed in no code. */
  standingsCsv(audience: Audience, leftOut: readonly StudentWithoutCode[] = []): string {
    const isTeachers = audience === "teacher";
    let text = `${BYTE_ORDER_MARK}${STANDINGS_COLUMNS}${isTeachers ? ",team,id,note" : ""}\r\n`;
    for (const row of this.rows) {
      const { entrant, rank, played, wins, draws, losses, errors, meanScore, share } = row;
      const [low, high] = row.interval ?? [];
      const [best, worst] = row.rankRange ?? [];
      const figures = [played, wins, draws, losses, errors, meanScore, share, low, high, best, worst];
      const extra = isTeachers ? [this.teamNameOf(entrant), entrant.id, entrant.note] : [];
      text += csvLine([rank, this.nameOf(entrant, audience), ...figures, ...extra]);
    }
    // Every column after the rank and the name is left blank.
    const blanks = STANDINGS_COLUMNS.split(",").slice(2).fill("");
    for (const { name, id, note } of leftOut) text += csvLine(["", name, ...blanks, "", id, note]);
    return text;
  }

  /** A row for each player of each game. */
  gamesCsv(audience: Audience): string {
    let text = `${BYTE_ORDER_MARK}${GAMES_COLUMNS}\r\n`;
    for (const { entrant } of this.rows) {
      for (const meeting of this.meetingsOf(entrant)) {
        const names = [this.nameOf(entrant, audience), meeting.opponent && this.nameOf(meeting.opponent, audience)];
        for (const { scenario, team, sides, ticks } of this.gamesOf(entrant, meeting)) {
          const { ended, score, error } = sides[team];
          const why = error && (audience === "teacher" ? describeError(error) : describeForfeit(error));
          // The seed is text, since a spreadsheet would round so long a number.
          const seed = `${scenario.seed}`;
          text += csvLine([...names, team, scenario.maze, seed, ended, score, ticks, why, meeting.round.title]);
        }
      }
    }
    return text;
  }

  private nameOf(entrant: Entrant, audience: Audience): string {
    return audience === "teacher" ? entrant.name : this.teamNameOf(entrant);
  }
}

/** Describes a forfeit for the public, without the error's own words. */
export function describeForfeit({ code, tick }: NonNullable<SideResult["error"]>): string {
  return code === "cannot-load" ? `The bot ${forfeitCause(code)}.` : `Tick ${tick}: The bot ${forfeitCause(code)}.`;
}

/** The figure that ranks an entry: its share of the points that it played for, or else its mean score. */
export function rankedByText({ share, meanScore }: StandingsRow): string {
  return share === undefined ? formatNumber(meanScore, 1) : `${formatNumber(100 * share, 1)}%`;
}

/** The 95% confidence interval of the figure that ranks an entry. */
export function intervalText({ share, interval }: StandingsRow): string {
  const scale = share === undefined ? 1 : 100;
  return interval?.map((end) => formatNumber(scale * end)).join(" to ") ?? "";
}

/** The ranks that the confidence intervals leave open, such as "2–5". */
export function rankRangeText({ rankRange }: StandingsRow): string {
  return [...new Set(rankRange)].join("–");
}

/** Writes half points as in chess, such as "2½". */
export function pointsText(points: number): string {
  return `${points}`.replace(/^0\.5|\.5/, "½");
}

/** How a match with equal points was decided, or nothing for any other match. */
export function tieBreakText({ totals: [first, second] }: KnockoutMatch): string {
  if (!first || first.points !== second.points) return "";
  return first.score === second.score ? "by the higher place" : "by the greater lead";
}

function describeMatch(match: KnockoutMatch): string {
  const { finalists, totals, winner } = match;
  const loser = finalists.find((each) => each !== winner);
  if (!loser) return `${winner.entrant.name} has a bye`;
  const points = [winner, loser].map((each) => pointsText(totals[finalists.indexOf(each)].points));
  return `${winner.entrant.name} beats ${loser.entrant.name}, ${points.join(" to ")} ${tieBreakText(match)}`.trim();
}

function csvLine(cells: readonly (string | number | undefined)[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? csvText(cell) : cell)).join()}\r\n`;
}
