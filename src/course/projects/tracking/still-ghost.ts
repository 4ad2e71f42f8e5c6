/** Ghost Buster on a small floor: the belief after some readings, and where to read next. */
import { Random } from "../../../core/random.ts";
import { pointOf } from "../../../core/tiles.ts";
import { normalize } from "../../../inference/distribution.ts";
import { informationGain } from "../../../inference/information.ts";
import { readingLikelihood, standardSensors, takeReading } from "../../../inference/readings.ts";
import { COLORS } from "../../../inference/sensors.ts";
import { table } from "../calls.ts";
import { drawCase, Grid, times } from "../grids.ts";
import { type Case, causesAmong, firstDifference, type Question, shown } from "../question.ts";

const SENSORS = standardSensors("noisy", ["color"]);
const SHARED = {
  legend: "Every floor tile is a cell. Cells are numbered from 0, in reading order.",
  cases: (random: Random): Case[] => times(24, (index) => drawCase(random, 4 + (index >> 3), 3, "", 1 + (index % 4))),
  isSound: ({ rows, steps }: Case): boolean => steps > 0 && rows.join("").includes(" "),
};

function sceneOf({ rows, steps, seed }: Case) {
  const random = Random.seeded(seed, "homework");
  const grid = new Grid(rows);
  const cells = grid.tiles.map((tile) => pointOf(grid.maze, tile));
  const offset = (spot: number, ghost: number) =>
    [cells[ghost].x - cells[spot].x, cells[ghost].y - cells[spot].y] as const;
  const chanceOf = (color: (typeof COLORS)[number], spot: number, ghost: number): number =>
    readingLikelihood(SENSORS, { color }, ...offset(spot, ghost));
  const prior = cells.map(() => 1 + random.below(4));
  normalize(prior);
  const ghost = random.below(cells.length);
  const readings = times(steps, () => {
    const spot = random.below(cells.length);
    return { spot, color: takeReading(SENSORS, ...offset(spot, ghost), random).color as (typeof COLORS)[number] };
  });
  const pairs = [...cells.keys()].flatMap((spot) => [...cells.keys()].map((cell) => [spot, cell] as const));
  const chances = table(
    COLORS.flatMap((color) => pairs.map((pair) => [`${color},${pair}`, chanceOf(color, ...pair)] as const)),
  );
  const weigh = (start: readonly number[], used = readings): number[] =>
    start.map((weight, cell) =>
      used.reduce((product, { color, spot }) => product * chanceOf(color, spot, cell), weight),
    );
  return { cells, prior, readings, weigh, sensor: { colors: COLORS, chance: chances } };
}

export function scaled(weights: readonly number[]): number[] {
  const chances = [...weights];
  normalize(chances);
  return chances;
}

export const bayes: Question = {
  id: "bayes",
  title: "Ghost Buster's update",
  points: 3,
  ...SHARED,
  async judge(example, ask) {
    const { prior, readings, weigh, sensor } = sceneOf(example);
    const [own] = (await ask({ name: "posterior", calls: [[prior, readings, sensor]] })).values;
    const right = scaled(weigh(prior));
    const cell = firstDifference(own, right);
    if (cell < 0) return {};
    const slips = {
      "You do not divide by the total, so your chances do not sum to 1.": weigh(prior),
      "You leave out the prior.": scaled(weigh(prior.map(() => 1))),
      "You start from the prior for each reading. Each must build on the one before.": scaled(
        weigh(prior, readings.slice(-1)),
      ),
    };
    const story = readings.map(({ color, spot }) => `${color} at cell ${spot}`).join(", ");
    const expected = `${shown(right[cell])} for cell ${cell}, whose prior is ${shown(prior[cell])}, after ${story}`;
    const causes = causesAmong(slips, (slip) => firstDifference(own, slip) < 0);
    return { failure: { expected, got: shown(Object(own)[cell]), causes } };
  },
};

export const nextReading: Question = {
  id: "next-reading",
  title: "Where to read next",
  points: 4,
  ...SHARED,
  async judge(example, ask) {
    const { cells, prior, weigh, sensor } = sceneOf(example);
    const belief = scaled(weigh(prior));
    const [own] = (await ask({ name: "bestSpot", calls: [[belief, sensor]] })).values;
    const gains = cells.map((spot) => informationGain(SENSORS, spot, cells, belief));
    const [gain, best] = [typeof own === "number" ? gains[own] : undefined, Math.max(...gains)];
    if (gain !== undefined && gain > best - 1e-9) return {};
    const causes = causesAmong(
      {
        "You pick the spot that tells least. The best leaves the lowest expected entropy.": gain === Math.min(...gains),
        "You read where the ghost is likeliest, and that is not always where you learn most.":
          belief[own as number] === Math.max(...belief),
      },
      Boolean,
    );
    const expected = `cell ${gains.indexOf(best)}, which gives ${shown(best)} bits, for the belief ${shown(belief.map((chance) => Number(chance.toFixed(3))))}`;
    return {
      failure: { expected, got: gain === undefined ? shown(own) : `cell ${own}, which gives ${shown(gain)}`, causes },
    };
  },
};
