/** Polls the gamepads on each frame, and turns their buttons and stick into the same controls as the keyboard's. */

import { onFrame } from "../frames.ts";
import type { Control } from "../storage/items/settings.ts";
import { isDialogOpen } from "../ui/Dialog.tsx";
import { headingAlong } from "./swipe.ts";

/** The control of each button, by its number in the standard gamepad layout. "minds" toggles the ghost inspector. */
const BUTTONS: readonly (readonly [button: number, control: Control])[] = [
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
  [0, "pause"],
  [9, "pause"],
  [3, "minds"],
];
/** The stick steers only when it is pushed further than this share of its full travel. */
const STICK_DEAD_ZONE = 0.55;

// Browsers reveal a gamepad when one of its buttons is first pressed. Until then there is nothing to poll.
let anyConnected = false;
addEventListener("gamepadconnected", () => {
  anyConnected = true;
});

function controlsHeld({ buttons, axes: [x = 0, y = 0] }: Gamepad): Control[] {
  const held = BUTTONS.filter(([index]) => buttons[index]?.pressed).map(([, control]) => control);
  return Math.hypot(x, y) > STICK_DEAD_ZONE ? [...held, headingAlong(x, y)] : held;
}

/**
 * Reports each control as it goes down, on any gamepad, unless a dialog is open. `pad` is the gamepad's index among
 * those that are plugged in. Returns a function that stops listening.
 */
export function listenForGamepads(press: (control: Control, pad: number) => void): () => void {
  const heldOnEachPad = (): Control[][] =>
    (navigator.getGamepads?.() ?? []).flatMap((pad) => (pad ? [controlsHeld(pad)] : []));
  let before = heldOnEachPad();
  return onFrame("input", () => {
    if (!anyConnected) return;
    const now = heldOnEachPad();
    now.forEach((controls, pad) => {
      for (const control of controls) {
        const wasHeld = before[pad]?.includes(control);
        if (!wasHeld && !isDialogOpen()) press(control, pad);
      }
    });
    before = now;
  });
}
