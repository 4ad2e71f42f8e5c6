/** The steps of a filter over numbered states, and how a belief is drawn. */
import type { Tile } from "../../../core/tiles.ts";
import { normalize } from "../../../inference/distribution.ts";
import { table } from "../calls.ts";
import type { Mark } from "../pictures.ts";

/** A chance under this is drawn with no number. */
const LEAST_CHANCE_WRITTEN = 0.005;

export type Belief = readonly number[];

/** Where each state leads. */
export type Moves = readonly (readonly (readonly [nextState: number, chance: number])[])[];

/** The ghost moves, and then there is a reading, which has a likelihood in each state. */
export interface Turn {
  readonly moves: Moves;
  readonly likelihoods: readonly number[];
}

/** How a filter gets from one belief to the next. */
export type FilterStep = (belief: Belief, turn: Turn, prior: Belief) => Belief;

export function scaled(weights: readonly number[]): number[] {
  const chances = [...weights];
  normalize(chances);
  return chances;
}

export function predict(belief: Belief, moves: Moves): number[] {
  const after = belief.map(() => 0);
  for (const [state, chance] of belief.entries()) {
    for (const [nextState, chanceOfMove] of moves[state]) after[nextState] += chance * chanceOfMove;
  }
  return after;
}

/** The result is not scaled, so it sums to the chance of the reading. */
export function weigh(belief: Belief, { likelihoods }: Turn): number[] {
  return belief.map((chance, state) => chance * likelihoods[state]);
}

export function exactStep(belief: Belief, turn: Turn): Belief {
  return scaled(weigh(predict(belief, turn.moves), turn));
}

/** The belief after each turn. */
export function runFilter(prior: Belief, turns: readonly Turn[], step: FilterStep = exactStep): Belief[] {
  let belief = prior;
  return turns.map((turn) => {
    belief = step(belief, turn, prior);
    return belief;
  });
}

/** The mistakes that an exact filter and a particle filter can both have. */
export const WRONG_FILTER_STEPS: Readonly<Record<string, FilterStep>> = {
  "You weigh by the reading before the ghost moves. It moves first.": (belief, turn) =>
    predict(scaled(weigh(belief, turn)), turn.moves),
  "You never move the ghost.": (belief, turn) => scaled(weigh(belief, turn)),
  "You never use the reading.": (belief, turn) => predict(belief, turn.moves),
  "You start from the prior on every turn.": (_, turn, prior) => exactStep(prior, turn),
};

export const NOT_SCALED = "You do not divide by the total, so your chances do not sum to 1.";

export function turnForStudent({ moves, likelihoods }: Turn): object {
  return { moves: table(moves.entries()), likelihood: table(likelihoods.entries()) };
}

/** Each tile's chance, in percent. */
export function chanceMarks(tiles: readonly Tile[], chances: readonly number[]): Mark[] {
  return tiles.map((tile, index) => {
    const chance = Math.min(1, Math.max(0, chances[index]));
    const mark: Mark = { tile, tint: "cool", strength: Math.sqrt(chance) };
    return chance < LEAST_CHANCE_WRITTEN ? mark : { ...mark, text: `${Math.round(100 * chances[index])}` };
  });
}
