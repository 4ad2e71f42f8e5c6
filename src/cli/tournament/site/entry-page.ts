/** An entry's page of games. */
import { html, type Markup } from "../../../core/html.ts";
import { TEAMS } from "../../../maze/teams.ts";
import { forfeitParam } from "../../../replay/forfeit.ts";
import { figure } from "../../print.ts";
import type { Plan } from "../plan.ts";
import { describeForfeit, meritText, type OwnGame, type TournamentReport } from "../report.ts";
import type { Side } from "../results.ts";
import { championOf } from "../rounds.ts";
import type { StandingsRow } from "../standings.ts";
import { APP, type Site } from "./site.ts";

export function entryPage(site: Site, row: StandingsRow): string {
  const { report } = site;
  const { entrant } = row;
  const pairings = report.meetingsOf(entrant).map((meeting) => {
    const { round, pairing, opponent } = meeting;
    const games = report.gamesOf(entrant, meeting).map((game) => gameRow(report, game));
    if (!opponent) return html`<tbody>${games}</tbody>`;
    const against = round.title ? `${round.title}, against` : "Against";
    return html`<tbody id="${site.anchorOf(opponent, pairing.isKnockout)}"><tr><th colspan="5" class="text">${against} ${site.linkTo(opponent, "../")}
${games}</tbody>`;
  });
  const body = html`<p class="dim">${summary(report, row)}</p>
<nav><a href="../index.html">Standings</a></nav>
<table class="games"><thead><tr><th class="text">Game<th class="text">Result<th>${report.plan.isHeadToHead ? "Lead" : "Score"}<th class="wide">Ticks<th>Replay</thead>
${pairings}</table>`;
  return site.page(report.teamOf(entrant), body);
}

function summary({ plan, outcome, meritName }: TournamentReport, row: StandingsRow): string {
  const place = row.rank ? `Rank ${row.rank} of ${outcome.ranked.length}` : "Staff";
  const errors = row.errors > 0 ? ` (${figure(row.errors)} forfeited)` : "";
  const record = `Won ${figure(row.wins)}, ${wordFor(plan, "drawn")} ${figure(row.draws)}, lost ${figure(row.losses)}`;
  const sentences = [`${place}.`, `${meritName}: ${meritText(row)}.`, `${record}${errors}.`];
  const satOut = outcome.rounds.find(({ bye }) => bye === row.entrant);
  if (satOut) sentences.push(`It had a bye in ${satOut.title.toLowerCase()}.`);
  if (championOf(outcome) === row.entrant) sentences.push("It went on to win the knockout.");
  return sentences.join(" ");
}

/** A lone player's game is drawn only by being cut short. */
function wordFor({ isHeadToHead }: Plan, ended: Side["ended"]): string {
  return ended === "drawn" && !isHeadToHead ? "cut short" : ended;
}

function gameRow(report: TournamentReport, game: OwnGame): Markup {
  const { plan } = report;
  const { scenario, number, team, sides, ticks, replay } = game;
  const { ended, score, error } = sides[team];
  const side = plan.isHeadToHead ? html` <span class="${TEAMS[team]}">as ${TEAMS[team]}</span>` : "";
  const maze = plan.rules.matches.length > 1 ? html`<small>${scenario.maze}</small>` : "";
  const why = error ? describeForfeit(error) : sides[1 - team]?.error && "The opponent forfeited.";
  const watch = replay ? html`<a class="watch" href="${replayAddress(report, game)}">Watch</a>` : "";
  return html`<tr><td class="text">${number}${side}${maze}<td class="text ${ended}">${error ? "forfeit" : wordFor(plan, ended)}
<td>${figure(score)}<td class="wide">${figure(ticks)}<td>${watch}
${why ? html`<tr><td colspan="5" class="text why">${why}` : ""}`;
}

/** Besides the replay, the link tells the app who played, and who forfeited. */
function replayAddress(report: TournamentReport, { replay = "", players, sides }: OwnGame): string {
  const { game, isHeadToHead } = report.plan;
  const params = new URLSearchParams({ replay });
  for (const [team, { error }] of sides.entries()) {
    if (isHeadToHead) params.set(TEAMS[team], report.teamOf(players[team]));
    if (error) params.set("forfeit", forfeitParam(error.code, isHeadToHead ? team : undefined));
  }
  return `../${APP}/index.html#/play/${game.id}?${params}`;
}
