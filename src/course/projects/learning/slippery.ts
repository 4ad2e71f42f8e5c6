/**
 * Defines a slippery maze as a Markov decision process, and solves it by value iteration, for the Learning programming
 * project and the lessons. The actions are the four directions, and a step may slip to one side. The states are the
 * floor's tiles, numbered from 0 in reading order, so `tiles[state]` is a state's place in the maze.
 */
import { DIRECTIONS, type Direction, HEADINGS, opposite } from "../../../core/directions.ts";
import { neighbor } from "../../../core/maze.ts";
import { Random } from "../../../core/random.ts";
import { NO_TILE, type Tile } from "../../../core/tiles.ts";
import { indexOfLargest, sum } from "../../../inference/distribution.ts";
import { lookupTable } from "../calls.ts";
import { Grid, randomMazeCase, times } from "../grids.ts";
import type { TileMark } from "../pictures.ts";
import type { MazeCase } from "../question.ts";

/** An exit is a tile that ends the game. Arriving on one pays this reward, by its character (its sign) in the maze. */
const EXIT_REWARDS: Readonly<Record<string, number>> = { ".": 1, o: 10, X: -10 };
export const LEGEND = "A dot pays 1, o pays 10 and the pit X costs 10; each ends the game. Tiles are (column, row).";

/** The arrow for each direction, with the direction's number as the index. */
export const ARROWS = "↑↓←→";

export type ActionOutcome = readonly [nextState: number, chance: number, reward: number];

/** A direction for each state, and null where the game has ended. */
export type Policy = readonly (Direction | null)[];

/** How an action's Q follows from its outcomes and from the states' values. */
export type QRule = (outcomes: readonly ActionOutcome[], values: readonly number[], discount: number) => number;

export const BELLMAN: QRule = (outcomes, values, discount) =>
  expectation(outcomes, (nextState, reward) => reward + discount * values[nextState]);

/** Known wrong ways to work out a Q, each under the sentence that tells a student of it. */
export const WRONG_Q_RULES: Readonly<Record<string, QRule>> = {
  "You leave out the discount.": (outcomes, values) => BELLMAN(outcomes, values, 1),
  "You discount the reward too. Only the next state's value is discounted.": (outcomes, values, discount) =>
    discount * BELLMAN(outcomes, values, 1),
  "You leave out the chance of each outcome.": (outcomes, values, discount) =>
    sum(outcomes.map(([nextState, , reward]) => reward + discount * values[nextState])),
  "You leave out the reward.": (outcomes, values, discount) =>
    expectation(outcomes, (nextState) => discount * values[nextState]),
};

function expectation(
  outcomes: readonly ActionOutcome[],
  valueAt: (nextState: number, reward: number) => number,
): number {
  let total = 0;
  for (const [nextState, chance, reward] of outcomes) total += chance * valueAt(nextState, reward);
  return total;
}

/** The largest of some actions' values. Where the game has ended there are none, and the value is 0. */
export function bestOf(values: readonly number[]): number {
  return values.length === 0 ? 0 : Math.max(...values);
}

/** How a sweep of value iteration differs from the right one. A sweep updates the value of every state once. */
export interface SweepRule {
  readonly qRule?: QRule;
  /** How a state's value follows from its actions' Qs. The right way takes the largest. */
  readonly choose?: (qValues: readonly number[]) => number;
  /** Whether new values replace old ones during the sweep. */
  readonly isInPlace?: boolean;
}

export class SlipperyMaze extends Grid {
  /** What each action can lead to, as `outcomes[state][direction]`. An exit has no actions. */
  readonly outcomes: ActionOutcome[][][];
  readonly states: number[];
  readonly start: number;

  /** With the chance `noise`, a step goes to one side or the other. A step into a wall goes nowhere. */
  constructor(rows: readonly string[], noise: number, stepReward = 0) {
    super(rows);
    this.states = [...this.tiles.keys()];
    this.start = this.tiles.indexOf(this.maze.player);
    this.outcomes = this.tiles.map((tile) => {
      if (this.signs[tile] in EXIT_REWARDS) return [];
      return DIRECTIONS.map((direction) => this.outcomesOf(tile, direction, noise, stepReward));
    });
  }

  isExit(state: number): boolean {
    return this.outcomes[state].length === 0;
  }

  /** A state in words, such as "state 3 at (2, 1)". */
  describe(state: number): string {
    return `state ${state} at ${this.nameOf(this.tiles[state])}`;
  }

  /** The Q of each direction. */
  qsIn(state: number, values: readonly number[], discount: number, qRule = BELLMAN): number[] {
    return this.outcomes[state].map((outcomes) => qRule(outcomes, values, discount));
  }

  /** The states' values after some sweeps of value iteration, which starts from 0. */
  valuesAfter(sweeps: number, discount: number, { qRule, choose = bestOf, isInPlace }: SweepRule = {}): number[] {
    let values = this.states.map(() => 0);
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const newValues = isInPlace ? values : [...values];
      for (const state of this.states) newValues[state] = choose(this.qsIn(state, values, discount, qRule));
      values = newValues;
    }
    return values;
  }

  /** The direction with the largest Q. */
  bestDirection(state: number, values: readonly number[], discount: number): Direction {
    return indexOfLargest(this.qsIn(state, values, discount)) as Direction;
  }

  greedyPolicy(values: readonly number[], discount: number): Policy {
    return this.states.map((state) => (this.isExit(state) ? null : this.bestDirection(state, values, discount)));
  }

  /** Each state's value and the policy's arrow, as marks on the tiles of a picture. */
  marks(values: readonly number[], policy: Policy): TileMark[] {
    const peak = Math.max(1, ...values.map(Math.abs));
    const inPlay = this.states.filter((state) => !this.isExit(state));
    return inPlay.map((state) => {
      const direction = policy[state];
      const mark: TileMark = {
        tile: this.tiles[state],
        tint: values[state] < 0 ? "bad" : "good",
        strength: Math.abs(values[state]) / peak,
        text: values[state].toFixed(1).replace("-0.0", "0.0"),
      };
      return direction === null ? mark : { ...mark, arrow: HEADINGS[direction] };
    });
  }

  /** The outcomes by state and action, under keys such as "3,up". */
  outcomeEntries(): [string, ActionOutcome[]][] {
    return this.outcomes.flatMap((byDirection, state) =>
      byDirection.map((outcomes, direction): [string, ActionOutcome[]] => [
        `${state},${HEADINGS[direction]}`,
        outcomes,
      ]),
    );
  }

  /** The process as a student's code is given it. `actions` and `outcomes` become functions there. */
  forStudent(): object {
    return {
      states: this.states,
      actions: lookupTable(this.states.map((state) => [state, this.isExit(state) ? [] : HEADINGS])),
      outcomes: lookupTable(this.outcomeEntries()),
    };
  }

  private outcomesOf(tile: Tile, chosen: Direction, noise: number, stepReward: number): ActionOutcome[] {
    const chances = new Map<Tile, number>();
    for (const taken of DIRECTIONS) {
      if (taken === opposite(chosen)) continue;
      const beyond = neighbor(this.maze, tile, taken);
      const end = beyond === NO_TILE ? tile : beyond;
      const chance = taken === chosen ? 1 - noise : noise / 2;
      chances.set(end, (chances.get(end) ?? 0) + chance);
    }
    return [...chances].map(([end, chance]) => [
      this.tiles.indexOf(end),
      chance,
      EXIT_REWARDS[this.signs[end]] ?? stepReward,
    ]);
  }
}

/** The direction of an action that a student returned, or null if it is no action. */
export function directionNamed(action: unknown): Direction | null {
  return DIRECTIONS.find((direction) => HEADINGS[direction] === action) ?? null;
}

/**
 * Random test cases, each a maze with all three exits. The second half are larger. `stepsFor` gives a case's length,
 * such as its number of sweeps.
 */
export function slipperyCases(random: Random, count: number, stepsFor: (index: number) => number): MazeCase[] {
  return times(count, (index) => {
    const growth = index < count / 2 ? 0 : 1;
    return randomMazeCase(random, 4 + growth, 3 + growth, ".oX", stepsFor(index));
  });
}

/** A test case's maze, with the numbers that were picked from its seed. */
export interface SlipperySetup {
  readonly maze: SlipperyMaze;
  readonly discount: number;
  /** The discount, the noise and the reward of a step, in words for the student. */
  readonly settingsText: string;
  /** The source of any other random choices that a question needs for this case. */
  readonly random: Random;
}

export function slipperySetupOf({ rows, seed }: MazeCase): SlipperySetup {
  // A seed gives several independent streams of numbers, and "homework" names the one that is used here.
  const random = Random.seeded(seed, "homework");
  const noise = random.pick([0.2, 0.4]);
  const stepReward = random.pick([0, -0.5]);
  const discount = random.pick([0.5, 0.8, 0.9]);
  const settingsText = `the discount ${discount}, the noise ${noise} and a reward of ${stepReward} for other steps`;
  return { maze: new SlipperyMaze(rows, noise, stepReward), discount, settingsText, random };
}
