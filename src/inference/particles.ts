/** A particle filter that knows nothing of mazes or ghosts. Hunt's `ParticleTracker` follows a ghost with it. */
import type { Random } from "../core/random.ts";
import { normalize, sum } from "./distribution.ts";

/** Approximates a distribution over states, which are whole numbers, by many weighted guesses: the particles. */
export class ParticleFilter {
  /** Each particle's state. */
  readonly states: Int32Array;
  /** The particles' weights, which sum to 1. */
  readonly weights: Float64Array;
  /** How often evidence has ruled out every particle. */
  recoveries = 0;
  private readonly stateCount: number;
  private readonly random: Random;

  constructor(count: number, prior: ArrayLike<number>, random: Random) {
    this.states = new Int32Array(count);
    this.weights = new Float64Array(count);
    this.stateCount = prior.length;
    this.random = random;
    this.scatter(prior);
  }

  /** Draws all the particles afresh, with chances in proportion to a weight for each state. */
  scatter(weights: ArrayLike<number>): void {
    const { length } = this.states;
    // One draw from each equal slice of the total is less noisy than drawing every particle from the whole.
    const slice = sum(weights) / length;
    let drawn = 0;
    let nextPoint = this.random.next() * slice;
    let weightSoFar = 0;
    let lastPossibleState = 0;
    for (let state = 0; state < weights.length; state++) {
      if (weights[state] > 0) lastPossibleState = state;
      weightSoFar += weights[state];
      while (drawn < length && nextPoint < weightSoFar) {
        this.states[drawn] = state;
        drawn++;
        nextPoint = (drawn + this.random.next()) * slice;
      }
    }
    // Rounding may leave the final slice just short.
    this.states.fill(lastPossibleState, drawn);
    this.weights.fill(1 / length);
  }

  /** Resamples, so that likely particles multiply and unlikely ones die, then moves each by chance. */
  predict(move: (state: number, random: Random) => number): void {
    const before = this.states.slice();
    // This draws indexes of particles, which stand in `states` only until each is replaced by its successor.
    this.scatter(this.weights);
    for (let index = 0; index < before.length; index++) {
      this.states[index] = move(before[this.states[index]], this.random);
    }
  }

  /** Weighs each particle by the chance of the evidence. If none is left, starts again from that evidence alone. */
  update(likelihood: (state: number) => number): void {
    const { states, weights } = this;
    for (let index = 0; index < states.length; index++) weights[index] *= likelihood(states[index]);
    if (normalize(weights) > 0) return;
    this.recoveries++;
    this.scatter(Float64Array.from({ length: this.stateCount }, (_, state) => likelihood(state)));
  }
}
