import { useEffect } from "preact/hooks";
import { readHeading } from "../../../core/directions.ts";
import { WAIT } from "../../../games/hunt/actions.ts";
import { listenForGamepads } from "../../input/gamepad.ts";
import { controlFor, isForTheGame } from "../../input/keys.ts";
import { useListener } from "../../ui/useListener.ts";
import type { Desk } from "./Desk.ts";

/** The keyboard and gamepads. */
export function useControls(desk: Desk): void {
  useListener("keydown", (event) => {
    const command = isForTheGame(event) && commandFor(desk, event);
    if (!command) return;
    event.preventDefault();
    // A key held a moment too long must not spend turns or busts.
    if (!event.repeat || event.shiftKey) command();
  });

  useEffect(
    () =>
      listenForGamepads((control) => {
        const heading = readHeading(control);
        if (control === "pause") desk.bust();
        else desk.act(heading ? { type: "move", heading } : WAIT);
      }),
    [desk],
  );
}

function commandFor(desk: Desk, event: KeyboardEvent): (() => void) | undefined {
  const target = event.target as Element;
  // Arrows and Space belong first to the control that has the focus.
  if (event.code.startsWith("Arrow") && target.matches("select, input")) return;
  if (event.code === "Space" && target.matches("select, input, button, summary")) return;

  const control = controlFor(event);
  const heading = readHeading(control);
  if (heading) return () => (event.shiftKey ? desk.nudge(heading) : desk.act({ type: "move", heading }));
  if (event.shiftKey) return;
  if (control === "minds") return () => desk.togglePanel("why");
  const ghost = /^Digit([1-4])$/.exec(event.code);
  if (ghost) return () => desk.toggleAlone(Number(ghost[1]) - 1);
  const others: Record<string, () => void> = {
    Space: () => desk.act(WAIT),
    KeyX: () => desk.act(WAIT),
    KeyB: () => desk.bust(),
    KeyH: () => desk.giveHint(),
    Escape() {
      desk.panel.value = desk.alone.value = desk.pointed.value = null;
    },
  };
  return others[event.code];
}
