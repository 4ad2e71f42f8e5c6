/**
 * Checks the Tracking project's first two questions, on the game Ghost Buster. A ghost hides on one cell and never
 * moves. A reading taken at a spot, which is any cell, gives a color that hints at the ghost's distance. The student
 * computes the belief (the chance of each cell) after some readings, and then the spot where a reading gains most
 * information. Cells number the floor's tiles from 0.
 *
 * A question makes random `cases`, and `judge` checks one by calling the student's code through `ask`. A failure lists
 * as `causes` the known mistakes that give the same answer, and a pass has `ruledOut` those that do not.
 */
import { Random } from "../../../core/random.ts";
import { type Point, pointOf } from "../../../core/tiles.ts";
import { entropyBits, sum } from "../../../inference/distribution.ts";
import { informationGain } from "../../../inference/information.ts";
import { readingLikelihood, standardSensors, takeReading } from "../../../inference/readings.ts";
import { COLORS, type Color } from "../../../inference/sensors.ts";
import { itemOf, numbersToPlot } from "../answer-parts.ts";
import { lookupTable } from "../calls.ts";
import { Grid, randomMazeCase, times } from "../grids.ts";
import type { Picture, TileMark } from "../pictures.ts";
import { causesAmong, firstDifference, formatValue, type MazeCase, type Question } from "../question.ts";
import { type Belief, chanceMarks, NOT_SCALED, normalized } from "./beliefs.ts";

const SENSORS = standardSensors("noisy", ["color"]);
const LEGEND = "Every floor tile is a cell. Cells are numbered from 0, in reading order.";
/** Two spots whose merits differ by less than this are equally good. */
const TIE = 1e-9;

interface Reading {
  readonly spot: number;
  readonly color: Color;
}

/** One test case: a small maze, a prior over its cells, and `steps` random readings of a ghost. */
class HiddenGhostProblem {
  readonly grid: Grid;
  /** The position of each cell. */
  readonly points: Point[];
  readonly prior: Belief;
  readonly readings: Reading[];

  constructor({ rows, steps, seed }: MazeCase) {
    // "homework" names one of the seed's separate streams of random numbers.
    const random = Random.seeded(seed, "homework");
    this.grid = new Grid(rows);
    this.points = this.grid.tiles.map((tile) => pointOf(this.grid.maze, tile));
    this.prior = normalized(this.points.map(() => 1 + random.below(4)));
    const ghost = random.below(this.points.length);
    this.readings = times(steps, () => {
      const spot = random.below(this.points.length);
      const { x, y } = this.offset(spot, ghost);
      return { spot, color: takeReading(SENSORS, x, y, random).color as Color };
    });
  }

  /** The belief times the likelihood of the readings. It is not scaled. */
  weigh(belief: Belief, readings: readonly Reading[] = this.readings): number[] {
    return belief.map((chance, cell) =>
      readings.reduce((product, reading) => product * this.likelihood(reading, cell), chance),
    );
  }

  /** The sensor as the student's code is given it, with a function `chance(color, spot, cell)`. */
  sensorForStudent(): object {
    const entries: [string, number][] = [];
    for (const color of COLORS) {
      for (const spot of this.points.keys()) {
        for (const cell of this.points.keys()) {
          entries.push([`${color},${spot},${cell}`, this.likelihood({ color, spot }, cell)]);
        }
      }
    }
    return { colors: COLORS, chance: lookupTable(entries) };
  }

  private likelihood({ color, spot }: Reading, cell: number): number {
    const { x, y } = this.offset(spot, cell);
    return readingLikelihood(SENSORS, { color }, x, y);
  }

  private offset(spot: number, cell: number): Point {
    return { x: this.points[cell].x - this.points[spot].x, y: this.points[cell].y - this.points[spot].y };
  }
}

/** Mazes of 4 to 6 by 3 cells, with 1 to 4 readings each. */
function drawCases(random: Random): MazeCase[] {
  const height = 3;
  const extraTileSymbols = "";
  return times(24, (index) => {
    const width = 4 + Math.floor(index / 8);
    const readingCount = 1 + (index % 4);
    return randomMazeCase(random, width, height, extraTileSymbols, readingCount);
  });
}

/** A case needs a reading, and two cells to tell apart: the start, P, and some bare floor. */
function isValidCase({ rows, steps }: MazeCase): boolean {
  return steps > 0 && rows.join("").includes(" ");
}

type Posterior = (problem: HiddenGhostProblem) => Belief;

/** Known mistakes, by the message that the student gets. */
const WRONG_POSTERIORS: Readonly<Record<string, Posterior>> = {
  [NOT_SCALED]: (problem) => problem.weigh(problem.prior),
  "You leave out the prior.": (problem) => normalized(problem.weigh(problem.prior.map(() => 1))),
  "You start from the prior for each reading. Each must build on the one before.": (problem) =>
    normalized(problem.weigh(problem.prior, problem.readings.slice(-1))),
  "You use only the first reading.": (problem) =>
    normalized(problem.weigh(problem.prior, problem.readings.slice(0, 1))),
};

export const bayesUpdate: Question = {
  id: "bayes",
  title: "Ghost Buster's update",
  points: 3,
  legend: LEGEND,
  cases: drawCases,
  isValidCase,
  async judge(testCase, ask) {
    const problem = new HiddenGhostProblem(testCase);
    const { prior, readings, grid } = problem;
    const [answer] = (await ask({ name: "posterior", calls: [[prior, readings, problem.sensorForStudent()]] })).values;
    const right = normalized(problem.weigh(prior));
    const readingsText = readings.map(({ color, spot }) => `${color} at cell ${spot}`).join(", ");

    function picture(): Picture {
      const boards = [
        { title: "The prior", marks: chanceMarks(grid.tiles, prior) },
        { title: "Your posterior", marks: chanceMarks(grid.tiles, numbersToPlot(answer, prior.length)) },
      ];
      const legend = `The chance that the ghost is on each cell, in percent. ${LEGEND}`;
      return {
        kind: "maze",
        rows: [...testCase.rows],
        legend,
        frames: [{ caption: `After ${readingsText}.`, boards }],
      };
    }
    const fits = (wrong: Posterior): boolean => firstDifference(answer, wrong(problem)) < 0;

    const cell = firstDifference(answer, right);
    if (cell < 0) return { picture, ruledOut: () => causesAmong(WRONG_POSTERIORS, (wrong) => !fits(wrong)) };
    const failure = {
      expected: `${formatValue(right[cell])} for cell ${cell}, whose prior is ${formatValue(prior[cell])}, after ${readingsText}`,
      got: formatValue(itemOf(answer, cell)),
      causes: causesAmong(WRONG_POSTERIORS, fits),
    };
    return { picture, failure };
  },
};

/** How good a spot seems to some way of choosing. The largest is chosen. */
type SpotMerit = (problem: HiddenGhostProblem, belief: Belief, spot: number) => number;

/** The right merit of a spot: the bits of information that a reading there is expected to give. */
const INFORMATION_GAIN: SpotMerit = ({ points }, belief, spot) =>
  informationGain(SENSORS, points[spot], points, [...belief]);

/** Known mistakes, by the message that the student gets. */
const WRONG_MERITS: Readonly<Record<string, SpotMerit>> = {
  "You pick the spot that tells least. The best leaves the lowest expected entropy.": (problem, belief, spot) =>
    -INFORMATION_GAIN(problem, belief, spot),
  "You read where the ghost is likeliest, and that is not always where you learn most.": (_, belief, spot) =>
    belief[spot],
  "You count all the colors alike. Weigh each color's entropy by how likely that color is.": (problem, belief, spot) =>
    -sum(COLORS.map((color) => entropyBits(normalized(problem.weigh(belief, [{ color, spot }]))))),
};

export const nextReading: Question = {
  id: "next-reading",
  title: "Where to read next",
  points: 4,
  legend: LEGEND,
  cases: drawCases,
  isValidCase,
  async judge(testCase, ask) {
    const problem = new HiddenGhostProblem(testCase);
    const { tiles } = problem.grid;
    const belief = normalized(problem.weigh(problem.prior));
    const [answer] = (await ask({ name: "bestSpot", calls: [[belief, problem.sensorForStudent()]] })).values;
    const chosenSpot = tiles.findIndex((_, spot) => spot === answer);
    const gains = tiles.map((_, spot) => INFORMATION_GAIN(problem, belief, spot));
    const best = Math.max(...gains);

    function fits(merit: SpotMerit): boolean {
      const merits = tiles.map((_, spot) => merit(problem, belief, spot));
      return chosenSpot >= 0 && merits[chosenSpot] > Math.max(...merits) - TIE;
    }
    function picture(): Picture {
      const marks = tiles.map(
        (tile, spot): TileMark => ({
          tile,
          // A tint is a color, and "lamp" is the highlight. `strength` is its intensity, from 0 to 1.
          tint: spot === chosenSpot ? "lamp" : "good",
          strength: best > 0 ? Math.max(0, gains[spot]) / best : 0,
          text: `${spot === chosenSpot ? "★" : ""}${gains[spot].toFixed(2)}`,
        }),
      );
      const boards = [
        { title: "The belief, in percent", marks: chanceMarks(tiles, belief) },
        { title: "Bits that a reading gains", marks },
      ];
      const frames = [{ caption: `You chose ${formatValue(answer)}.`, boards }];
      return { kind: "maze", rows: [...testCase.rows], legend: `The star is your spot. ${LEGEND}`, frames };
    }

    if (fits(INFORMATION_GAIN)) return { picture, ruledOut: () => causesAmong(WRONG_MERITS, (merit) => !fits(merit)) };
    const roundedBelief = belief.map((chance) => Number(chance.toFixed(3)));
    const failure = {
      expected: `cell ${gains.indexOf(best)}, which gives ${formatValue(best)} bits, for the belief ${formatValue(roundedBelief)}`,
      got: chosenSpot < 0 ? formatValue(answer) : `cell ${chosenSpot}, which gives ${formatValue(gains[chosenSpot])}`,
      causes: causesAmong(WRONG_MERITS, fits),
    };
    return { picture, failure };
  },
};
