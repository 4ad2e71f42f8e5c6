/**
 * Defines the props of a game's menu. The page's bar (`GameBar`) passes them on to the menu (`GameMenu`), whose code is
 * loaded only when it is opened.
 */

import type { Params } from "../router.ts";
import type { Session } from "./Session.ts";

/** What a game's page tells the menu in its bar. */
export interface MenuProps {
  /** The running game. */
  readonly session: Session;
  /** What a copied link should also say, such as the ghost that is chosen. */
  readonly linkParams?: Params;
  /** The game's own entries, such as its guide. Choosing one closes the menu. */
  readonly entries?: readonly { readonly label: string; onChoose(): void }[];
  /** Set where nothing is left to chance, so that seeds and the daily challenge mean nothing. */
  readonly ignoresSeed?: boolean;
  /** Set for a game that keeps its own record, such as stars for puzzles, so that the menu offers no "Best games". */
  readonly hasOwnScores?: boolean;
  onNewGame(): void;
}
