/**
 * Says what each key, swipe and gamepad button does on the play page, which the maze games share. The control "minds"
 * toggles the inspector of the ghosts' thinking, and "next-choice" steps on until a ghost has two ways to go. The
 * session is the running game, and a tick is one step of it.
 */

import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { keepFocusOffButtons } from "../input/focus.ts";
import { listenForGamepads } from "../input/gamepad.ts";
import { listenForSwipes } from "../input/swipe.ts";
import { useKeys } from "../input/useKeys.ts";
import type { Control } from "../storage/items/settings.ts";
import { isDialogOpen } from "../ui/Dialog.tsx";
import { useListener } from "../ui/useListener.ts";
import type { PlayController } from "./PlayController.ts";

/** Connects the keyboard, swipes and gamepads to the play page's controller. `surface` is the element to swipe on. */
export function useControls(controller: PlayController, surface: RefObject<HTMLElement | null>): void {
  const { session } = controller;

  function press(control: Control): void {
    if (isDialogOpen()) return;
    if (control === "pause") controller.togglePause();
    else if (control === "minds") controller.toggleMinds();
    else controller.steer(control);
  }

  useKeys(
    {
      steer: press,
      pause: () => press("pause"),
      minds: () => press("minds"),
      confirm: () => controller.confirm(),
      "step-back": () => session.seek(session.state.tick - 1),
      step: () => session.stepTick(),
      // `chosen` is the one ghost that the inspector shows, or null for all of them.
      "next-choice": () => session.stepToChoice(controller.chosen.value),
    },
    // Whether the player is in the middle of a chase. The arrows and the space bar then go to the game, whatever has
    // the focus.
    () => session.running.value && session.isPlaying.value,
  );
  useListener("mousedown", keepFocusOffButtons);
  useEffect(() => listenForSwipes(surface.current as HTMLElement, session.game.pace, press), []);
  useEffect(() => listenForGamepads(press), []);
}
