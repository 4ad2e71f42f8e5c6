/**
 * Says what each key, swipe and gamepad button does in Capture, a maze game of two teams of two. When two people play,
 * the letter keys and the first gamepad are player 1's, and the arrows and the second gamepad are player 2's.
 *
 * Keys and buttons arrive under names that all games share. "minds" is named after the other games' inspector of the
 * ghosts. Capture uses it on the keyboard to change which team's knowledge is shown, and on a gamepad to stand still.
 * `isLive` is false while a game is only being watched. `isSteadyPace` is true if the game runs by itself, and false if
 * it waits for each press.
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
import { orientationFor } from "./orientation.ts";
import { isSteadyPace } from "./steering.ts";

const PLAYER_1 = 0;
const PLAYER_2 = 1;

/** Connects keys, swipes and gamepads to the controller. Returns the ref for the element that takes swipes. */
export function useControls(controller: Controller): RefObject<HTMLElement | null> {
  const { session, isLive } = controller;
  const main = useRef<HTMLElement>(null);
  // The maze may be turned on screen, so the heading is turned back.
  const steer = (person: number, heading: Heading): void =>
    controller.steer(person, orientationFor(session.state.maze).headingInMaze(heading));

  useKeys(
    {
      steer(heading, { code, repeat }) {
        // A held key moves again only once the other players have moved and the game waits.
        if (!repeat || !session.running.value) steer(code.startsWith("Arrow") ? PLAYER_2 : PLAYER_1, heading);
      },
      // "wait" is the X key and "confirm" is the space bar, so each player has a key for standing still.
      wait: () => controller.steer(PLAYER_1, "stop"),
      confirm: () => (isLive.value ? controller.steer(PLAYER_2, "stop") : controller.togglePause()),
      pause: () => controller.togglePause(),
      "step-back": () => controller.stepBack(),
      step() {
        if (!isLive.value) session.stepTick();
      },
      minds: () => controller.cycleView(),
    },
    // While this is true, the arrows and the space bar go to the game even if a control has the focus.
    () => isLive.value && session.running.value,
  );
  useListener("mousedown", keepFocusOffButtons);
  useEffect(() => {
    const pace = isSteadyPace.value ? "real-time" : "turn-based";
    return listenForSwipes(main.current as HTMLElement, pace, (heading) => steer(controller.nextPerson, heading));
  }, [isSteadyPace.value]);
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
