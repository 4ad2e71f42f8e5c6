/**
 * Plays a game's sounds once their code has been downloaded. That code is not in the app's first download, so a game is
 * silent until it has arrived.
 */

import type * as Effects from "./effects.ts";

let effects: typeof Effects | undefined;

export function loadSounds(): void {
  import("./effects.ts").then(
    (loaded) => {
      effects = loaded;
    },
    // A game can be played without its sounds.
    () => {},
  );
}

export function playSound(name: Effects.SoundName): void {
  effects?.playSound(name);
}
