/**
 * Defines and plays the sound of each event in the games, written as notes for `synth.ts`. Pitches are in hertz and
 * times in seconds. A `tune` takes semitones above middle C, and then the seconds from one note to the next.
 */

import type { EventType } from "../../core/recorder.ts";
import { playNotes, pluck, type SynthNote, tune } from "./synth.ts";

export type SoundName = EventType | "ready" | "won" | "lost";

/** Dots climb and descend a pentatonic scale, so a clean run plays a little melody. */
const DOT_SEMITONES = [7, 9, 12, 14, 16, 14, 12, 9];
let dotsEaten = 0;

const SOUNDS: Record<Exclude<SoundName, "dot">, () => readonly SynthNote[]> = {
  pellet: () => [
    { pitch: 110, slideTo: 440, length: 0.45, wave: "sawtooth", loudness: 0.3 },
    { pitch: 165, slideTo: 660, length: 0.45 },
  ],
  fruit: () => tune([16, 21, 28], 0.06, "sine"),
  "ghost-caught": () => [
    { pitch: 300, slideTo: 1500, length: 0.25, wave: "square", loudness: 0.2 },
    ...tune([19, 24], 0.1),
  ],
  "life-lost": () => [
    { pitch: 520, slideTo: 60, length: 0.9, wave: "sawtooth", loudness: 0.25 },
    ...tune([3, 0, -6], 0.2),
  ],
  "extra-life": () => tune([24, 28, 24, 28, 31], 0.08, "sine"),
  "level-cleared": () => tune([0, 7, 12, 16, 19, 24], 0.1),
  // In the games with hidden ghosts, a sensor is read, or a try at catching a ghost misses.
  reading: () => [{ pitch: 880, slideTo: 840, length: 0.25, wave: "sine", loudness: 0.35 }],
  miss: () => [{ pitch: 150, slideTo: 70, length: 0.3, wave: "square", loudness: 0.25 }],
  // In the team game Capture, a figure brings food home, is caught, or drops its food.
  bank: () => tune([12, 16, 19, 24], 0.05, "sine"),
  catch: () => [{ pitch: 480, slideTo: 90, length: 0.4, wave: "sawtooth", loudness: 0.25 }],
  spill: () => [],
  ready: () => tune([-3, 4, 9, 12, 11], 0.14),
  won: () => tune([0, 4, 7, 12, 7, 12, 16, 19, 24], 0.11),
  lost: () => tune([-5, -6, -9, -15], 0.24).map((note) => ({ ...note, at: (note.at ?? 0) + 0.8 })),
};

export function playSound(name: SoundName): void {
  if (name === "dot") pluck(DOT_SEMITONES[dotsEaten++ % DOT_SEMITONES.length]);
  else playNotes(SOUNDS[name]());
}
