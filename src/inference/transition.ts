/**
 * The transition model of a hidden Markov model: how the hidden state moves from one turn to the next. The filters in
 * forward.ts and place-filter.ts call it. A place, such as a tile, may have several states, such as one for each way
 * that a ghost can face.
 */
import { InputError } from "../core/errors.ts";

/**
 * The distribution before a move. A state's probability is `mass[state]` times `weight[place]` of its place. They are
 * kept apart so that evidence about a place changes only one number.
 */
export interface WeightedStates {
  readonly mass: Float64Array;
  readonly weight: Float64Array;
}

/**
 * The tables that a transition fills with the chance of each state and of each place. It must set every state; the
 * places start at 0.
 */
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
