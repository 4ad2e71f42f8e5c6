/**
 * The link to Recently deleted, the page on which a user restores what was deleted or replaced. Any page that can
 * remove things shows it.
 */

import type { JSX } from "preact";
import { href } from "../router.ts";

export function RecentlyDeletedLink(): JSX.Element {
  return (
    <a class="button" href={href("deleted")}>
      Recently deleted
    </a>
  );
}
