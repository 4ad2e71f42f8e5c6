/** The table of the points that each entry took from each opponent. */

import { html, type Markup } from "../../../core/html.ts";
import { pointsText } from "../report.ts";
import type { StandingsRow } from "../standings.ts";
import type { Site } from "./site.ts";

/** A page with many more cells than this no longer opens at once. */
const MAX_CELLS = 4000;

export function crossPageName(index: number): string {
  return `cross-table-${index + 1}.html`;
}

/** Swiss rounds would leave most of the table empty, so they have a page for each round in its place. */
export function hasCrossTable({ report: { plan } }: Site): boolean {
  return plan.isHeadToHead && plan.rules.swissRounds === undefined;
}

function columnsOf({ report }: Site): readonly StandingsRow[] {
  const { ranked, staff } = report.outcome;
  return staff.length > 0 ? staff : ranked;
}

/** Whether the cross table fits under the standings. */
export function isCrossSmall(site: Site): boolean {
  return site.report.outcome.ranked.length * columnsOf(site).length <= MAX_CELLS;
}

/** A large cross table, some rows to a page. */
export function* crossPages(site: Site): Generator<[name: string, text: string]> {
  if (!hasCrossTable(site) || isCrossSmall(site)) return;
  const { ranked } = site.report.outcome;
  const size = Math.ceil(MAX_CELLS / columnsOf(site).length);
  const starts = [...ranked.keys()].filter((place) => place % size === 0);
  const range = (start: number): string => `${start + 1}–${Math.min(start + size, ranked.length)}`;
  const links = starts.map((start, index) => html`<a href="${crossPageName(index)}">${range(start)}</a>`);
  for (const [index, start] of starts.entries()) {
    const body = html`<nav><a href="index.html">Standings</a>${links}</nav>
${crossTable(site, ranked.slice(start, start + size))}`;
    yield [crossPageName(index), site.page(`Cross table, rows ${range(start)}`, body)];
  }
}

export function crossTable(site: Site, entries: readonly StandingsRow[]): Markup {
  const { report } = site;
  const { staff, standings } = report.outcome;
  const columns = columnsOf(site);
  const outOf = report.plan.gamesPerPairing;
  const heads = columns.map(({ entrant }, place) => {
    const team = report.teamOf(entrant);
    return html`<th title="${team}">${staff.length > 0 ? html`&nbsp;${team}&nbsp;` : place + 1}`;
  });
  const rows = entries.map(({ entrant }) => {
    const cells = columns.map(({ entrant: opponent }) => {
      const points = standings.pointsTaken(entrant, opponent);
      if (points === undefined) return html`<td>`;
      const address = site.addressOfGames({ players: [entrant, opponent] });
      return html`<td class="p${Math.round((4 * points) / outOf)}"><a href="${address}">${pointsText(points)}</a>`;
    });
    return html`<tr><th scope="row"><span class="dim">${report.placeOf(entrant) + 1}</span> ${site.linkTo(entrant)}${cells}\n`;
  });
  return html`<p class="dim">The points that each row took from each column, out of ${outOf}. Choose a cell for those games.</p>
<div class="scroll" tabindex="0" role="region" aria-label="Cross table"><table class="cross"><thead><tr><td>${heads}</thead>
${rows}</table></div>`;
}
