/**
 * The forward algorithm of a hidden Markov model, made quick for tracking ghosts in the game Hunt. Unlike forward.ts,
 * it does not check its arguments, and lets a chance under 1e-308 be 0.
 *
 * A state may hold more than the sensors can see, as a ghost has a heading as well as a tile. So each place (a tile)
 * has the same number of consecutive states, and evidence is about places. A state's chance is its `mass` times the
 * `weight` of its place. An update changes only the weights, which the next prediction applies as it reads the states.
 * That takes one multiplication for each place, however many states it has.
 */

import { sum } from "./distribution.ts";
import type { Transition } from "./transition.ts";

// Predictions take turns with one spare table, so that they allocate nothing and a filter stays small.
const NO_TABLE: Float64Array = new Float64Array(0);
let spare = NO_TABLE;

export class PlaceFilter {
  /** The chance of each place. */
  readonly belief: Float64Array;
  /** The mass of each state. The table is only ever replaced, never changed, so clones can share it. */
  private mass: Float64Array;
  /** Whether a clone also uses `mass`, so that it must not become the spare table. */
  private sharesMass = false;
  /** For each place, the factor that the evidence since the last prediction puts on its states. */
  private readonly weight: Float64Array;
  private readonly statesPerPlace: number;

  /** The prior has a probability for each state. */
  constructor(prior: ArrayLike<number>, statesPerPlace = 1) {
    this.statesPerPlace = statesPerPlace;
    this.mass = new Float64Array(prior);
    this.belief = new Float64Array(prior.length / statesPerPlace);
    this.weight = new Float64Array(this.belief.length).fill(1);
    const { mass, belief } = this;
    for (let place = 0, state = 0; place < belief.length; place++) {
      let chance = 0;
      for (let left = statesPerPlace; left > 0; left--) chance += mass[state++];
      belief[place] = chance;
    }
  }

  /**
   * A filter whose prior gives each of the `possible` places the same chances for its states, and the others none.
   * On a large model this is much quicker than writing that prior out for the constructor to copy and add up.
   */
  static alikeIn(possible: ArrayLike<number>, places: number, inEachPlace: Float64Array): PlaceFilter {
    const mass = new Float64Array(places * inEachPlace.length);
    mass.set(inEachPlace);
    // Each copy doubles the part that is filled.
    for (let filled = inEachPlace.length; filled < mass.length; filled *= 2) mass.copyWithin(filled, 0, filled);
    const belief = new Float64Array(places);
    const weight = new Float64Array(places);
    const chance = sum(inEachPlace);
    for (let at = 0; at < possible.length; at++) {
      belief[possible[at]] = chance;
      weight[possible[at]] = 1;
    }
    return Object.assign(new PlaceFilter([], inEachPlace.length), { mass, belief, weight });
  }

  predict(transition: Transition): void {
    const { mass, weight, belief } = this;
    const states = spare.length === mass.length ? spare : new Float64Array(mass.length);
    transition({ mass, weight }, { states, places: belief.fill(0) });
    weight.fill(1);
    this.mass = states;
    spare = this.sharesMass ? NO_TABLE : mass;
    this.sharesMass = false;
  }

  /**
   * Bayes' rule, given the chance of the evidence at each place. Returns the chance of the evidence overall; if that
   * is 0, so is the whole belief.
   */
  update(likelihood: ArrayLike<number>): number {
    const { weight, belief } = this;
    let evidence = 0;
    for (let place = 0; place < belief.length; place++) evidence += belief[place] * likelihood[place];
    const divisor = evidence || 1;
    for (let place = 0; place < belief.length; place++) {
      const chance = likelihood[place];
      // Dividing last makes a certainty come out as exactly 1.
      belief[place] = (belief[place] * chance) / divisor;
      // The weight of an empty place would otherwise be free to grow without bound.
      weight[place] = belief[place] > 0 ? weight[place] * (chance / divisor) : 0;
    }
    return evidence;
  }

  /** Takes a place out. The rest is scaled back up to 1 by the next update. */
  ruleOut(place: number): void {
    this.belief[place] = 0;
    this.weight[place] = 0;
  }

  chanceOf(state: number): number {
    return this.mass[state] * this.weight[(state / this.statesPerPlace) | 0];
  }

  clone(): PlaceFilter {
    const { mass, belief, weight, statesPerPlace } = this;
    this.sharesMass = true;
    const parts = { mass, sharesMass: true, belief: belief.slice(), weight: weight.slice() };
    return Object.assign(new PlaceFilter([], statesPerPlace), parts);
  }
}
