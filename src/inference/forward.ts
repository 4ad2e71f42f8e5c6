/**
 * The forward algorithm of a hidden Markov model: predict, then update. Chances are kept as `WideNumber`s, which cannot
 * underflow, so a state that evidence has only made unlikely is never lost. `widen` makes one from a plain number, and
 * `narrow` turns it back.
 *
 * Evidence is about places, such as tiles. A place may have several hidden states, such as one for each way that a
 * ghost can face.
 */
import { InputError } from "../core/errors.ts";
import { checkLength, type Transition } from "./transition.ts";
import { dividedBy, narrow, plus, times, type WideNumber, widen } from "./wide-number.ts";

const ZERO = widen(0);

export class ForwardFilter {
  /** The chance of each place. */
  readonly belief: Float64Array;
  /** The chance of each state. The states of place 0 come first, then those of place 1, and so on. */
  private chances: readonly WideNumber[] = [];
  private readonly statesPerPlace: number;

  constructor(prior: ArrayLike<number>, statesPerPlace = 1) {
    const chances = widenAll("The prior", prior);
    this.statesPerPlace = statesPerPlace;
    this.belief = new Float64Array(chances.length / statesPerPlace);
    this.setChances(chances);
  }

  predict(transition: Transition): void {
    if (typeof transition !== "function") {
      throw new InputError(
        "bad-argument",
        "The transition must come from matrixTransition, as in matrixTransition(rows).",
      );
    }
    const { chances, belief } = this;
    // A transition reads a state's chance as its `mass` times its place's `weight`. Here the mass is the whole chance.
    const weight = new Float64Array(belief.length).fill(1);
    let arrived = chances.map(() => ZERO);
    // A wide number is its `digits`, scaled by an exponent (`depth`). A transition takes plain numbers, but it is
    // linear, so the chances of each depth can go through it separately and be added up afterwards.
    for (const depth of new Set(chances.map((chance) => chance.depth))) {
      const mass = Float64Array.from(chances, (chance) => (chance.depth === depth ? chance.digits : 0));
      const states = new Float64Array(mass.length);
      transition({ mass, weight }, { states, places: new Float64Array(belief.length) });
      arrived = arrived.map((chance, state) => plus(chance, widen(states[state], depth)));
    }
    this.setChances(arrived);
  }

  /**
   * Bayes' rule, given the chance of the evidence at each place. Returns the chance of the evidence overall.
   * Impossible evidence gives 0 and leaves the belief as it was.
   */
  update(likelihood: ArrayLike<number>): number {
    const likelihoods = widenAll("The likelihood", likelihood);
    checkLength("The likelihood", likelihoods, this.belief.length);
    const joint = this.chances.map((chance, state) => times(chance, likelihoods[this.placeOf(state)]));
    const evidence = joint.reduce(plus, ZERO);
    if (evidence.digits > 0) this.setChances(joint.map((chance) => dividedBy(chance, evidence)));
    return narrow(evidence);
  }

  /** Takes a place out. The rest is scaled back up to 1 by the next update. */
  ruleOut(place: number): void {
    this.setChances(this.chances.map((chance, state) => (this.placeOf(state) === place ? ZERO : chance)));
  }

  chanceOf(state: number): number {
    return narrow(this.chances[state]);
  }

  clone(): ForwardFilter {
    const copy = new ForwardFilter(new Float64Array(this.chances.length), this.statesPerPlace);
    copy.setChances(this.chances);
    return copy;
  }

  private setChances(chances: readonly WideNumber[]): void {
    this.chances = chances;
    this.belief.fill(0);
    chances.forEach((chance, state) => {
      this.belief[this.placeOf(state)] += narrow(chance);
    });
  }

  private placeOf(state: number): number {
    return Math.floor(state / this.statesPerPlace);
  }
}

function widenAll(name: string, list: ArrayLike<number>): WideNumber[] {
  const numbers = Array.from(list ?? []);
  if (numbers.length > 0 && numbers.every((number) => Number.isFinite(number) && number >= 0)) {
    return numbers.map((number) => widen(number));
  }
  throw new InputError("bad-argument", `${name} must be a list of finite numbers, none of them negative.`);
}
