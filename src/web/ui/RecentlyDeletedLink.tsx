import type { JSX } from "preact";
import { href } from "../router.ts";

/** The link to Recently deleted, for any page where things can be deleted or replaced. */
export function RecentlyDeletedLink(): JSX.Element {
  return (
    <a class="button" href={href("deleted")}>
      Recently deleted
    </a>
  );
}
