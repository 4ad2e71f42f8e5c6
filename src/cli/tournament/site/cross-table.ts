import { html, type Markup } from "../../../core/html.ts";
import type { Figures } from "../standings.ts";
import type { Site } from "./site.ts";

/** A page with many more cells than this no longer opens at once. */
const MOST_CELLS = 4000;

export function crossPageName(index: number): string {
  return `cross-table-${index + 1}.html`;
}

function columnsOf({ standings: { ranked, staff } }: Site): readonly Figures[] {
  return staff.length > 0 ? staff : ranked;
}

/** Whether it fits under the standings. */
export function isCrossSmall(site: Site): boolean {
  return site.standings.ranked.length * columnsOf(site).length <= MOST_CELLS;
}

/** A large cross table, some rows to a page. */
export function* crossPages(site: Site): Generator<[name: string, text: string]> {
  if (!site.plan.isHeadToHead || isCrossSmall(site)) return;
  const { ranked } = site.standings;
  const size = Math.ceil(MOST_CELLS / columnsOf(site).length);
  const starts = [...ranked.keys()].filter((place) => place % size === 0);
  const range = (start: number): string => `${start + 1}–${Math.min(start + size, ranked.length)}`;
  const links = starts.map((start, index) => html`<a href="${crossPageName(index)}">${range(start)}</a>`);
  for (const [index, start] of starts.entries()) {
    const body = html`<nav><a href="index.html">Standings</a>${links}</nav>
${crossTable(site, ranked.slice(start, start + size))}`;
    yield [crossPageName(index), site.page(`Cross table, rows ${range(start)}`, body)];
  }
}

export function crossTable(site: Site, entries: readonly Figures[]): Markup {
  const { staff, points } = site.standings;
  const columns = columnsOf(site);
  const outOf = 2 * site.plan.rounds.length;
  const heads = columns.map(
    ({ name }, at) => html`<th title="${name}">${staff.length > 0 ? html`&nbsp;${name}&nbsp;` : at + 1}`,
  );
  const rows = entries.map(({ name }) => {
    const cells = columns.map((other) => {
      const won = points.get(name)?.get(other.name);
      if (won === undefined) return html`<td>`;
      const text = `${won}`.replace(/^0\.5|\.5/, "½");
      return html`<td class="p${Math.round((4 * won) / outOf)}"><a href="${site.addressOf(name)}#v${site.placeOf(other.name)}">${text}</a>`;
    });
    return html`<tr><th scope="row"><span class="dim">${site.placeOf(name) + 1}</span> ${site.linkTo(name)}${cells}\n`;
  });
  return html`<p class="dim">The points that each row took from each column, out of ${outOf}. Choose a cell for those games.</p>
<div class="scroll" tabindex="0" role="region" aria-label="Cross table"><table class="cross"><thead><tr><td>${heads}</thead>
${rows}</table></div>`;
}
