/**
 * Matches an answer from a bot or a library caller to one of a game's legal actions, and words the error if none fits.
 */

import type { Game, GameState } from "../core/game.ts";
import { quote } from "./bot-error.ts";

/** The part of a game that reads and writes its actions as text. */
type Notation<Action> = Pick<Game<GameState, Action>, "readAction" | "writeAction">;

const MAX_ACTIONS_LISTED = 8;

/** The legal action that a value from outside stands for, or null. */
export function findLegal<Action>(game: Notation<Action>, legal: readonly Action[], value: unknown): Action | null {
  for (let index = 0; index < legal.length; index++) if (legal[index] === value) return legal[index];
  const action = game.readAction(value);
  if (action === null) return null;
  const fields = Object.entries(action as object);
  const isAlike = (other: Action): boolean => fields.every(([name, field]) => other[name as keyof Action] === field);
  // Comparing the fields first avoids converting hundreds of actions to text.
  return legal.find((other) => isAlike(other) && game.writeAction(other) === game.writeAction(action)) ?? null;
}

/** The end of a sentence about a refused value, which lists what would have been taken. */
export function notLegal<Action>(game: Notation<Action>, legal: readonly Action[], value: unknown): string {
  const listed = legal.slice(0, MAX_ACTIONS_LISTED).map((action) => game.writeAction(action));
  const more = legal.length > MAX_ACTIONS_LISTED ? ` and ${legal.length - MAX_ACTIONS_LISTED} more` : "";
  const shown = value instanceof Promise ? "a promise" : quote(value);
  return `${shown}, which is not legal; the legal actions are ${listed.join(", ")}${more}.`;
}
