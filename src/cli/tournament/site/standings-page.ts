/** The site's front page, with the standings and any knockout. */

import { html, type Markup } from "../../../core/html.ts";
import { figure, gameCount } from "../../print.ts";
import type { Plan } from "../plan.ts";
import { intervalText, meritText, rangeText, type TournamentReport } from "../report.ts";
import { bracket } from "./bracket.ts";
import { crossPageName, crossTable, hasCrossTable, isCrossSmall } from "./cross-table.ts";
import { roundLinks } from "./round-page.ts";
import type { Site } from "./site.ts";

export function standingsPage(site: Site): string {
  const { report } = site;
  const { plan, outcome } = report;
  const isCrossHere = hasCrossTable(site) && isCrossSmall(site);
  const links = hasCrossTable(site)
    ? [html`<a href="${isCrossHere ? "#cross" : crossPageName(0)}">Cross table</a>`]
    : roundLinks(site);
  return site.page(
    `${plan.game.title} tournament`,
    html`<p class="dim">${report.summary}. ${describeFormat(report)}. Choose an entry to watch its games.</p>
${bracket(site)}
${links.length > 0 ? html`<nav>${links}</nav>` : ""}
${standingsTable(site)}
<p class="dim">${describeScoring(plan)} With other seeds, entries that are close could come the other way round.
"Could be" gives the ranks that 95% intervals leave open.</p>
${isCrossHere ? html`<h2 id="cross">Cross table</h2>${crossTable(site, outcome.ranked)}` : ""}
<h2>Download</h2>
<nav><a href="standings.csv">Standings CSV</a><a href="games.csv">Games CSV</a><a href="standings.json">JSON</a></nav>`,
  );
}

function describeFormat({ plan, outcome }: TournamentReport): string {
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

function describeScoring({ game, rules, isHeadToHead }: Plan): string {
  if (isHeadToHead) {
    const points = "A win is one point and a draw is half. Points are shown as a share of those played for.";
    const ties = rules.swissRounds ? " With equal points, the entry whose opponents did better ranks higher." : "";
    return `${points}${ties} An error forfeits the game.`;
  }
  const order = "More wins rank higher, and the mean score decides between equal wins.";
  if (game.isRace) return `${order} A game that is not won counts as ${figure(-rules.matches[0].maxTicks)}.`;
  if (game.rewardsQuickLoss) return `${order} A game that is not won gains nothing by ending early.`;
  return `${order} An error forfeits the game, which counts in the mean as lost on the spot.`;
}

function standingsTable(site: Site): Markup {
  const { report } = site;
  const { isHeadToHead } = report.plan;
  const ends = report.rows.flatMap(({ meanScore, interval }) => interval ?? [meanScore]);
  const least = isHeadToHead ? 0 : Math.min(...ends);
  const most = isHeadToHead ? 1 : Math.max(...ends);
  const percentAlongAxis = (value: number): number => Math.round((1000 * (value - least)) / (most - least || 1)) / 10;
  const rows = report.rows.map((row) => {
    const merit = row.share ?? row.meanScore;
    const [low, high] = (row.interval ?? [merit, merit]).map(percentAlongAxis);
    const record = isHeadToHead ? `${row.wins}–${row.draws}–${row.losses}` : `${row.wins} of ${row.played}`;
    return html`<tr><td class="rank">${row.rank ? html`<b class="r${row.rank}">${row.rank}</b>` : "staff"}<small>${rangeText(row)}</small>
<th class="text" scope="row">${site.linkTo(row.entrant)}
<td>${meritText(row)}<small>${intervalText(row)}</small>
<td class="plot wide"><div><i style="left:${low}%;width:${figure(high - low, 1)}%"></i><b style="left:${percentAlongAxis(merit)}%"></b></div>
<td>${record}${row.errors > 0 ? html`<small class="lost">${row.errors} forfeited</small>` : ""}${row.byes ? html`<small>and a bye</small>` : ""}
`;
  });
  const axis = isHeadToHead ? ["0", "50%", "100%"] : [figure(least), figure(most)];
  return html`<table><thead><tr><th class="rank">Rank<small>could be</small><th class="text">Entry
<th>${report.meritName}<small>95% interval</small><th class="plot wide"><p>${axis.map((mark) => html`<span>${mark}</span>`)}</p>
<th>${isHeadToHead ? html`Won<small>drawn, lost</small>` : "Won"}</thead>
${rows}</table>`;
}
