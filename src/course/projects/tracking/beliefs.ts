/**
 * Implements the exact filter (the forward algorithm) that the Tracking project's answers are compared with. A hidden
 * ghost is in one of some numbered states. On each turn it moves, and then a noisy sensor gives a reading. This file
 * also has the mistakes that students make in a filter, and the marks that show a belief on a maze.
 */
import type { Tile } from "../../../core/tiles.ts";
import { normalize } from "../../../inference/distribution.ts";
import { lookupTable } from "../calls.ts";
import type { TileMark } from "../pictures.ts";

/** A tile whose chance is under this is colored, but shows no number. */
const MIN_CHANCE_LABELED = 0.005;

/** The chance of each state. */
export type Belief = readonly number[];

/** The transition model: for each state, the states that it can lead to, with their chances. */
export type Transitions = readonly (readonly (readonly [nextState: number, chance: number])[])[];

/** The ghost moves, and then there is a reading, which has a likelihood in each state. */
export interface FilterTurn {
  readonly moves: Transitions;
  readonly likelihoods: readonly number[];
}

/** How a filter gets from one belief to the next. */
export type FilterStep = (belief: Belief, turn: FilterTurn, prior: Belief) => Belief;

/** The weights, scaled so that they sum to 1. */
export function normalized(weights: readonly number[]): number[] {
  const chances = [...weights];
  normalize(chances);
  return chances;
}

/** The belief after the ghost has moved. */
export function predictBelief(belief: Belief, moves: Transitions): number[] {
  const after = belief.map(() => 0);
  for (const [state, chance] of belief.entries()) {
    for (const [nextState, chanceOfMove] of moves[state]) after[nextState] += chance * chanceOfMove;
  }
  return after;
}

/** The belief times the reading's likelihoods. The result is not scaled, so it sums to the chance of the reading. */
export function weighByReading(belief: Belief, { likelihoods }: FilterTurn): number[] {
  return belief.map((chance, state) => chance * likelihoods[state]);
}

export function exactStep(belief: Belief, turn: FilterTurn): Belief {
  return normalized(weighByReading(predictBelief(belief, turn.moves), turn));
}

/** The belief after each turn. */
export function runFilter(prior: Belief, turns: readonly FilterTurn[], step: FilterStep = exactStep): Belief[] {
  let belief = prior;
  return turns.map((turn) => {
    belief = step(belief, turn, prior);
    return belief;
  });
}

/** The mistakes that an exact filter and a particle filter can both have, by the message that the student gets. */
export const WRONG_FILTER_STEPS: Readonly<Record<string, FilterStep>> = {
  "You weigh by the reading before the ghost moves. It moves first.": (belief, turn) =>
    predictBelief(normalized(weighByReading(belief, turn)), turn.moves),
  "You never move the ghost.": (belief, turn) => normalized(weighByReading(belief, turn)),
  "You never use the reading.": (belief, turn) => predictBelief(belief, turn.moves),
  "You start from the prior on every turn.": (_, turn, prior) => exactStep(prior, turn),
};

export const NOT_SCALED = "You do not divide by the total, so your chances do not sum to 1.";

/** A turn as the student's code is given it, with two functions of a state: `moves` and `likelihood`. */
export function turnForStudent({ moves, likelihoods }: FilterTurn): object {
  return { moves: lookupTable(moves.entries()), likelihood: lookupTable(likelihoods.entries()) };
}

/** Marks for a picture of a maze, which color each tile by its chance and write that chance in percent. */
export function chanceMarks(tiles: readonly Tile[], chances: readonly number[]): TileMark[] {
  return tiles.map((tile, index) => {
    const chance = Math.min(1, Math.max(0, chances[index]));
    const mark: TileMark = { tile, tint: "cool", strength: Math.sqrt(chance) };
    return chance < MIN_CHANCE_LABELED ? mark : { ...mark, text: `${Math.round(100 * chances[index])}` };
  });
}
