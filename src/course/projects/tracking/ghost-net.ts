/**
 * Builds the Bayes net that the Tracking project's questions on inference use. A ghost hides in a corridor of cells,
 * and may take a step on each turn. A sensor then reads a color that hints at the ghost's distance, unless the sensor
 * is broken. The variables are "sensor", and "ghost1", "color1", "ghost2", "color2" and so on for the turns.
 */
import { Random } from "../../../core/random.ts";
import { sampleIndex } from "../../../inference/distribution.ts";
import { COLOR_TABLES, COLORS, colorBandAt } from "../../../inference/sensors.ts";
import { times } from "../grids.ts";
import type { PictureOf } from "../pictures.ts";
import type { TestCase } from "../question.ts";
import { normalized } from "./beliefs.ts";
import type { Factor, FactorRow, VariableAssignment, VariableValue } from "./factors.ts";

const CHANCE_OF_WORKING_SENSOR = 0.8;
const CHANCE_OF_BROKEN_SENSOR = 0.2;
/** The ghost keeps its cell with this weight, and steps to each neighboring cell with the weight 1. */
const WEIGHT_OF_STAYING = 2;
const MIN_CELLS = 2;

export const NET_LEGEND =
  "The handout draws this net. The picture shows the numbers, and the debug script has them all.";

/** A test case: the length of the corridor, and the number of turns. */
export interface NetCase extends TestCase {
  readonly cells: number;
  readonly turns: number;
}

export interface NetVariable {
  readonly name: string;
  readonly parents: readonly string[];
  readonly values: readonly VariableValue[];
  /** The chance of each value, by an assignment that holds the parents. */
  chances(given: VariableAssignment): readonly number[];
}

/** Smaller nets to try when a case fails. */
export function* simplerNets<SomeCase extends NetCase>(testCase: SomeCase): Generator<SomeCase> {
  if (testCase.turns > 1) yield { ...testCase, turns: testCase.turns - 1 };
  if (testCase.cells > MIN_CELLS) yield { ...testCase, cells: testCase.cells - 1 };
}

function ghostVariable(turn: number, cells: readonly number[], random: Random): NetVariable {
  const name = `ghost${turn}`;
  if (turn === 1) {
    const prior = normalized(cells.map(() => 1 + random.below(4)));
    return { name, parents: [], values: cells, chances: () => prior };
  }
  const before = `ghost${turn - 1}`;
  function weightOf(steps: number): number {
    if (steps === 0) return WEIGHT_OF_STAYING;
    return steps === 1 ? 1 : 0;
  }
  const chances = (given: VariableAssignment): number[] =>
    normalized(cells.map((cell) => weightOf(Math.abs(cell - Number(given[before])))));
  return { name, parents: [before], values: cells, chances };
}

/**
 * The color that is read on the cell `spot`. Its chances depend on the band (the range of distances) that the ghost is
 * in.
 */
function colorVariable(turn: number, spot: number): NetVariable {
  const ghost = `ghost${turn}`;
  function chances(given: VariableAssignment): readonly number[] {
    if (given.sensor === "broken") return COLORS.map(() => 1 / COLORS.length);
    return COLOR_TABLES.noisy[colorBandAt(Number(given[ghost]) - spot, 0)];
  }
  return { name: `color${turn}`, parents: ["sensor", ghost], values: COLORS, chances };
}

export class GhostNet {
  /** Parents come before their children. */
  readonly variables: NetVariable[];
  /** The case's random generator, from which a question draws whatever else it needs. */
  readonly random: Random;

  constructor({ cells, turns, seed }: NetCase) {
    // A seed has a separate stream of numbers for each purpose, and "homework" names one of them.
    this.random = Random.seeded(seed, "homework");
    const corridor = times(cells, (cell) => cell);
    const sensorChances = [CHANCE_OF_WORKING_SENSOR, CHANCE_OF_BROKEN_SENSOR];
    // A "sound" sensor is one that works.
    this.variables = [{ name: "sensor", parents: [], values: ["sound", "broken"], chances: () => sensorChances }];
    for (let turn = 1; turn <= turns; turn++) {
      this.variables.push(ghostVariable(turn, corridor, this.random));
      const spot = this.random.pick(corridor);
      this.variables.push(colorVariable(turn, spot));
    }
  }

  get names(): string[] {
    return this.variables.map(({ name }) => name);
  }

  variable(name: string): NetVariable {
    return this.variables[this.names.indexOf(name)];
  }

  /** Every way to give values to some variables. */
  assignmentsOf(names: readonly string[]): VariableAssignment[] {
    let assignments: VariableAssignment[] = [{}];
    for (const name of names) {
      const { values } = this.variable(name);
      assignments = assignments.flatMap((assignment) => values.map((value) => ({ ...assignment, [name]: value })));
    }
    return assignments;
  }

  /** A variable's table: the chance of each of its values, for all the values of its parents. */
  factorOf(name: string): Factor {
    const { parents, values, chances } = this.variable(name);
    return this.assignmentsOf(parents).flatMap((given) =>
      chances(given).map((chance, index): FactorRow => [{ ...given, [name]: values[index] }, chance]),
    );
  }

  /** The values of some variables in one world that is drawn from the net, so that they are possible together. */
  drawEvidence(observed: readonly string[]): VariableAssignment {
    const world: Record<string, VariableValue> = {};
    for (const { name, values, chances } of this.variables)
      world[name] = values[sampleIndex(chances(world), this.random)];
    return Object.fromEntries(observed.map((name) => [name, world[name]]));
  }

  /** Draws the net. The tint "lamp" (a warm highlight) marks the query, and "cool" marks the evidence. */
  picture(evidence: VariableAssignment, query: string): PictureOf<"graph"> {
    const { names } = this;
    const layerOf = (name: string): number => ["ghost", "color", "sensor"].findIndex((kind) => name.startsWith(kind));
    const edges = this.variables.flatMap(({ parents }, to) =>
      parents.map((name) => ({ from: names.indexOf(name), to })),
    );
    const notes = [
      { node: names.indexOf(query), lines: ["query"], tint: "lamp" as const },
      ...Object.entries(evidence).map(([name, value]) => ({
        node: names.indexOf(name),
        lines: [`= ${value}`],
        tint: "cool" as const,
      })),
    ];
    return {
      kind: "graph",
      legend: "The net, with its query and its evidence. An arrow leads from a parent to its child.",
      nodes: names.map((name) => ({ label: name, layer: layerOf(name) })),
      edges,
      frames: [{ caption: "", notes }],
    };
  }
}
