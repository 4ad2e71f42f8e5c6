/** Capture's "How to play" dialog, and the sentences that name the steering keys for one or two people. */

import type { JSX } from "preact";
import { SIGHT, SONAR_NOISE } from "../../../games/capture/sensing.ts";
import { SCARED_MOVES } from "../../../games/capture/tick.ts";
import { keyFor } from "../../input/key-names.ts";
import { Dialog } from "../../ui/Dialog.tsx";

/** The four steering keys from the player's settings, such as "WASD". */
function letterKeys(): string {
  return (["up", "left", "down", "right"] as const).map(keyFor).join("");
}

export function describeKeys(playerCount: number): string {
  if (playerCount === 1) return `Steer with swipes, the arrows or ${letterKeys()}.`;
  return `Player 1 has ${letterKeys()} or the first gamepad. Player 2 has the arrows or the second. By touch, go turn by turn.`;
}

export function Guide({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <p>
        Two teams of two each guard one half of the maze and raid the other. The game ends when a team has banked all
        but two of the other's dots, or when the moves run out. Whoever has banked more wins.
      </p>
      <ul>
        <li>
          At home a runner is a <b>guard</b>, and looks like a ghost. Over the line it is a <b>raider</b>, and eats.
        </li>
        <li>Dots count only once they are carried back over the line.</li>
        <li>A raider that meets a guard spills its dots and goes back to its start.</li>
        <li>
          A pellet scares both opponents for {SCARED_MOVES} moves. A scared guard is white, and a raider sends it home.
        </li>
      </ul>
      <h3>What you see</h3>
      <p>
        Your team sees opponents within {SIGHT} tiles, through walls. Beyond that a glow shows where they may be, with a
        question mark on the likeliest tile. It comes by Bayes' rule from a sonar that is off by up to {SONAR_NOISE},
        and from dots that vanish. It assumes that they move at random, so one with a purpose is often ahead of its
        glow.
      </p>
      <h3>Controls</h3>
      <ul>
        <li>{describeKeys(1)} At a steady pace you keep going, and turn at the next opening.</li>
        <li>For two: {describeKeys(2)}</li>
        <li>
          <kbd>{keyFor("wait")}</kbd> or <kbd>Space</kbd> stays put. For two, the first is player 1's.
        </li>
        <li>
          <kbd>{keyFor("pause")}</kbd> changes between a steady pace and turn by turn.
        </li>
        <li>
          <kbd>{keyFor("step-back")}</kbd> and <kbd>{keyFor("step")}</kbd> step through the past, and{" "}
          <kbd>{keyFor("minds")}</kbd> changes whose view of it you see.
        </li>
      </ul>
    </Dialog>
  );
}
