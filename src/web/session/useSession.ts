/**
 * The hooks on which every game's page is built. They tie a `Session`, which is one running game, to the address, the
 * browser's storage, the animation loop and the sounds.
 */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameState } from "../../core/game.ts";
import { onFrame } from "../frames.ts";
import { amendAddress, leaveNote, navigate, type Route } from "../router.ts";
import { loadSounds, playSound } from "../sound/play.ts";
import { savedGames } from "../storage/items/saved-games.ts";
import { useFileDrop } from "../ui/files.ts";
import { complain, notify } from "../ui/notices.tsx";
import { tellOfForfeit } from "./forfeit.ts";
import { gameOnScreen, startNewGame } from "./on-screen.ts";
import { type GamePlan, type OpenedGame, openGame } from "./open.ts";
import type { Session } from "./Session.ts";
import { watchReplay } from "./watch-replay.ts";

export interface GameInPlay<State extends GameState, Action, Options> {
  readonly session: Session<State, Action, Options>;
  /**
   * A number that differs for every session. Use it as the view's `key`, so that nothing of one game lingers in the
   * next.
   */
  readonly key: number;
  /** Whether the player asked for this game with "New game", and so needs no introduction. */
  readonly isRematch: boolean;
  newGame(): void;
}

type ShownGame<State extends GameState, Action, Options> = OpenedGame<State, Action, Options> &
  Omit<GameInPlay<State, Action, Options>, "newGame"> & { readonly route: Route };

let sessionsOpened = 0;

/**
 * Does all that a game's page needs but the drawing. It opens what the address asks for, as the game's `plan` reads it.
 * It runs the game, saves it through its `keeper`, enters best scores and accepts dropped replays. It returns null
 * until the game has opened.
 */
export function useSession<State extends GameState, Action, Options extends object>(
  plan: GamePlan<State, Action, Options>,
  route: Route,
): GameInPlay<State, Action, Options> | null {
  const [shown, setShown] = useState<ShownGame<State, Action, Options> | null>(null);
  const wantsRematch = useRef(false);

  useEffect(() => {
    let isWanted = true;
    const isRematch = wantsRematch.current;
    wantsRematch.current = false;
    shown?.session.pause();
    shown?.keeper.save();

    function show(opened: OpenedGame<State, Action, Options>): void {
      if (!isWanted) return;
      if (opened.earlier) offerSavedGame("You have an unfinished game from here.", "Carry on", opened.earlier.id);
      // The history entry's note is a saved game's id. With none, this is a real "New game", and not a reload of one.
      if (shown?.keeper.isUnderWay && route.params.has("new") && route.note === null) {
        shown.keeper.setAside();
        const text = savedGames.isSaved ? "Your last game is kept." : "Your last game could not be saved.";
        offerSavedGame(text, "Go back", shown.keeper.id.value);
      }
      // If the address would open another game next time, it is rewritten to name exactly this one.
      if (opened.exactParams) amendAddress(route, opened.exactParams);
      gameOnScreen.value = opened;
      setShown({ ...opened, route, isRematch, key: ++sessionsOpened });
    }
    const offerSavedGame = (text: string, label: string, id: string): void =>
      notify(text, { label, onChoose: () => navigate(`play/${plan.game.id}`, { game: id }) });

    openGame(plan, route.params, route.note).then(show, async (error) => {
      // A bad link leaves the game on screen alone, or else opens the one that was left unfinished.
      if (!shown) show(await openGame(plan, new URLSearchParams()));
      complain(error);
    });
    return () => {
      isWanted = false;
    };
  }, [route]);

  useLayoutEffect(() => (shown ? keepSaved(shown, shown.route) : undefined), [shown]);
  useLayoutEffect(() => (shown && !plan.hasOwnScores ? tellWhenUnranked(shown.session) : undefined), [shown]);
  useLayoutEffect(() => (shown ? tellOfForfeit(shown.session) : undefined), [shown]);
  useLayoutEffect(
    () => () => {
      gameOnScreen.value = null;
    },
    [],
  );
  useRunning(shown?.session);
  useFileDrop(watchReplay);

  if (!shown) return null;
  return {
    ...shown,
    newGame() {
      wantsRematch.current = true;
      startNewGame();
    },
  };
}

/** Saves a game whenever the page may be about to go, and ties it to the page's place in the history. */
function keepSaved({ keeper }: OpenedGame, route: Route): () => void {
  const save = (): void => keeper.save();
  const stopStoringId = keeper.id.subscribe((id) => leaveNote(route, id));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
  return () => {
    save();
    stopStoringId();
    removeEventListener("pagehide", save);
    document.removeEventListener("visibilitychange", save);
  };
}

/**
 * Tells the player once that the game sets no best score: when it stops counting or, if it never counted, at the first
 * move. A game that has ended gets no notice, as its result says so.
 */
function tellWhenUnranked(session: Session): (() => void) | undefined {
  if (!session.ranking) return undefined;
  // The sentence says why the game sets no best score, if it sets none.
  const { sentence } = session.ranking;
  const initialSentence = sentence.peek();
  let isTold = false;
  function tell(): void {
    const text = sentence.peek();
    if (!text || isTold || !session.isOwn.peek() || session.timeline.state.status !== "playing") return;
    isTold = true;
    notify(text);
  }
  const stopWatchingSentence = sentence.subscribe((text) => {
    if (text !== initialSentence) tell();
  });
  const stopWatchingTicks = session.listen((report) => {
    // A report comes after each step of the game, and is `live` unless the step is only being replayed.
    if (report?.live) tell();
  });
  return () => {
    stopWatchingSentence();
    stopWatchingTicks();
  };
}

/** Gives a session its frames and its sounds, and pauses it when the tab is hidden. */
export function useRunning(session: Session | undefined): void {
  useLayoutEffect(() => {
    if (!session) return;
    const pauseIfHidden = (): void => {
      if (document.hidden) session.pause();
    };
    document.addEventListener("visibilitychange", pauseIfHidden);
    const stopFrames = onFrame("update", (elapsedMs) => {
      try {
        session.advance(elapsedMs);
      } catch (error) {
        session.pause();
        complain(error);
      }
    });
    loadSounds();
    const stopSounds = session.listen((report) => {
      if (!report) return;
      for (const { type } of report.events) playSound(type);
      if (session.status.value !== "playing") playSound(session.status.value === "won" ? "won" : "lost");
    });
    return () => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      stopFrames();
      stopSounds();
    };
  }, [session]);
}
