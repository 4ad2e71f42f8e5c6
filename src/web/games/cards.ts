/** The list of games for the home page, gathered from the `card.ts` in each game's folder. */

import type { Replay } from "../../replay/replay.ts";
import type { Rules } from "../session/rules.ts";

/** What a card is told about a saved game, in order to describe it. */
export interface SavedPosition {
  readonly replay: Replay;
  /** The tick on screen, if that was not the last. */
  readonly cursor: number | null;
  /** The parameters of the address that started the game. */
  readonly rules: Rules;
}

/** How a game is offered on the home page. Each game's folder has one, so that no game has to be loaded for it. */
export interface Card {
  readonly id: string;
  readonly title: string;
  /** It stands above the title. */
  readonly genre: string;
  /** The game in one sentence. */
  readonly summary: string;
  /** The card's position on the home page. The lowest comes first. */
  readonly order: number;
  /** The colors of the walls' edge and inside, where they are not the usual blue. */
  readonly walls?: readonly [edge: string, fill: string];
  /** How a saved game stands, where "Score 12" would mislead. */
  describe?(position: SavedPosition): string;
  /** Whether the puzzle that these rules name has been won already. Other saved tries at it are then not unfinished. */
  isSolved?(rules: Rules): boolean;
}

export const CARDS: readonly Card[] = Object.values(
  import.meta.glob<Card>("./*/card.ts", { eager: true, import: "default" }),
).sort((a, b) => a.order - b.order);

export function cardOf(game: string): Card | undefined {
  return CARDS.find(({ id }) => id === game);
}

export function wallColorsOf(game: string): readonly [edge?: string, fill?: string] {
  return cardOf(game)?.walls ?? [];
}
