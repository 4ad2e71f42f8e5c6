/**
 * Says what each key and gamepad button does in Hunt, a turn-based game against four hidden ghosts, both on its page
 * and when a turn is tried again in the review of a finished game. To bust is to shoot at the tile under the cursor.
 *
 * Keys and buttons arrive under names that all games share. Hunt uses "minds" to explain the numbers on the board, and
 * the gamepad's "pause" to bust.
 */

import { useEffect } from "preact/hooks";
import { readHeading } from "../../../core/directions.ts";
import { WAIT } from "../../../games/hunt/actions.ts";
import { listenForGamepads } from "../../input/gamepad.ts";
import { useKeys } from "../../input/useKeys.ts";
import type { Controller } from "./Controller.ts";

/** Connects the keyboard and gamepads to Hunt's controller. */
export function useControls(controller: Controller): void {
  useKeys({
    steer(heading, { shiftKey, repeat }) {
      if (shiftKey) controller.moveCursor(heading);
      // A key held a moment too long must not spend turns.
      else if (!repeat) controller.act({ type: "move", heading });
    },
    confirm: () => controller.act(WAIT),
    wait: () => controller.act(WAIT),
    bust: () => controller.bust(),
    hint: () => controller.giveHint(),
    minds: () => controller.togglePanel("why"),
    // The solo ghost is the one whose chances the board shows alone.
    "ghost-1": () => controller.toggleSoloGhost(0),
    "ghost-2": () => controller.toggleSoloGhost(1),
    "ghost-3": () => controller.toggleSoloGhost(2),
    "ghost-4": () => controller.toggleSoloGhost(3),
    // Closes the panel under the board, shows all the ghosts again, and forgets the tile that the player pointed to.
    cancel() {
      controller.panel.value = null;
      controller.soloGhost.value = null;
      controller.pointedTile.value = null;
    },
  });

  useEffect(
    () =>
      listenForGamepads((control) => {
        const heading = readHeading(control);
        if (control === "pause") controller.bust();
        else controller.act(heading ? { type: "move", heading } : WAIT);
      }),
    [controller],
  );
}
