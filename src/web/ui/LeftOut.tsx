/**
 * The page that says "Not in this copy". A tournament's results come with a small build of the app that only plays
 * replays, and config/vite.viewer.config.ts puts this page in the place of each one that the build leaves out.
 */

import type { JSX } from "preact";
import { Page } from "./Page.tsx";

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
