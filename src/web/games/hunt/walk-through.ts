/**
 * The steps of the tutorial that is shown during a newcomer's first game of Hunt, in which noisy sensors locate hidden
 * ghosts, and the player busts (shoots at) a tile to catch one. All but the last end when the player takes a turn.
 * `huntWalkThroughStep` stores how far they have got.
 */

import { huntWalkThroughStep } from "../../storage/items/walk-throughs.ts";
import { WalkThrough } from "../../walk-through/WalkThrough.ts";

export function newHuntWalkThrough(): WalkThrough<"turn"> {
  // A step is shown until this event.
  const until = ["turn"] as const;
  return new WalkThrough(
    [
      { text: "You are the lamp, and a glow shows where a ghost may be. Take a step with an arrow.", until },
      {
        text: "Each card has a reading: how many tiles away, and which way. Readings can be wrong. Step again.",
        until,
      },
      { text: "Press a card to see that ghost's chances alone. Then take a turn.", until },
      { text: "A touch costs a life, so a risky step says so. Walk toward a bright glow, but not into it.", until },
      { text: "Bust reaches 4 tiles, through walls, and aims for you. Busts are few: wait for good odds." },
    ],
    huntWalkThroughStep,
  );
}
