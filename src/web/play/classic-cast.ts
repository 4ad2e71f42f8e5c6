/** Describes the ghosts (the cast) of the games Four Ghosts and Arcade, for showing beside the board. */

import type { PlayConfig } from "./config.ts";

/** The four classic ghosts, each with a sentence on how it hunts. */
export const CLASSIC_HABITS: PlayConfig["cast"] = [
  ["Blinky", "comes straight for you."],
  ["Pinky", "aims four tiles ahead, to cut you off."],
  ["Inky", "takes the side of you that Blinky is not on."],
  ["Clyde", "is bold from afar, and loses his nerve up close."],
];
