/**
 * Holds what all the pages of a tournament's site of results need: the report that they show, their addresses and the
 * links between them. The pages are plain HTML with no scripts. They call each bot (an entrant) by its team name, and
 * never by its student's name.
 */
import { html, htmlPage, type Markup, pageNameOf } from "../../../core/html.ts";
import type { Entrant } from "../entrant.ts";
import type { Pairing } from "../plan.ts";
import type { TournamentReport } from "../report.ts";
import { STYLE } from "./style.ts";

/** The subfolder that has a page for each entrant. */
export const ENTRY_PAGES_FOLDER = "entrants";
/** The subfolder that has a copy of the web app, which plays the replays. */
export const APP_FOLDER = "app";

export class TournamentSite {
  readonly report: TournamentReport;

  private readonly pageNames: ReadonlyMap<Entrant, string>;

  constructor(report: TournamentReport) {
    this.report = report;
    this.pageNames = new Map(report.rows.map(({ entrant }) => [entrant, pageNameOf(report.teamNameOf(entrant))]));
  }

  pageNameOf(entrant: Entrant): string {
    return this.pageNames.get(entrant) as string;
  }

  /** A link to an entrant's page. `pathToRoot`, such as "../", leads from the linking page to the top of the site. */
  linkTo(entrant: Entrant, pathToRoot = ""): Markup {
    return html`<a href="${pathToRoot}${this.addressOf(entrant)}"><bdi>${this.report.teamNameOf(entrant)}</bdi></a>`;
  }

  /** The address, from the top of the site, of the games between two entrants, on the page of the first of them. */
  addressOfGames({ players: [entrant, opponent], isKnockout }: Pairing): string {
    return `${this.addressOf(entrant)}#${this.anchorOf(opponent, isKnockout)}`;
  }

  /**
   * The element id of the games against this opponent: "k" for the knockout or "v" (versus) for the other rounds, and
   * then the index of the opponent's row in the standings.
   */
  anchorOf(opponent: Entrant, isKnockout = false): string {
    return `${isKnockout ? "k" : "v"}${this.report.rowIndexOf(opponent)}`;
  }

  page(title: string, body: Markup): string {
    return htmlPage(title, body, STYLE);
  }

  private addressOf(entrant: Entrant): string {
    return `${ENTRY_PAGES_FOLDER}/${encodeURIComponent(this.pageNameOf(entrant))}`;
  }
}
