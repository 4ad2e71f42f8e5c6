/**
 * The steps that teach Ghost Buster during a newcomer's first game. Each waits for a deed, which is something that the
 * player does.
 */

import { ghostBusterWalkThroughStep } from "../../storage/items/walk-throughs.ts";
import { WalkThrough } from "../../walk-through/WalkThrough.ts";

export type Deed = "aim" | "sense" | "bust" | "drift";

export function newWalkThrough(): WalkThrough<Deed> {
  return new WalkThrough<Deed>(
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
    ghostBusterWalkThroughStep,
  );
}
