/** How a hidden state moves from one turn to the next. */
import { InputError } from "../core/errors.ts";

/** A state's probability is its mass times the weight of its place. */
export interface WeightedStates {
  readonly mass: Float64Array;
  readonly weight: Float64Array;
}

/** Where a transition puts probability. It must set every state; the places start at 0. */
export interface Arrivals {
  readonly states: Float64Array;
  readonly places: Float64Array;
}

/** One step of motion: gives the chance of arriving in each state, and in each place. */
export type Transition = (from: WeightedStates, into: Arrivals) => void;

/**
 * The transition of a model with one state for each place, in which `chances[a][b]` is the chance of going from a to b.
 */
export function matrixTransition(chances: readonly (readonly number[])[]): Transition {
  return ({ mass, weight }, { states, places }) => {
    for (const list of [chances, ...chances]) checkLength("The matrix, and each of its rows,", list, mass.length);
    states.fill(0);
    chances.forEach((row, from) => {
      for (let to = 0; to < row.length; to++) states[to] += mass[from] * weight[from] * row[to];
    });
    places.set(states);
  };
}

export function checkLength(name: string, list: ArrayLike<unknown>, places: number): void {
  if (list.length !== places)
    throw new InputError("bad-argument", `${name} must have ${places} entries, one for each place.`);
}
