/** The small Web Audio synthesizer that makes the app's sounds, at the volume in the user's settings. */

import { effect } from "@preact/signals";
import { settings } from "../storage/items/settings.ts";

/** A tone that may slide in pitch. Pitches are in hertz, times in seconds. */
export interface SynthNote {
  readonly pitch: number;
  readonly slideTo?: number;
  /** How long from now the note starts. */
  readonly at?: number;
  readonly length: number;
  readonly wave?: OscillatorType;
  readonly loudness?: number;
}

const MIDDLE_C_HERTZ = 261.63;

let masterVolume: GainNode | undefined;

/**
 * The node to connect sounds to. It is undefined while muted, and before the first tap, when browsers refuse to play.
 */
export function audioOutput(): GainNode | undefined {
  if (settings.value.muted || !navigator.userActivation?.hasBeenActive) return undefined;
  if (!masterVolume) {
    const context = new AudioContext();
    const gain = new GainNode(context);
    gain.connect(context.destination);
    effect(() => {
      gain.gain.value = settings.value.muted ? 0 : 0.5 * settings.value.volume ** 2;
    });
    masterVolume = gain;
    // After a screen lock or a call, iOS lets sound resume only during a touch.
    addEventListener("pointerup", resumeAudio, { capture: true });
  }
  resumeAudio();
  return masterVolume;
}

/** Resumes audio that has stopped. Its state is then "suspended" or, on iOS, "interrupted". */
function resumeAudio(): void {
  const context = masterVolume?.context as AudioContext;
  if (context.state !== "running") context.resume().catch(() => {});
}

export function playNotes(notes: readonly SynthNote[]): void {
  const output = audioOutput();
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
export function tune(semitones: readonly number[], secondsPerNote: number, wave?: OscillatorType): SynthNote[] {
  return semitones.map((step, index) => ({
    pitch: pitchOf(step),
    at: index * secondsPerNote,
    length: secondsPerNote * 2.2,
    wave,
  }));
}

let pluckVoice: { readonly pitch: AudioParam; readonly loudness: AudioParam } | undefined;

/** A short note on one lasting voice, for a sound that comes too often to build a new voice each time. */
export function pluck(semitones: number): void {
  const output = audioOutput();
  if (!output) return;
  const { context } = output;
  if (!pluckVoice) {
    const tone = new OscillatorNode(context, { type: "triangle" });
    const envelope = new GainNode(context, { gain: 0 });
    tone.connect(envelope).connect(output);
    tone.start();
    pluckVoice = { pitch: tone.frequency, loudness: envelope.gain };
  }
  const now = context.currentTime;
  pluckVoice.pitch.value = pitchOf(semitones);
  pluckVoice.loudness.setTargetAtTime(0.35, now, 0.003).setTargetAtTime(0, now + 0.02, 0.022);
}

function pitchOf(semitones: number): number {
  return MIDDLE_C_HERTZ * 2 ** (semitones / 12);
}
