import { html, type Markup } from "../../../core/html.ts";
import { figure, gameCount } from "../../print.ts";
import { intervalText, meritName, meritText, rangeText, summaryText } from "../report.ts";
import { crossPageName, crossTable, isCrossSmall } from "./cross-table.ts";
import type { Site } from "./site.ts";

export function standingsPage(site: Site): string {
  const { plan, standings } = site;
  const { isHeadToHead } = plan;
  const hasCross = isHeadToHead && isCrossSmall(site);
  const scoring = isHeadToHead
    ? "A win is one point and a draw is half. Points are shown as a share of those played for. An error forfeits the game."
    : plan.game.isRace
      ? `A game that is not won counts as ${figure(-plan.rounds[0].match.maxTicks)}.`
      : "An error forfeits the game, which counts in the mean as lost on the spot.";
  return site.page(
    `${plan.game.title} tournament`,
    html`<p class="dim">${summaryText(standings)}. ${format(site)}. Choose an entry to watch its games.</p>
${isHeadToHead ? html`<nav><a href="${hasCross ? "#cross" : crossPageName(0)}">Cross table</a></nav>` : ""}
${standingsTable(site)}
<p class="dim">${scoring} Where two entries' intervals overlap, other seeds could put them the other way round.
"Could be" gives the ranks that this leaves open.</p>
${hasCross ? html`<h2 id="cross">Cross table</h2>${crossTable(site, standings.ranked)}` : ""}
<h2>Download</h2>
<nav><a href="standings.csv">Standings CSV</a><a href="games.csv">Games CSV</a><a href="standings.json">JSON</a></nav>`,
  );
}

function format({ plan: { rounds, isHeadToHead }, standings }: Site): string {
  const mazes = [...new Set(rounds.map(({ maze }) => maze))].filter(Boolean);
  const where = mazes.length > 0 ? `, on ${new Intl.ListFormat("en-GB").format(mazes)}` : "";
  if (!isHeadToHead) return `Each plays the same ${gameCount(rounds.length)}${where}`;
  const whom = standings.staff.length > 0 ? "each staff bot" : "each of the others";
  return `Each plays ${gameCount(2 * rounds.length)} against ${whom}, half from each side${where}`;
}

function standingsTable(site: Site): Markup {
  const { isHeadToHead } = site.plan;
  const ends = site.rows.flatMap(({ meanScore, interval }) => interval ?? [meanScore]);
  const [least, most] = isHeadToHead ? [0, 1] : [Math.min(...ends), Math.max(...ends)];
  const along = (value: number): number => Math.round((1000 * (value - least)) / (most - least || 1)) / 10;
  const rows = site.rows.map((row) => {
    const merit = row.share ?? row.meanScore;
    const [low, high] = (row.interval ?? [merit, merit]).map(along);
    const record = isHeadToHead ? `${row.wins}–${row.draws}–${row.losses}` : `${row.wins} of ${row.played}`;
    return html`<tr><td class="rank">${row.rank ? html`<b class="r${row.rank}">${row.rank}</b>` : "staff"}<small>${rangeText(row)}</small>
<th class="text" scope="row">${site.linkTo(row.name)}
<td>${meritText(row)}<small>${intervalText(row)}</small>
<td class="plot wide"><div><i style="left:${low}%;width:${figure(high - low, 1)}%"></i><b style="left:${along(merit)}%"></b></div>
<td>${record}${row.errors > 0 ? html`<small class="lost">${row.errors} forfeited</small>` : ""}
`;
  });
  const axis = isHeadToHead ? ["0", "50%", "100%"] : [figure(least), figure(most)];
  return html`<table><thead><tr><th class="rank">Rank<small>could be</small><th class="text">Entry
<th>${meritName(site.plan)}<small>95% interval</small><th class="plot wide"><p>${axis.map((mark) => html`<span>${mark}</span>`)}</p>
<th>${isHeadToHead ? html`Won<small>drawn, lost</small>` : "Won"}</thead>
${rows}</table>`;
}
