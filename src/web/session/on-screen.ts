/** What any component may know of the game on screen, and how it asks for another. The address tells neither. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Timeline } from "../../replay/timeline.ts";
import { type Params, redirect } from "../router.ts";
import type { OpenedGame } from "./open.ts";
import { type Rules, rulesForNextGame } from "./rules.ts";

export const gameOnScreen = signal<OpenedGame | null>(null);

export function rulesOnScreen(): Rules {
  return gameOnScreen.value?.keeper.rules ?? {};
}

/** Sets the game on screen aside for a new one, with these changes to its rules. Null takes a rule away. */
export function startNewGame(changes: Params = {}): void {
  const { session, keeper } = gameOnScreen.value as OpenedGame;
  redirect(`play/${session.game.id}`, { ...rulesForNextGame(session, keeper.rules), ...changes, new: 1 });
}

export interface Moment {
  readonly timeline: Timeline;
  readonly tick: number;
}

let readMoment: (() => Moment) | undefined;

/**
 * Lets a view that shows another moment than the session's cursor name it, so that a copied link leads to what is seen.
 */
export function useMomentOnScreen(read: () => Moment): void {
  useLayoutEffect(() => {
    readMoment = read;
    return () => {
      readMoment = undefined;
    };
  });
}

export function momentOnScreen(timeline: Timeline): Moment {
  return readMoment?.() ?? { timeline, tick: timeline.state.tick };
}
