/** Tests Ghost Buster's belief about its hidden ghost against the slow, exact arithmetic in oracle.ts. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { boardFor } from "../../../src/games/ghost-buster/board.ts";
import { ghostBuster } from "../../../src/games/ghost-buster/index.ts";
import { infer } from "../../../src/games/ghost-buster/infer.ts";
import { beliefsAlong, withOnlySensors, workingFor } from "../../../src/games/ghost-buster/working.ts";
import { informationGain } from "../../../src/inference/information.ts";
import { CELLS, COLOR_NAMES, COMPASS, largestGap, likelihood, posterior, truth } from "./oracle.ts";

const cell = fc.constantFrom(...CELLS);
const color = fc.constantFrom(...COLOR_NAMES);
const direction = fc.constantFrom(...COMPASS);
const said = fc.oneof(
  fc.record({ color }),
  fc.record({ direction }),
  fc.record({ color, direction }),
  fc.constant({ bust: "miss" }),
);
const entry = fc.tuple(cell, said).map(([at, what]) => ({ ...at, ...what }));
const shuffled = (list) => fc.shuffledSubarray(list, { minLength: list.length });
const beliefOf = (noise, evidence) => infer({ noise, evidence }).belief.flat();
const board = boardFor({ noise: "noisy", sensors: ["color", "direction"] });
const entropy = (chances) => -chances.reduce((sum, p) => sum + (p > 0 ? p * Math.log2(p) : 0), 0);

describe("the posterior equals a brute-force enumeration", () => {
  it("for noisy evidence in any order", () => {
    const lists = fc
      .array(entry, { maxLength: 60, size: "max" })
      .chain((list) => fc.tuple(fc.constant(list), shuffled(list)));
    fc.assert(
      fc.property(lists, ([evidence, reordered]) => {
        const expected = posterior("noisy", evidence);
        expect(largestGap(beliefOf("noisy", evidence), expected)).toBeLessThan(1e-12);
        expect(largestGap(beliefOf("noisy", reordered), expected)).toBeLessThan(1e-12);
      }),
    );
  });

  it("for exact evidence, or names the first entry that leaves no cell", () => {
    fc.assert(
      fc.property(cell, fc.array(cell, { maxLength: 2 }), fc.array(entry, { maxLength: 3 }), (ghost, spots, wild) => {
        const evidence = [...spots.map((spot) => ({ ...spot, ...truth(spot, ghost) })), ...wild];
        const broken = evidence.findIndex((_, index) => !posterior("exact", evidence.slice(0, index + 1)));
        if (broken >= 0) expect(() => beliefOf("exact", evidence)).toThrow(`Evidence entry ${broken + 1} (`);
        else expect(largestGap(beliefOf("exact", evidence), posterior("exact", evidence))).toBeLessThan(1e-12);
      }),
    );
  });

  it("in the working, term by term, and from each sensor alone", () => {
    fc.assert(
      fc.property(fc.array(entry, { maxLength: 6 }), entry, (earlier, last) => {
        const prior = beliefsAlong(board, earlier).at(-1);
        const { factors, evidence } = workingFor(board, prior, last);
        const byHand = CELLS.map((_, tile) => factors.reduce((p, f) => p * f.likelihoods[tile], prior.chances[tile]));
        expect(
          largestGap(
            byHand.map((product) => product / evidence),
            posterior("noisy", [...earlier, last]),
          ),
        ).toBeLessThan(1e-12);

        for (const [kept, dropped] of [
          ["color", "direction"],
          ["direction", "color"],
        ]) {
          const alone = posterior(
            "noisy",
            earlier.map((each) => ({ ...each, [dropped]: undefined })),
          );
          expect(largestGap(beliefsAlong(withOnlySensors(board, [kept]), earlier).at(-1).chances, alone)).toBeLessThan(
            1e-12,
          );
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe("10,000 readings", () => {
  const repeat = (count, reading) => Array(count).fill(reading);

  it("do not lose a cell that the later half brings back", () => {
    // (0, 0) and (12, 7) explain these equally well, after the first half put 13^5000 between them.
    const evidence = [...repeat(5000, { x: 0, y: 0, color: "red" }), ...repeat(5000, { x: 12, y: 7, color: "red" })];
    const belief = beliefOf("noisy", evidence);
    expect(belief[0]).toBeCloseTo(0.5, 7);
    expect(belief[103]).toBeCloseTo(0.5, 7);
  });

  it("leave every cell possible, so that a miss on the favorite is no contradiction", () => {
    const evidence = repeat(10_000, { x: 0, y: 0, color: "red" });
    expect(Math.min(...beliefOf("noisy", evidence))).toBeGreaterThan(0);
    const belief = beliefOf("noisy", [...evidence, { x: 0, y: 0, bust: "miss" }]);
    expect([belief[0], belief[1], belief[13], belief[14]]).toEqual([0, 0.2, 0.2, 0.2]);
  });
});

describe("one exact color reading at (6, 3)", () => {
  it.each([
    ["red", 1],
    ["orange", 12],
    ["yellow", 27],
    ["green", 64],
  ])("%s leaves %i cells, all equal", (color, count) => {
    const left = beliefOf("exact", [{ x: 6, y: 3, color }]).filter((chance) => chance > 0);
    expect(left).toEqual(Array(count).fill(1 / count));
  });
});

it("expects a reading to gain the entropy now less the mean entropy after it", () => {
  fc.assert(
    fc.property(fc.array(entry, { maxLength: 3 }), cell, (evidence, spot) => {
      const belief = posterior("noisy", evidence);
      let after = 0;
      for (const color of COLOR_NAMES) {
        for (const direction of COMPASS) {
          const joint = CELLS.map(
            (ghost, at) => (belief[at] * likelihood("noisy", { ...spot, color, direction }, ghost)) / 1e6,
          );
          const chance = joint.reduce((a, b) => a + b);
          after += chance * entropy(joint.map((weight) => weight / chance));
        }
      }
      expect(informationGain(board.sensors, spot, CELLS, belief)).toBeCloseTo(entropy(belief) - after, 10);
    }),
    { numRuns: 30 },
  );
});

describe("over many games the belief is calibrated", () => {
  const lopsided = {
    width: 5,
    height: 3,
    prior: [
      [9, 0, 1, 1, 1],
      [1, 1, 4, 1, 1],
      [0, 1, 1, 1, 20],
    ],
    colorTable: [
      [0.4, 0.6, 0, 0],
      [0.1, 0.1, 0.8, 0],
      [0.7, 0.1, 0.1, 0.1],
      [0.25, 0.25, 0.25, 0.25],
    ],
  };

  it.each([
    ["with the standard rules", {}, ["sense", "sense", "bust", "sense"]],
    ["with a painted prior, an edited table and drift", { sandbox: lopsided }, ["sense", "drift", "bust", "drift"]],
  ])("%s", (_, options, plan) => {
    const edges = [0.003, 0.01, 0.03, 0.1, 0.3, Infinity];
    const bins = edges.map(() => ({ hits: 0, expected: 0, variance: 0 }));
    const random = Random.seeded(5, "bot");
    for (let seed = 1; seed <= 3000; seed++) {
      const state = ghostBuster.start(checkSetup(ghostBuster, { seed, options }));
      for (const type of plan) ghostBuster.step(state, { type, ...random.pick(state.board.cells) });
      const binOf = (chance) => bins[edges.findIndex((edge) => chance < edge)];
      const { chances } = state.belief;
      binOf(chances[state.ghost]).hits++;
      for (const bin of bins) {
        const mass = chances.reduce((sum, chance) => sum + (binOf(chance) === bin ? chance : 0), 0);
        bin.expected += mass;
        bin.variance += mass * (1 - mass);
      }
    }
    for (const { hits, expected, variance } of bins)
      expect(Math.abs(hits - expected)).toBeLessThan(4 * Math.sqrt(variance));
  });
});
