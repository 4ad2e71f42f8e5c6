/**
 * Draws the cross table of a tournament's site, which shows the points that each student's bot (an entry) took from
 * each opponent. A small table goes on the front page, and a large one gets pages of its own.
 */

import { html, type Markup } from "../../../core/html.ts";
import { pointsText } from "../report.ts";
import type { StandingsRow } from "../standings.ts";
import type { TournamentSite } from "./site.ts";

/** A page with many more cells than this no longer opens at once. */
const MAX_CELLS = 4000;

export function crossTablePageName(index: number): string {
  return `cross-table-${index + 1}.html`;
}

/**
 * Only bots that play each other have a cross table. Swiss rounds would leave most of it empty, so they have a page for
 * each round in its place.
 */
export function hasCrossTable({ report: { plan } }: TournamentSite): boolean {
  return plan.isHeadToHead && plan.rules.swissRounds === undefined;
}

/** The opponents: the teacher's own bots (the staff) if there are any, or else all the entries by rank. */
function columnsOf({ report }: TournamentSite): readonly StandingsRow[] {
  const { ranked, staff } = report.outcome;
  return staff.length > 0 ? staff : ranked;
}

/** Whether the cross table fits under the standings. */
export function isCrossTableSmall(site: TournamentSite): boolean {
  return site.report.outcome.ranked.length * columnsOf(site).length <= MAX_CELLS;
}

/** Splits a large cross table into pages of whole rows. */
export function* crossTablePages(site: TournamentSite): Generator<[name: string, text: string]> {
  if (!hasCrossTable(site) || isCrossTableSmall(site)) return;
  const { ranked } = site.report.outcome;
  const rowsPerPage = Math.ceil(MAX_CELLS / columnsOf(site).length);
  const starts = [...ranked.keys()].filter((place) => place % rowsPerPage === 0);
  const range = (start: number): string => `${start + 1}–${Math.min(start + rowsPerPage, ranked.length)}`;
  const links = starts.map((start, index) => html`<a href="${crossTablePageName(index)}">${range(start)}</a>`);
  for (const [index, start] of starts.entries()) {
    const body = html`<nav><a href="index.html">Standings</a>${links}</nav>
${crossTable(site, ranked.slice(start, start + rowsPerPage))}`;
    yield [crossTablePageName(index), site.page(`Cross table, rows ${range(start)}`, body)];
  }
}

export function crossTable(site: TournamentSite, entries: readonly StandingsRow[]): Markup {
  const { report } = site;
  const { staff, standings } = report.outcome;
  const columns = columnsOf(site);
  const outOf = report.plan.gamesPerPairing;
  const heads = columns.map(({ entrant }, place) => {
    const team = report.teamNameOf(entrant);
    return html`<th title="${team}">${staff.length > 0 ? html`&nbsp;${team}&nbsp;` : place + 1}`;
  });
  const rows = entries.map(({ entrant }) => {
    const cells = columns.map(({ entrant: opponent }) => {
      const points = standings.pointsTaken(entrant, opponent);
      if (points === undefined) return html`<td>`;
      const address = site.addressOfGames({ players: [entrant, opponent] });
      // The CSS classes p0 to p4 shade a cell from red, for no points, to green, for all of them.
      const shade = Math.round((4 * points) / outOf);
      return html`<td class="p${shade}"><a href="${address}">${pointsText(points)}</a>`;
    });
    return html`<tr><th scope="row"><span class="dim">${report.rowIndexOf(entrant) + 1}</span> ${site.linkTo(entrant)}${cells}\n`;
  });
  return html`<p class="dim">The points that each row took from each column, out of ${outOf}. Choose a cell for those games.</p>
<div class="scroll" tabindex="0" role="region" aria-label="Cross table"><table class="cross"><thead><tr><td>${heads}</thead>
${rows}</table></div>`;
}
