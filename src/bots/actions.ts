import type { Game, GameState } from "../core/game.ts";
import { quote } from "./bot-error.ts";

type Rules<State extends GameState, Action> = Pick<Game<State, Action>, "legalActions" | "readAction" | "writeAction">;

const MOST_LISTED = 8;

/** The legal action that a value from outside stands for, or null. */
export function findLegal<State extends GameState, Action>(
  game: Rules<State, Action>,
  state: State,
  value: unknown,
): Action | null {
  const legal = game.legalActions(state);
  for (let index = 0; index < legal.length; index++) if (legal[index] === value) return legal[index];
  const action = game.readAction(value);
  if (action === null) return null;
  const text = game.writeAction(action);
  return legal.find((candidate) => game.writeAction(candidate) === text) ?? null;
}

/** The end of a sentence about a refused value, which lists what would have been taken. */
export function illegalAction<State extends GameState, Action>(
  game: Rules<State, Action>,
  state: State,
  value: unknown,
): string {
  const legal = game.legalActions(state);
  const listed = legal.slice(0, MOST_LISTED).map((action) => game.writeAction(action));
  const more = legal.length > MOST_LISTED ? ` and ${legal.length - MOST_LISTED} more` : "";
  const shown = value instanceof Promise ? "a promise" : quote(value);
  return `${shown}, which is not legal; the legal actions are ${listed.join(", ")}${more}.`;
}
