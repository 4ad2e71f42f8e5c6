/** The sounds of a game. They are kept out of the first download, so a game is silent until they have arrived. */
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
