/**
 * Writes the front page of a tournament's site: the standings of the students' bots (the entries), any knockout, and
 * the cross table of who took how many points from whom. The staff are the teacher's own bots, which have no rank. In a
 * head-to-head game the bots play each other, and in any other each plays alone.
 */

import { html, type Markup } from "../../../core/html.ts";
import { formatNumber, gameCount } from "../../print.ts";
import type { TournamentPlan } from "../plan.ts";
import { intervalText, rankedByText, rankRangeText, type TournamentReport } from "../report.ts";
import { bracket } from "./bracket.ts";
import { crossTable, crossTablePageName, hasCrossTable, isCrossTableSmall } from "./cross-table.ts";
import { roundLinks } from "./round-page.ts";
import type { TournamentSite } from "./site.ts";

export function standingsPage(site: TournamentSite): string {
  const { report } = site;
  const { plan, outcome } = report;
  const isCrossTableHere = hasCrossTable(site) && isCrossTableSmall(site);
  const crossTableAddress = isCrossTableHere ? "#cross" : crossTablePageName(0);
  const links = hasCrossTable(site) ? [html`<a href="${crossTableAddress}">Cross table</a>`] : roundLinks(site);
  return site.page(
    `${plan.game.title} tournament`,
    html`<p class="dim">${report.summary}. ${describeFormat(report)}. Choose an entry to watch its games.</p>
${bracket(site)}
${links.length > 0 ? html`<nav>${links}</nav>` : ""}
${standingsTable(site)}
<p class="dim">${describeScoring(plan)} With other seeds, entries that are close could come the other way round.
"Could be" gives the ranks that 95% intervals leave open.</p>
${isCrossTableHere ? html`<h2 id="cross">Cross table</h2>${crossTable(site, outcome.ranked)}` : ""}
<h2>Download</h2>
<nav><a href="standings.csv">Standings CSV</a><a href="games.csv">Games CSV</a><a href="standings.json">JSON</a></nav>`,
  );
}

function describeFormat({ plan, outcome }: TournamentReport): string {
  // The rules have one `match`, which is a game's settings, for each maze.
  const mazes = [...new Set(plan.rules.matches.flatMap(({ maze }) => maze?.title || []))];
  const where = mazes.length > 0 ? `, on ${new Intl.ListFormat("en-GB").format(mazes)}` : "";
  const games = gameCount(plan.gamesPerPairing);
  if (!plan.isHeadToHead) return `Each plays the same ${games}${where}`;
  if (plan.rules.swissRounds !== undefined) {
    return `In each Swiss round an entry plays ${games} against one that has done about as well, half from each side${where}`;
  }
  const whom = outcome.staff.length > 0 ? "each staff bot" : "each of the others";
  return `Each plays ${games} against ${whom}, half from each side${where}`;
}

function describeScoring({ game, rules, isHeadToHead }: TournamentPlan): string {
  if (isHeadToHead) {
    const points = "A win is one point and a draw is half. Points are shown as a share of those played for.";
    const ties = rules.swissRounds ? " With equal points, the entry whose opponents did better ranks higher." : "";
    return `${points}${ties} An error forfeits the game.`;
  }
  const order = "More wins rank higher, and the mean score decides between equal wins.";
  // A race is scored as minus the ticks (steps) that it took.
  if (game.isRace) return `${order} A game that is not won counts as ${formatNumber(-rules.matches[0].maxTicks)}.`;
  if (game.rewardsQuickLoss) return `${order} A game that is not won gains nothing by ending early.`;
  return `${order} An error forfeits the game, which counts in the mean as lost on the spot.`;
}

/** Each row plots the figure that ranks it, with its 95% confidence interval, on an axis that all rows share. */
function standingsTable(site: TournamentSite): Markup {
  const { report } = site;
  const { isHeadToHead } = report.plan;
  const intervalEnds = report.rows.flatMap(({ meanScore, interval }) => interval ?? [meanScore]);
  const axisMin = isHeadToHead ? 0 : Math.min(...intervalEnds);
  const axisMax = isHeadToHead ? 1 : Math.max(...intervalEnds);
  const percentAlongAxis = (value: number): number =>
    Math.round((1000 * (value - axisMin)) / (axisMax - axisMin || 1)) / 10;
  const rows = report.rows.map((row) => {
    // `share` is the part of the possible points that was won. Only a head-to-head game has one.
    const rankedBy = row.share ?? row.meanScore;
    const [low, high] = (row.interval ?? [rankedBy, rankedBy]).map(percentAlongAxis);
    const record = isHeadToHead ? `${row.wins}–${row.draws}–${row.losses}` : `${row.wins} of ${row.played}`;
    return html`<tr><td class="rank">${row.rank ? html`<b class="r${row.rank}">${row.rank}</b>` : "staff"}<small>${rankRangeText(row)}</small>
<th class="text" scope="row">${site.linkTo(row.entrant)}
<td>${rankedByText(row)}<small>${intervalText(row)}</small>
<td class="plot wide"><div><i style="left:${low}%;width:${formatNumber(high - low, 1)}%"></i><b style="left:${percentAlongAxis(rankedBy)}%"></b></div>
<td>${record}${row.errors > 0 ? html`<small class="lost">${row.errors} forfeited</small>` : ""}${row.byes ? html`<small>and a bye</small>` : ""}
`;
  });
  const axis = isHeadToHead ? ["0", "50%", "100%"] : [formatNumber(axisMin), formatNumber(axisMax)];
  return html`<table><thead><tr><th class="rank">Rank<small>could be</small><th class="text">Entry
<th>${report.rankedByLabel}<small>95% interval</small><th class="plot wide"><p>${axis.map((mark) => html`<span>${mark}</span>`)}</p>
<th>${isHeadToHead ? html`Won<small>drawn, lost</small>` : "Won"}</thead>
${rows}</table>`;
}
