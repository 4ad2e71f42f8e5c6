/** A tournament's outcome in words, and as JSON and CSV. */
import { BYTE_ORDER_MARK, csvText } from "../../core/csv.ts";
import { forfeitCause } from "../../replay/forfeit.ts";
import { plain } from "../output.ts";
import { figure, gameCount, table } from "../print.ts";
import type { Entrant } from "./entrant.ts";
import type { LeftOut } from "./entries.ts";
import { type KnockoutMatch, knockoutTitle } from "./knockout.ts";
import type { Pairing, Plan } from "./plan.ts";
import { describeError, type PlayedGame, type Results, type Side } from "./results.ts";
import { allRounds, championOf, type Outcome, type Round } from "./rounds.ts";
import type { Scenario } from "./scenario.ts";
import type { StandingsRow } from "./standings.ts";

/** The public is shown teams in place of students, and never an error's own words, which may name a student's file. */
export type Audience = "public" | "teacher";

/** A pairing, as one of its players saw it. */
export interface Meeting {
  readonly round: Round;
  readonly pairing: Pairing;
  readonly opponent: Entrant | undefined;
}

/** A game, as one of its players saw it. */
export interface OwnGame extends PlayedGame {
  readonly scenario: Scenario;
  /** The scenario's number, counting from 1. */
  readonly number: number;
  /** The players, by team. */
  readonly players: readonly Entrant[];
  readonly team: number;
}

const STANDINGS_COLUMNS = "rank,name,played,wins,draws,losses,errors,meanScore,share,low,high,bestRank,worstRank";
const GAMES_COLUMNS = "name,opponent,team,maze,seed,ended,score,ticks,error,round";

export class TournamentReport {
  readonly plan: Plan;
  readonly outcome: Outcome;
  /** The entries by rank, and then the staff. */
  readonly rows: readonly StandingsRow[];

  private readonly results: Results;
  private readonly teams: ReadonlyMap<Entrant, string>;
  private readonly places: ReadonlyMap<Entrant, number>;
  private readonly meetings: ReadonlyMap<Entrant, Meeting[]>;

  constructor(plan: Plan, outcome: Outcome, results: Results, teams: ReadonlyMap<Entrant, string>) {
    this.plan = plan;
    this.outcome = outcome;
    this.rows = [...outcome.ranked, ...outcome.staff];
    this.results = results;
    this.teams = teams;
    this.places = new Map(this.rows.map(({ entrant }, place) => [entrant, place]));
    this.meetings = new Map(plan.entrants.map((entrant) => [entrant, []]));
    for (const round of allRounds(outcome)) {
      // The plan is in order of students' names, and the site must not reveal that order.
      const sumOfPlaces = ({ players }: Pairing): number => players.reduce((sum, each) => sum + this.placeOf(each), 0);
      for (const pairing of round.pairings.toSorted((a, b) => sumOfPlaces(a) - sumOfPlaces(b))) {
        for (const [index, player] of pairing.players.entries()) {
          this.meetings.get(player)?.push({ round, pairing, opponent: pairing.players[1 - index] });
        }
      }
    }
  }

  /** The entrant's index in `rows`. */
  placeOf(entrant: Entrant): number {
    return this.places.get(entrant) as number;
  }

  teamOf(entrant: Entrant): string {
    return this.teams.get(entrant) as string;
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
    const played = missing > 0 ? `${figure(games - missing)} of ${gameCount(games)}` : gameCount(games);
    return `${ranked.length === 1 ? "1 entry" : `${figure(ranked.length)} entries`}, ${played}`;
  }

  get meritName(): string {
    return this.plan.isHeadToHead ? "Points" : "Mean score";
  }

  /** The standings as text for the teacher's terminal. */
  text(): string {
    const drawn = this.plan.isHeadToHead ? "Drawn" : "Cut short";
    const head = ["Entry", "Team", "Rank", "Could be", this.meritName, "95% interval", "Won", drawn, "Lost", "Errors"];
    const hasByes = this.rows.some(({ byes }) => byes);
    if (hasByes) head.push("Byes");
    const rows = this.rows.map((row) => [
      plain(row.entrant.name),
      plain(this.teamOf(row.entrant)),
      `${row.rank ?? "staff"}`,
      rangeText(row),
      meritText(row),
      intervalText(row),
      ...[row.wins, row.draws, row.losses, row.errors].map((count) => figure(count)),
      ...(hasByes ? [`${row.byes}`] : []),
    ]);
    const knockout = this.outcome.knockout.map((matches) => {
      const lines = matches.map((match) => `  ${plain(describeMatch(match))}\n`);
      return `\n${knockoutTitle(matches.length)}\n${lines.join("")}`;
    });
    return `${this.plan.game.title}: ${this.summary}\n\n${table([head, ...rows])}${knockout.join("")}`;
  }

  json(audience: Audience): object {
    const { games, missing, ranked, staff, rounds, knockout, standings } = this.outcome;
    const nameOf = (entrant: Entrant): string => this.nameOf(entrant, audience);
    const rowJson = ({ rank, entrant, ...figures }: StandingsRow): object => ({
      rank,
      name: nameOf(entrant),
      team: this.teamOf(entrant),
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
  standingsCsv(audience: Audience, leftOut: readonly LeftOut[] = []): string {
    const isTeachers = audience === "teacher";
    let text = `${BYTE_ORDER_MARK}${STANDINGS_COLUMNS}${isTeachers ? ",team,id,note" : ""}\r\n`;
    for (const row of this.rows) {
      const { entrant, rank, played, wins, draws, losses, errors, meanScore, share } = row;
      const [low, high] = row.interval ?? [];
      const [best, worst] = row.rankRange ?? [];
      const figures = [played, wins, draws, losses, errors, meanScore, share, low, high, best, worst];
      const extra = isTeachers ? [this.teamOf(entrant), entrant.id, entrant.note] : [];
      text += csvLine([rank, this.nameOf(entrant, audience), ...figures, ...extra]);
    }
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
    return audience === "teacher" ? entrant.name : this.teamOf(entrant);
  }
}

/** Describes a forfeit for the public, without the error's own words. */
export function describeForfeit({ code, tick }: NonNullable<Side["error"]>): string {
  return code === "cannot-load" ? `The bot ${forfeitCause(code)}.` : `Tick ${tick}: The bot ${forfeitCause(code)}.`;
}

export function meritText({ share, meanScore }: StandingsRow): string {
  return share === undefined ? figure(meanScore, 1) : `${figure(100 * share, 1)}%`;
}

export function intervalText({ share, interval }: StandingsRow): string {
  const scale = share === undefined ? 1 : 100;
  return interval?.map((end) => figure(scale * end)).join(" to ") ?? "";
}

export function rangeText({ rankRange }: StandingsRow): string {
  return [...new Set(rankRange)].join("–");
}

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
