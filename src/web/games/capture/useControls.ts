/**
 * The input of Capture's page. When two people play, the letter keys and the first gamepad are player 1's, and the
 * arrows and the second gamepad are player 2's.
 */

import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Heading } from "../../../core/directions.ts";
import { keepFocusOffButtons } from "../../input/focus.ts";
import { listenForGamepads } from "../../input/gamepad.ts";
import { listenForSwipes } from "../../input/swipe.ts";
import { useKeys } from "../../input/useKeys.ts";
import { useListener } from "../../ui/useListener.ts";
import type { Controller } from "./Controller.ts";
import { facingFor } from "./facing.ts";
import { isSteady } from "./steering.ts";

/** Connects keys, swipes and gamepads to the controller. Returns the ref for the element that takes swipes. */
export function useControls(controller: Controller): RefObject<HTMLElement | null> {
  const { session, isLive } = controller;
  const main = useRef<HTMLElement>(null);
  const steer = (person: number, way: Heading): void =>
    controller.steer(person, facingFor(session.state.maze).meant(way));

  useKeys(
    {
      steer(way, { code, repeat }) {
        // A held key moves again only once the others have answered.
        if (!repeat || !session.running.value) steer(code.startsWith("Arrow") ? 1 : 0, way);
      },
      wait: () => controller.steer(0, "stop"),
      confirm: () => (isLive.value ? controller.steer(1, "stop") : controller.togglePause()),
      pause: () => controller.togglePause(),
      "step-back": () => controller.stepBack(),
      step: () => isLive.value || session.stepTick(),
      minds: () => controller.cycleView(),
    },
    () => isLive.value && session.running.value,
  );
  useListener("mousedown", keepFocusOffButtons);
  useEffect(() => {
    const pace = isSteady.value ? "real-time" : "turn-based";
    return listenForSwipes(main.current as HTMLElement, pace, (way) => steer(controller.personDue, way));
  }, [isSteady.value]);
  useEffect(
    () =>
      listenForGamepads((control, pad) => {
        if (control === "pause") controller.togglePause();
        else if (control === "minds") controller.steer(pad, "stop");
        else steer(pad, control);
      }),
    [],
  );
  return main;
}
