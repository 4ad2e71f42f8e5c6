/** What the site's pages share. They are plain HTML with no scripts. */
import { html, htmlPage, type Markup, pageNameOf } from "../../../core/html.ts";
import type { Plan } from "../plan.ts";
import { type Row, rowsOf } from "../report.ts";
import type { Standings } from "../standings.ts";
import { STYLE } from "./style.ts";

export const ENTRY_PAGES = "entrants";
export const APP = "app";

export class Site {
  readonly plan: Plan;
  readonly standings: Standings;
  readonly rows: readonly Row[];

  private readonly known: ReadonlyMap<string, { address: string; place: number }>;

  constructor(plan: Plan, standings: Standings) {
    this.plan = plan;
    this.standings = standings;
    this.rows = rowsOf(standings);
    this.known = new Map(
      this.rows.map(({ name }, place) => [name, { address: encodeURIComponent(pageNameOf(name)), place }]),
    );
  }

  /** In `rows`. */
  placeOf(name = ""): number {
    return this.known.get(name)?.place ?? 0;
  }

  /** Of an entry's page, from the top of the site. */
  addressOf(name: string): string {
    return `${ENTRY_PAGES}/${this.known.get(name)?.address}`;
  }

  linkTo(name: string, top = ""): Markup {
    return html`<a href="${top}${this.addressOf(name)}"><bdi>${name}</bdi></a>`;
  }

  page(title: string, body: Markup): string {
    return htmlPage(title, body, STYLE);
  }
}
