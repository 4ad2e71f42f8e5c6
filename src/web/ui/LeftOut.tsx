import type { JSX } from "preact";
import { Page } from "./Page.tsx";

/** Stands in for the pages that a tournament's copy of the app goes without. See config/vite.viewer.config.ts. */
export function LeftOut(): JSX.Element {
  return (
    <Page title="Not in this copy">
      <p>This copy of Ghostlight plays a tournament's replays. Writing and running code takes the full app.</p>
      <a class="button primary" href="../index.html">
        See the standings
      </a>
    </Page>
  );
}
