/** What the site's pages share. They are plain HTML with no scripts, and know entrants only by their teams' names. */
import { html, htmlPage, type Markup, pageNameOf } from "../../../core/html.ts";
import type { Entrant } from "../entrant.ts";
import type { Pairing } from "../plan.ts";
import type { TournamentReport } from "../report.ts";
import { STYLE } from "./style.ts";

export const ENTRY_PAGES = "entrants";
export const APP = "app";

export class Site {
  readonly report: TournamentReport;

  private readonly pageNames: ReadonlyMap<Entrant, string>;

  constructor(report: TournamentReport) {
    this.report = report;
    this.pageNames = new Map(report.rows.map(({ entrant }) => [entrant, pageNameOf(report.teamOf(entrant))]));
  }

  pageNameOf(entrant: Entrant): string {
    return this.pageNames.get(entrant) as string;
  }

  /** `top` leads from the page that has the link to the top of the site. */
  linkTo(entrant: Entrant, top = ""): Markup {
    return html`<a href="${top}${this.addressOf(entrant)}"><bdi>${this.report.teamOf(entrant)}</bdi></a>`;
  }

  /** The address, from the top of the site, of a pairing's games on the page of its first player. */
  addressOfGames({ players: [entrant, opponent], isKnockout }: Pairing): string {
    return `${this.addressOf(entrant)}#${this.anchorOf(opponent, isKnockout)}`;
  }

  /** The id of the games against this opponent, on an entry's page. */
  anchorOf(opponent: Entrant, isKnockout = false): string {
    return `${isKnockout ? "k" : "v"}${this.report.placeOf(opponent)}`;
  }

  page(title: string, body: Markup): string {
    return htmlPage(title, body, STYLE);
  }

  private addressOf(entrant: Entrant): string {
    return `${ENTRY_PAGES}/${encodeURIComponent(this.pageNameOf(entrant))}`;
  }
}
