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

/** The keyboard, swipes and gamepads. None of them reaches the game while "Why did I die?" is open. */
export function useControls(controller: PlayController, surface: RefObject<HTMLElement | null>): void {
  const { session, deathInQuestion } = controller;

  function press(control: Control): void {
    if (isDialogOpen() || deathInQuestion.value !== null) return;
    if (control === "pause") controller.togglePause();
    else if (control === "minds") controller.toggleMinds();
    else controller.steer(control);
  }

  useKeys(
    deathInQuestion.value !== null
      ? { cancel: () => controller.stopAsking() }
      : {
          steer: press,
          pause: () => press("pause"),
          minds: () => press("minds"),
          confirm: () => controller.confirm(),
          "step-back": () => session.seek(session.state.tick - 1),
          step: () => session.stepTick(),
          "next-choice": () => session.stepToChoice(controller.chosen.value),
        },
    () => session.running.value && session.isPlaying.value,
  );
  useListener("mousedown", keepFocusOffButtons);
  useEffect(() => listenForSwipes(surface.current as HTMLElement, session.game.pace, press), []);
  useEffect(() => listenForGamepads(press), []);
}
