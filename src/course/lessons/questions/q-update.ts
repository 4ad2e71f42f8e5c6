/** The one rule of Q-learning, and its working. */
import { decimal, signed } from "../content.ts";

/** One step that really happened, and all that the learner needs to learn from it. */
export interface Sample {
  /** The Q of the move, before the step. */
  readonly old: number;
  readonly reward: number;
  /** The highest Q where the step landed. It is 0 if the game ended there. */
  readonly bestNext: number;
  readonly rate: number;
  readonly discount: number;
}

function targetOf({ reward, discount, bestNext }: Sample): number {
  return reward + discount * bestNext;
}

export function updatedQ(sample: Sample): number {
  return sample.old + sample.rate * (targetOf(sample) - sample.old);
}

export function updateWorking(sample: Sample): string[] {
  const { old, reward, bestNext, rate, discount } = sample;
  const target = decimal(targetOf(sample));
  return [
    `The target is ${signed(reward)} + ${discount} × ${bestNext} = ${target}.`,
    `The new Q is ${old} + ${rate} × (${target} − ${old}) = ${decimal(updatedQ(sample))}.`,
  ];
}
