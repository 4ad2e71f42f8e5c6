/**
 * Lets any component find the game on screen, and start another in its place. A game's "rules" are the parameters of
 * the address that it was started with. They are held here, as the present address may not give them.
 */

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Timeline } from "../../replay/timeline.ts";
import { type Params, redirect } from "../router.ts";
import type { OpenedGame } from "./open.ts";
import { type Rules, rulesForNextGame } from "./rules.ts";

/** The open game: its `session`, which runs it, and its `keeper`, which saves it. It is null on other pages. */
export const gameOnScreen = signal<OpenedGame | null>(null);

export function rulesOnScreen(): Rules {
  return gameOnScreen.value?.keeper.rules ?? {};
}

/** Sets the game on screen aside for a new one, with these changes to its rules. Null takes a rule away. */
export function startNewGame(changes: Params = {}): void {
  const { session, keeper } = gameOnScreen.value as OpenedGame;
  // `new` asks for a fresh game, where the page would otherwise resume a saved one.
  redirect(`play/${session.game.id}`, { ...rulesForNextGame(session, keeper.rules), ...changes, new: 1 });
}

/** One tick in a game's history. */
export interface GameMoment {
  readonly timeline: Timeline;
  readonly tick: number;
}

let readMoment: (() => GameMoment) | undefined;

/**
 * A view that shows another moment than the running game's own says so with this hook, so that a copied link leads to
 * what the user sees.
 */
export function useMomentOnScreen(read: () => GameMoment): void {
  useLayoutEffect(() => {
    readMoment = read;
    return () => {
      readMoment = undefined;
    };
  });
}

/** The moment that a view has given to `useMomentOnScreen`, or else the timeline's present tick. */
export function momentOnScreen(timeline: Timeline): GameMoment {
  return readMoment?.() ?? { timeline, tick: timeline.state.tick };
}
