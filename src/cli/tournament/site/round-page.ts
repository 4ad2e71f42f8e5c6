/**
 * Writes the pages of a tournament's site that list who met whom in each Swiss round, and how many points each took. A
 * pairing is two bots that meet, and a bot that has a bye sits the round out.
 */
import { html, type Markup } from "../../../core/html.ts";
import type { Pairing } from "../plan.ts";
import { pointsText } from "../report.ts";
import type { TournamentSite } from "./site.ts";

/** Links to the rounds' pages. A round robin has none. */
export function roundLinks({ report }: TournamentSite): Markup[] {
  if (report.plan.rules.swissRounds === undefined) return [];
  return report.outcome.rounds.map(({ title }, index) => html`<a href="${roundPageName(index)}">${title}</a>`);
}

export function* roundPages(site: TournamentSite): Generator<[name: string, text: string]> {
  const { plan, outcome } = site.report;
  if (plan.rules.swissRounds === undefined) return;
  for (const [index, { title, pairings, bye }] of outcome.rounds.entries()) {
    const body = html`<nav><a href="index.html">Standings</a>${roundLinks(site)}</nav>
<table class="pairings"><thead><tr><th class="text">Entry<th>Points<th class="text">Opponent</thead>
${pairings.map((pairing) => pairingRow(site, pairing))}</table>
${bye ? html`<p class="dim">${site.linkTo(bye)} had a bye, which counts as winning the round's games.</p>` : ""}`;
    yield [roundPageName(index), site.page(title, body)];
  }
}

function roundPageName(index: number): string {
  return `round-${index + 1}.html`;
}

function pairingRow(site: TournamentSite, pairing: Pairing): Markup {
  const { standings } = site.report.outcome;
  const [first, second] = pairing.players;
  const points = [standings.pointsTaken(first, second), standings.pointsTaken(second, first)];
  const score = points.map((each = 0) => pointsText(each)).join(" – ");
  return html`<tr><td class="text">${site.linkTo(first)}<td><a class="watch" href="${site.addressOfGames(pairing)}">${score}</a><td class="text">${site.linkTo(second)}\n`;
}
