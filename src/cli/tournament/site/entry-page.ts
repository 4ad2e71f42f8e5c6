/**
 * Writes one bot's page on a tournament's site. It sums up how the bot did, and lists its games by opponent, each with
 * a link that replays it. `row` is the bot's row of the standings, and `entrant` is the bot itself.
 */
import { html, type Markup } from "../../../core/html.ts";
import { TEAMS } from "../../../maze/teams.ts";
import { forfeitParam } from "../../../replay/forfeit.ts";
import { formatNumber } from "../../print.ts";
import type { TournamentPlan } from "../plan.ts";
import { describeForfeit, type OwnGame, rankedByText, type TournamentReport } from "../report.ts";
import type { SideResult } from "../results.ts";
import { championOf } from "../rounds.ts";
import type { StandingsRow } from "../standings.ts";
import { APP_FOLDER, type TournamentSite } from "./site.ts";

export function entryPage(site: TournamentSite, row: StandingsRow): string {
  const { report } = site;
  const { entrant } = row;
  // A meeting is the games against one opponent in one round. In a game for one player there is no opponent.
  const tableSections = report.meetingsOf(entrant).map((meeting) => {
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
${tableSections}</table>`;
  return site.page(report.teamNameOf(entrant), body);
}

function summary({ plan, outcome, rankedByLabel }: TournamentReport, row: StandingsRow): string {
  // The teacher's own bots, the staff, have no rank.
  const place = row.rank ? `Rank ${row.rank} of ${outcome.ranked.length}` : "Staff";
  const errors = row.errors > 0 ? ` (${formatNumber(row.errors)} forfeited)` : "";
  const record = `Won ${formatNumber(row.wins)}, ${endingInWords(plan, "drawn")} ${formatNumber(row.draws)}, lost ${formatNumber(row.losses)}`;
  const sentences = [`${place}.`, `${rankedByLabel}: ${rankedByText(row)}.`, `${record}${errors}.`];
  const satOut = outcome.rounds.find(({ bye }) => bye === row.entrant);
  if (satOut) sentences.push(`It had a bye in ${satOut.title.toLowerCase()}.`);
  if (championOf(outcome) === row.entrant) sentences.push("It went on to win the knockout.");
  return sentences.join(" ");
}

/** A lone player's game is drawn only by being cut short. */
function endingInWords({ isHeadToHead }: TournamentPlan, ended: SideResult["ended"]): string {
  return ended === "drawn" && !isHeadToHead ? "cut short" : ended;
}

/** `sides` has each player's result, and `team` is this bot's index in it. `scenario` is the maze and the seed. */
function gameRow(report: TournamentReport, game: OwnGame): Markup {
  const { plan } = report;
  const { scenario, number, team, sides, ticks, replay } = game;
  const { ended, score, error } = sides[team];
  const side = plan.isHeadToHead ? html` <span class="${TEAMS[team]}">as ${TEAMS[team]}</span>` : "";
  const maze = plan.rules.matches.length > 1 ? html`<small>${scenario.maze}</small>` : "";
  const why = error ? describeForfeit(error) : sides[1 - team]?.error && "The opponent forfeited.";
  const watch = replay ? html`<a class="watch" href="${replayAddress(report, game)}">Watch</a>` : "";
  return html`<tr><td class="text">${number}${side}${maze}<td class="text ${ended}">${error ? "forfeit" : endingInWords(plan, ended)}
<td>${formatNumber(score)}<td class="wide">${formatNumber(ticks)}<td>${watch}
${why ? html`<tr><td colspan="5" class="text why">${why}` : ""}`;
}

/** Besides the replay, the link tells the app who played, and who forfeited. */
function replayAddress(report: TournamentReport, { replay = "", players, sides }: OwnGame): string {
  const { game, isHeadToHead } = report.plan;
  const params = new URLSearchParams({ replay });
  for (const [team, { error }] of sides.entries()) {
    if (isHeadToHead) params.set(TEAMS[team], report.teamNameOf(players[team]));
    if (error) params.set("forfeit", forfeitParam(error.code, isHeadToHead ? team : undefined));
  }
  return `../${APP_FOLDER}/index.html#/play/${game.id}?${params}`;
}
