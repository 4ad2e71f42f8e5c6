import { describe, expect, it } from "vitest";
import { ForwardFilter, matrixTransition } from "../../src/inference/forward.ts";

const WEATHER = matrixTransition([
  [0.7, 0.3],
  [0.3, 0.7],
]);

describe("the forward filter", () => {
  it("reproduces the umbrella example of Russell and Norvig", () => {
    const filter = new ForwardFilter([0.5, 0.5]);
    const rain = [true, true, false, true, true].map((umbrella) => {
      filter.predict(WEATHER);
      filter.update(umbrella ? [0.9, 0.2] : [0.1, 0.8]);
      return filter.belief[0].toFixed(4);
    });
    expect(rain).toEqual(["0.8182", "0.8834", "0.1907", "0.7308", "0.8673"]);
  });

  it("reads a row of the matrix as where one state goes", () => {
    const filter = new ForwardFilter([1, 0]);
    filter.predict(
      matrixTransition([
        [0.25, 0.75],
        [0, 1],
      ]),
    );
    expect([...filter.belief]).toEqual([0.25, 0.75]);
  });

  it("weighs all the states of a place alike, and returns the chance of the evidence", () => {
    const filter = new ForwardFilter([0.125, 0.375, 0.25, 0.25], 2);
    expect(filter.update([0.75, 0.25])).toBe(0.5);
    expect([...filter.belief]).toEqual([0.75, 0.25]);
    expect([0, 1, 2, 3].map((state) => filter.chanceOf(state))).toEqual([0.1875, 0.5625, 0.125, 0.125]);
  });

  it("answers impossible evidence with zeros, not NaN", () => {
    const filter = new ForwardFilter([0.5, 0.5]);
    filter.ruleOut(0);
    expect(filter.update([1, 0])).toBe(0);
    expect([...filter.belief, filter.chanceOf(1)]).toEqual([0, 0, 0]);
  });

  it("stays finite when evidence keeps favoring a place that is impossible", () => {
    const filter = new ForwardFilter([0, 1]);
    for (let day = 0; day < 1000; day++) filter.update([0.9, 0.2]);
    filter.predict(WEATHER);
    expect(filter.belief[0]).toBeCloseTo(0.3, 12);
  });

  it("refuses a model of another size", () => {
    const filter = new ForwardFilter([0.25, 0.25, 0.5]);
    expect(() => filter.update([0.9, 0.2])).toThrow("must have 3 entries");
    expect(() => filter.predict(WEATHER)).toThrow("must have 3 entries");
  });

  it("leaves a clone alone", () => {
    const filter = new ForwardFilter([0.5, 0.5]);
    filter.update([0.75, 0.25]);
    const copy = filter.clone();
    filter.predict(WEATHER);
    filter.predict(WEATHER);
    copy.predict(WEATHER);
    expect(copy.belief[0]).toBeCloseTo(0.6, 12);
    expect(filter.belief[0]).toBeCloseTo(0.54, 12);
  });
});
