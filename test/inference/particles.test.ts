import { describe, expect, it } from "vitest";
import { Random } from "../../src/core/random.ts";
import { ParticleFilter } from "../../src/inference/particles.ts";

const stream = () => Random.seeded(1, "tracker");
const chanceOf = (filter, state) =>
  filter.weights.reduce((total, weight, index) => total + (filter.states[index] === state ? weight : 0), 0);

describe("the particle filter", () => {
  it("comes close to the umbrella figures", () => {
    const filter = new ParticleFilter(50_000, [0.5, 0.5], stream());
    const expected = [0.8182, 0.8834, 0.1907, 0.7308, 0.8673];
    [true, true, false, true, true].forEach((umbrella, day) => {
      filter.predict((state, random) => (random.next() < 0.7 ? state : 1 - state));
      filter.update((state) => (umbrella ? [0.9, 0.2] : [0.1, 0.8])[state]);
      expect(chanceOf(filter, 0)).toBeCloseTo(expected[day], 2);
    });
  });

  it("puts no particle where the prior is 0", () => {
    expect(new Set(new ParticleFilter(100, [0, 0.3, 0, 0.7, 0], stream()).states)).toEqual(new Set([1, 3]));
  });

  it("starts again from the evidence when every particle dies", () => {
    const filter = new ParticleFilter(100, [1, 0, 0], stream());
    filter.update((state) => [0, 0.125, 0.375][state]);
    expect(filter.recoveries).toBe(1);
    expect(chanceOf(filter, 1)).toBeCloseTo(0.25, 9);
    expect(chanceOf(filter, 2)).toBeCloseTo(0.75, 9);
  });
});
