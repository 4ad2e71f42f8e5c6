/** The standings in words, and as JSON and CSV. */
import { csvText } from "../../core/csv.ts";
import { BYTE_ORDER_MARK } from "../../course/homework/csv.ts";
import { plain } from "../output.ts";
import { figure, gameCount, table } from "../print.ts";
import type { Results } from "./folder.ts";
import type { Plan } from "./plan.ts";
import { describeError, type Figures, type Ranked, type Standings } from "./standings.ts";

/** Staff have no rank. */
export type Row = Figures & Partial<Ranked>;

export function rowsOf({ ranked, staff }: Standings): Row[] {
  return [...ranked, ...staff];
}

export function meritName({ isHeadToHead }: Plan): string {
  return isHeadToHead ? "Points" : "Mean score";
}

export function meritText({ share, meanScore }: Figures): string {
  return share === undefined ? figure(meanScore, 1) : `${figure(100 * share, 1)}%`;
}

export function intervalText({ share, interval }: Figures): string {
  return interval?.map((end) => figure(share === undefined ? end : 100 * end)).join(" to ") ?? "";
}

export function rangeText({ rankRange }: Row): string {
  return [...new Set(rankRange)].join("–");
}

export function summaryText({ ranked, games, missing }: Standings): string {
  const played = missing > 0 ? `${figure(games - missing)} of ${gameCount(games)}` : gameCount(games);
  return `${ranked.length === 1 ? "1 entry" : `${figure(ranked.length)} entries`}, ${played}`;
}

export function standingsText(plan: Plan, standings: Standings): string {
  const drawn = plan.isHeadToHead ? "Drawn" : "Cut short";
  const head = ["Entry", "Rank", "Could be", meritName(plan), "95% interval", "Won", drawn, "Lost", "Errors"];
  const rows = rowsOf(standings).map((row) => [
    plain(row.name),
    `${row.rank ?? "staff"}`,
    rangeText(row),
    meritText(row),
    intervalText(row),
    ...[row.wins, row.draws, row.losses, row.errors].map((count) => figure(count)),
  ]);
  return `${plan.game.title}: ${summaryText(standings)}\n\n${table([head, ...rows])}`;
}

export function standingsJson({ game }: Plan, { games, missing, ranked, staff }: Standings): object {
  return { game: game.id, games, gamesMissing: missing, standings: ranked, staff };
}

function csvLine(cells: readonly (string | number | undefined)[]): string {
  return `${cells.map((cell) => (typeof cell === "string" ? csvText(cell) : cell)).join()}\r\n`;
}

export function standingsCsv(standings: Standings): string {
  let text = `${BYTE_ORDER_MARK}rank,name,played,wins,draws,losses,errors,meanScore,share,low,high,bestRank,worstRank\r\n`;
  for (const { rank, name, played, wins, draws, losses, errors, meanScore, share, ...ranges } of rowsOf(standings)) {
    const [low, high] = ranges.interval ?? [];
    const [best, worst] = ranges.rankRange ?? [];
    text += csvLine([rank, name, played, wins, draws, losses, errors, meanScore, share, low, high, best, worst]);
  }
  return text;
}

/** A row for each player of each game, in pieces that are worth a write. */
export function* gamesCsv(plan: Plan, results: Results): Generator<string> {
  let piece = `${BYTE_ORDER_MARK}name,opponent,team,maze,seed,ended,score,ticks,error\r\n`;
  for (const { key, round } of plan.games()) {
    const { sides = [], ticks } = results.read(key) ?? {};
    for (const [team, { name, ended, score, error }] of sides.entries()) {
      // As text, since a spreadsheet would round so long a number.
      const seed = `${round.seed}`;
      piece += csvLine([
        name,
        sides[1 - team]?.name,
        team,
        round.maze,
        seed,
        ended,
        score,
        ticks,
        error && describeError(error),
      ]);
    }
    if (piece.length < 2 ** 16) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
