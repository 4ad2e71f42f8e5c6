/**
 * The steps of the tutorial that is shown during a newcomer's first game of Ghost Buster. Each step lasts `until` the
 * player does one of the things that it lists.
 */

import { ghostBusterWalkThroughStep } from "../../storage/items/walk-throughs.ts";
import { WalkThrough } from "../../walk-through/WalkThrough.ts";

/** To choose a cell, read the sensors there, guess that the ghost is there, or let the ghost take a random step. */
export type PlayerAction = "aim" | "sense" | "bust" | "drift";

export function newGhostBusterWalkThrough(): WalkThrough<PlayerAction> {
  return new WalkThrough<PlayerAction>(
    [
      {
        text: "Press Read. For 1 credit, the ringed cell says how far off the ghost is, and which way.",
        until: ["sense"],
      },
      {
        text: "Sensors can err, so the map weighs all they say: brighter is likelier. Choose a bright cell.",
        until: ["aim", "sense"],
      },
      { text: "Read there too. Every reading goes into the map, and good ones narrow it down.", until: ["sense"] },
      { text: "Read on until one cell far outshines the rest. Then choose it and press Bust.", until: ["bust"] },
    ],
    // The browser stores here which step the player has reached.
    ghostBusterWalkThroughStep,
  );
}
