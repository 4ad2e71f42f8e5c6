import { describe, expect, it } from "vitest";
import { Random } from "../../src/core/random.ts";
import { readingLikelihood, standardSensors, takeReading } from "../../src/inference/readings.ts";

const noisy = standardSensors("noisy");
const exact = standardSensors("exact");
const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** Each frequency must be within four and a half standard errors of its chance, and nothing else may turn up. */
function expectFrequencies(draw, chances) {
  const draws = 40_000;
  const counts = {};
  for (let count = 0; count < draws; count++) {
    const value = draw();
    counts[value] = (counts[value] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(Object.keys(chances).sort());
  for (const [value, chance] of Object.entries<number>(chances)) {
    expect(Math.abs(counts[value] / draws - chance)).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / draws));
  }
}

function expectModel(name, dx, dy, chances) {
  const random = Random.seeded(7, "sensors");
  expectFrequencies(() => takeReading(noisy, dx, dy, random)[name], chances);
  for (const [value, chance] of Object.entries<number>(chances)) {
    const reading = { [name]: name === "sonar" ? Number(value) : value };
    expect(readingLikelihood(noisy, reading, dx, dy)).toBeCloseTo(chance, 15);
  }
}

describe("exact sensors", () => {
  it.each([
    [0, 0, "red", "here", 0],
    [0, -1, "orange", "N", 1],
    [1, -1, "orange", "NE", 2],
    [3, 0, "yellow", "E", 3],
    [1, 3, "yellow", "SE", 4],
    [0, 5, "green", "S", 5],
    [-9, 1, "green", "SW", 10],
    [-2, 0, "orange", "W", 2],
    [-1, -200, "green", "NW", 201],
  ])("read the offset (%i, %i) as %s, %s, %i", (dx, dy, color, direction, sonar) => {
    const reading = takeReading(exact, dx, dy, Random.seeded(1, "sensors"));
    expect(reading).toEqual({ color, direction, sonar });
    expect(readingLikelihood(exact, reading, dx, dy)).toBe(1);
    expect(readingLikelihood(exact, reading, dx + 1, dy)).toBe(0);
  });
});

describe("noisy sensors sample and weigh by their tables", () => {
  it.each([
    [0, 0, [0.65, 0.2, 0.1, 0.05]],
    [1, -1, [0.1, 0.65, 0.2, 0.05]],
    [-3, 0, [0.05, 0.1, 0.65, 0.2]],
    [2, 3, [0.05, 0.1, 0.2, 0.65]],
  ])("color at (%i, %i)", (dx, dy, [red, orange, yellow, green]) => {
    expectModel("color", dx, dy, { red, orange, yellow, green });
  });

  it.each([
    [0, -2, { N: 0.7, NW: 0.1, NE: 0.1 }],
    [-1, -5, { NW: 0.7, W: 0.1, N: 0.1 }],
    [4, 1, { SE: 0.7, E: 0.1, S: 0.1 }],
  ])("direction at (%i, %i)", (dx, dy, likely) => {
    expectModel("direction", dx, dy, { ...Object.fromEntries(COMPASS.map((arrow) => [arrow, 0.02])), ...likely });
  });

  it("direction on the ghost's own place", () => {
    expectModel("direction", 0, 0, Object.fromEntries(COMPASS.map((arrow) => [arrow, 0.125])));
  });

  it.each([
    [2, 0, [63, 64, 128, 64, 32, 16, 8, 4, 2, 1]],
    [10, 3, [1, 2, 4, 8, 16, 32, 64, 128, 64, 32, 16, 8, 4, 2, 1]],
  ])("sonar at distance %i, whose lowest reading is %i", (distance, lowest, weights) => {
    const chances = Object.fromEntries(weights.map((weight, index) => [lowest + index, weight / 382]));
    expectModel("sonar", distance - 1, -1, chances);
    expect(readingLikelihood(noisy, { sonar: distance + 8 }, distance, 0)).toBe(0);
  });

  it("color and direction are independent on the ghost's own place", () => {
    const byColor = { red: 0.08125, orange: 0.025, yellow: 0.0125, green: 0.00625 };
    const joint = {};
    for (const [color, chance] of Object.entries(byColor)) {
      for (const direction of COMPASS) {
        expect(readingLikelihood(noisy, { color, direction }, 0, 0)).toBeCloseTo(chance, 15);
        joint[`${color},${direction}`] = chance;
      }
    }
    const pair = standardSensors("noisy", ["color", "direction"]);
    const random = Random.seeded(3, "sensors");
    expectFrequencies(() => Object.values(takeReading(pair, 0, 0, random)).join(), joint);
  });
});
