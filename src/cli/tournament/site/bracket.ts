/**
 * Draws the knockout's bracket for the front page of a tournament's site, as a column of matches for each round. A
 * finalist is a bot (an entrant) in the knockout, with its place in the standings. One that is alone in its match has a
 * bye.
 */
import { html, type Markup } from "../../../core/html.ts";
import { type KnockoutMatch, knockoutTitle, pairingOf } from "../knockout.ts";
import { pointsText, tieBreakText } from "../report.ts";
import { championOf } from "../rounds.ts";
import type { TournamentSite } from "./site.ts";

/** The markup is empty if there is no knockout. */
export function bracket(site: TournamentSite): Markup {
  const { outcome } = site.report;
  const champion = championOf(outcome);
  if (!champion) return html``;
  const columns = outcome.knockout.map(
    (matches) =>
      html`<section><h3>${knockoutTitle(matches.length)}</h3><ol>${matches.map((match) => matchBox(site, match))}</ol></section>\n`,
  );
  return html`<p class="champion"><small>Champion</small>${site.linkTo(champion)}</p>
<h2>Knockout</h2>
<div class="bracket" tabindex="0" role="region" aria-label="Knockout bracket">
${columns}</div>
<p class="dim">The number before a team is its place in the standings. A tied match goes to the greater lead over all
its games, and then to the higher place.</p>
<h2>Standings before the knockout</h2>`;
}

function matchBox(site: TournamentSite, match: KnockoutMatch): Markup {
  // `totals` has each finalist's results over the games of the match. It is empty for a bye.
  const { finalists, totals, winner } = match;
  const lines = finalists.map((finalist, index) => {
    const points = totals[index] ? pointsText(totals[index].points) : "";
    const checkMark =
      finalist === winner ? html`<span role="img" aria-label="goes through">✓</span>` : html`<span></span>`;
    return html`<p class="${finalist === winner ? "through" : "out"}"><small>${finalist.place}</small>${site.linkTo(finalist.entrant)}<b>${points}</b>${checkMark}</p>`;
  });
  const footer =
    finalists.length === 1
      ? html`<small>Bye</small>`
      : html`<small>${tieBreakText(match)}</small><a href="${site.addressOfGames(pairingOf(finalists))}">Games</a>`;
  return html`<li><div>${lines}<p class="foot">${footer}</p></div>\n`;
}
