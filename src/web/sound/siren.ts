/**
 * Synthesizes the background sound of the real-time chases with two Web Audio oscillators. `play/useSiren.ts` drives
 * it.
 */

import { audioOutput } from "./synth.ts";

interface Voice {
  readonly tone: OscillatorNode;
  /** A slow oscillator that bends the tone's pitch up and down. */
  readonly wobble: OscillatorNode;
  readonly loudness: AudioParam;
}

const LOUDNESS = 0.09;
/** The tone's pitch and the wobble's rate, in hertz, while a ghost is frightened. */
const FRIGHT = { pitch: 140, wobble: 9 };

/** The ghosts' moan. It rises and quickens as the dots run out. */
export class Siren {
  private voice: Voice | undefined;
  /** What the voice is set to, so that it is changed only when needed. A number is an urgency, as in `sound`. */
  private mood: number | "frightened" | "hushed" = "hushed";

  /** Sounds the siren. `urgency` runs from 0 on a board full of dots to 1 on an empty one. */
  sound(urgency: number, frightened: boolean): void {
    this.voice ??= startVoice();
    const mood = frightened ? "frightened" : urgency;
    if (!this.voice || mood === this.mood) return;
    if (this.mood === "hushed") this.voice.loudness.value = LOUDNESS;
    this.mood = mood;
    this.voice.tone.frequency.value = frightened ? FRIGHT.pitch : 190 * 2 ** (1.3 * urgency);
    this.voice.wobble.frequency.value = frightened ? FRIGHT.wobble : 1.2 + 2.6 * urgency;
  }

  /** Silences the siren but keeps its voice ready, as building one would hold up the first frame of play. */
  hush(): void {
    this.voice ??= startVoice();
    if (this.voice) this.voice.loudness.value = 0;
    this.mood = "hushed";
  }

  stop(): void {
    this.voice?.tone.stop();
    this.voice?.wobble.stop();
    this.voice = undefined;
    this.mood = "hushed";
  }
}

function startVoice(): Voice | undefined {
  const output = audioOutput();
  if (!output) return undefined;
  const { context } = output;
  const tone = new OscillatorNode(context);
  const wobble = new OscillatorNode(context);
  wobble.connect(new GainNode(context, { gain: 220 })).connect(tone.detune);
  const envelope = new GainNode(context, { gain: 0 });
  tone.connect(envelope).connect(output);
  tone.start();
  wobble.start();
  return { tone, wobble, loudness: envelope.gain };
}
