/** Tests that Hunt's cached likelihoods of sensor readings equal those that are worked out directly. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { pointOf } from "../../../src/core/tiles.ts";
import { fieldOf } from "../../../src/games/hunt/field.ts";
import { Sensing } from "../../../src/games/hunt/sensing.ts";
import { readingLikelihood, SENSOR_NAMES, standardSensors } from "../../../src/inference/readings.ts";
import { ARROWS, COLORS } from "../../../src/inference/sensors.ts";
import { buildMaze } from "../../../src/maze/build.ts";
import { scrambledRows } from "../chase/arbitraries.ts";

const readings = fc.record({
  color: fc.constantFrom(...COLORS),
  direction: fc.constantFrom(...ARROWS),
  sonar: fc.nat(12),
});

test("looking a likelihood up by kind of offset gives what working it out does", () => {
  fc.assert(
    fc.property(
      scrambledRows("#....."),
      fc.subarray([...SENSOR_NAMES]),
      readings,
      fc.nat(),
      (rows, names, reading, pick) => {
        const maze = buildMaze(rows);
        const sensors = standardSensors("noisy", names);
        const { tiles } = fieldOf(maze);
        const tile = tiles[pick % tiles.length];
        const from = pointOf(maze, tile);
        const places = [...tiles].map((place) => pointOf(maze, place));
        expect([...new Sensing(maze, sensors).likelihoods(reading, tile)]).toEqual(
          places.map(({ x, y }) => readingLikelihood(sensors, reading, x - from.x, y - from.y)),
        );
      },
    ),
  );
});
