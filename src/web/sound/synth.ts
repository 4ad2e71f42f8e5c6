/** The small Web Audio synthesizer that makes the app's sounds, at the volume in the user's settings. */

import { effect } from "@preact/signals";
import { settings } from "../storage/items/settings.ts";

/** A tone that may slide in pitch. Pitches are in hertz, times in seconds. */
export interface Note {
  readonly pitch: number;
  readonly slideTo?: number;
  readonly at?: number;
  readonly length: number;
  readonly wave?: OscillatorType;
  readonly loudness?: number;
}

let master: GainNode | undefined;

/** Where sounds go, or nothing while muted or before the user's first tap, when browsers refuse to play. */
export function speaker(): GainNode | undefined {
  if (settings.value.muted || !navigator.userActivation?.hasBeenActive) return undefined;
  if (!master) {
    const context = new AudioContext();
    const gain = new GainNode(context);
    gain.connect(context.destination);
    effect(() => {
      gain.gain.value = settings.value.muted ? 0 : 0.5 * settings.value.volume ** 2;
    });
    master = gain;
    // After a screen lock or a call, iOS lets sound resume only during a touch.
    addEventListener("pointerup", wake, { capture: true });
  }
  wake();
  return master;
}

/** Sound that has stopped is "suspended" or, on iOS, "interrupted". */
function wake(): void {
  const context = master?.context as AudioContext;
  if (context.state !== "running") context.resume().catch(() => {});
}

export function playNotes(notes: readonly Note[]): void {
  const output = speaker();
  if (!output) return;
  const { context } = output;
  for (const { pitch, slideTo = pitch, at = 0, length, wave = "triangle", loudness = 0.6 } of notes) {
    const start = context.currentTime + at;
    const tone = new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, start + length);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.008)
      .exponentialRampToValueAtTime(0.01, start + length);
    tone.connect(envelope).connect(output);
    tone.start(start);
    tone.stop(start + length);
  }
}

/** Notes one after another, given in semitones above middle C. */
export function tune(semitones: readonly number[], beat: number, wave?: OscillatorType): Note[] {
  return semitones.map((step, index) => ({
    pitch: pitchOf(step),
    at: index * beat,
    length: beat * 2.2,
    wave,
  }));
}

let string: { readonly pitch: AudioParam; readonly loudness: AudioParam } | undefined;

/** A short note on one lasting voice, for a sound that comes too often to build a new voice each time. */
export function pluck(semitones: number): void {
  const output = speaker();
  if (!output) return;
  const { context } = output;
  if (!string) {
    const tone = new OscillatorNode(context, { type: "triangle" });
    const envelope = new GainNode(context, { gain: 0 });
    tone.connect(envelope).connect(output);
    tone.start();
    string = { pitch: tone.frequency, loudness: envelope.gain };
  }
  const now = context.currentTime;
  string.pitch.value = pitchOf(semitones);
  string.loudness.setTargetAtTime(0.35, now, 0.003).setTargetAtTime(0, now + 0.02, 0.022);
}

function pitchOf(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}
