/** The update rule of Q-learning, and the sentences that show its arithmetic in a lesson or a homework question. */
import { decimal, signed } from "../content.ts";

/** One step that really happened, and all that the learner needs to learn from it. */
export interface QSample {
  /** The Q of the move, before the step. */
  readonly old: number;
  readonly reward: number;
  /** The highest Q where the step landed. It is 0 if the game ended there. */
  readonly bestNext: number;
  /** The learning rate. */
  readonly rate: number;
  readonly discount: number;
}

function targetOf({ reward, discount, bestNext }: QSample): number {
  return reward + discount * bestNext;
}

export function updatedQ(sample: QSample): number {
  return sample.old + sample.rate * (targetOf(sample) - sample.old);
}

export function describeQUpdate(sample: QSample): string[] {
  const { old, reward, bestNext, rate, discount } = sample;
  const target = decimal(targetOf(sample));
  return [
    `The target is ${signed(reward)} + ${discount} × ${bestNext} = ${target}.`,
    `The new Q is ${old} + ${rate} × (${target} − ${old}) = ${decimal(updatedQ(sample))}.`,
  ];
}
