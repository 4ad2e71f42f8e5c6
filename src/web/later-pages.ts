/**
 * Lists the pages that are downloaded only when they are visited. A folder is a route: pages/NAME is #/NAME, and
 * games/ID is #/play/ID. The build adds the names of all the files that each page needs, so this table is large, and is
 * itself kept out of the app's first download.
 */

import type { ComponentType } from "preact";
import type { PageProps } from "./router.ts";

export const LATER_PAGES = import.meta.glob<ComponentType<PageProps>>(
  // The home page and the game Dot Muncher are left out, as they are part of the first download.
  ["./{pages,games}/*/page.tsx", "!./pages/home/*", "!./games/dot-muncher/*"],
  { import: "default" },
);
