/** The list of games for the home page, gathered from the `card.ts` in each game's folder. */

import type { Replay } from "../../replay/replay.ts";
import type { Rules } from "../session/rules.ts";

export interface SavedPosition {
  readonly replay: Replay;
  /** The tick on screen, if that was not the last. */
  readonly cursor: number | null;
  readonly rules: Rules;
}

/** How a game is offered on the home page. Each game's folder has one, so that no game has to be loaded for it. */
export interface Card {
  readonly id: string;
  readonly title: string;
  /** The genre, which stands above the title. */
  readonly kind: string;
  /** The game in one sentence. */
  readonly line: string;
  /** The card's position on the home page. The lowest comes first. */
  readonly place: number;
  /** The colors of the walls' edge and inside, where they are not the usual blue. */
  readonly walls?: readonly [edge: string, fill: string];
  /** How a saved game stands, where "Score 12" would mislead. */
  describe?(position: SavedPosition): string;
  /** Whether what these rules ask for has been won already, so that no other try at it counts as unfinished. */
  isSolved?(rules: Rules): boolean;
}

export const CARDS: readonly Card[] = Object.values(
  import.meta.glob<Card>("./*/card.ts", { eager: true, import: "default" }),
).sort((a, b) => a.place - b.place);

export function cardOf(game: string): Card | undefined {
  return CARDS.find(({ id }) => id === game);
}

export function wallColorsOf(game: string): readonly [edge?: string, fill?: string] {
  return cardOf(game)?.walls ?? [];
}
