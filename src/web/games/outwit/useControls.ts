/**
 * Says what each key, swipe, tap and gamepad button does on the page of Outwit, a turn-based maze puzzle.
 *
 * Keys and buttons arrive under names that all games share. On the keyboard, "minds" toggles peeking, which previews
 * each move before it is made, and "step" goes forward by one turn. On a gamepad, "minds" undoes a move and "pause"
 * confirms.
 */

import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../core/stage.ts";
import type { Move } from "../../../games/chase/moves.ts";
import { keepFocusOffButtons } from "../../input/focus.ts";
import { listenForGamepads } from "../../input/gamepad.ts";
import { headingAlong, listenForSwipes, listenForTaps } from "../../input/swipe.ts";
import { useKeys } from "../../input/useKeys.ts";
import { navigate } from "../../router.ts";
import { rulesOnScreen } from "../../session/on-screen.ts";
import { isDialogOpen } from "../../ui/Dialog.tsx";
import { useListener } from "../../ui/useListener.ts";
import type { Controller } from "./Controller.ts";
import { puzzleAfter } from "./plan.ts";

/** Connects keys, swipes, taps and gamepads to the controller. Returns the ref for the page's element. */
export function useControls(controller: Controller): RefObject<HTMLDivElement | null> {
  const { session } = controller;
  const page = useRef<HTMLDivElement>(null);

  function choose(move: Move): void {
    if (!isDialogOpen()) controller.choose(move);
  }

  /** A tap goes a step toward where it lands, and a tap on the player waits a turn, which is the move "stop". */
  function tap({ clientX, clientY }: PointerEvent): void {
    const { maze, player } = session.scene.value as Scene;
    const canvas = (page.current as HTMLElement).querySelector("canvas") as HTMLElement;
    const { left, top, width } = canvas.getBoundingClientRect();
    const inTiles = (pixels: number): number => (pixels * maze.width) / width - 0.5;
    const dx = inTiles(clientX - left) - player.x;
    const dy = inTiles(clientY - top) - player.y;
    choose(Math.max(Math.abs(dx), Math.abs(dy)) < 0.5 ? "stop" : headingAlong(dx, dy));
  }

  /** Goes on to the next puzzle after a win, and otherwise waits a turn. */
  function confirm(): void {
    // `rulesOnScreen` gives the parameters of the address, which name the puzzle that is open.
    const next = session.status.value === "won" && puzzleAfter(session.state.maze, rulesOnScreen());
    if (next) navigate("play/outwit", next);
    else choose("stop");
  }

  useKeys({
    steer(heading, { repeat }) {
      if (!repeat) choose(heading);
    },
    confirm,
    wait: () => choose("stop"),
    minds: () => controller.togglePeeking(),
    hint: () => controller.hint(),
    undo: () => controller.undo(),
    "step-back": () => controller.undo(),
    step: () => session.stepTick(),
  });
  useListener("mousedown", keepFocusOffButtons);
  // With "turn-based", a swipe makes one move, however it curves.
  useEffect(() => listenForSwipes(page.current as HTMLElement, "turn-based", choose), []);
  useEffect(() => listenForTaps(page.current?.querySelector(".board") as HTMLElement, tap), []);
  useEffect(
    () =>
      listenForGamepads((control) => {
        if (control === "pause") confirm();
        else if (control === "minds") controller.undo();
        else choose(control);
      }),
    [],
  );
  return page;
}
