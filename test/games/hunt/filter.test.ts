/** Tests the exact Bayes filter that tracks Hunt's unseen ghosts, and the explanation of its arithmetic. */
import { describe, expect, it } from "vitest";
import { writeAction } from "../../../src/games/hunt/actions.ts";
import { explainTurn } from "../../../src/games/hunt/explain.ts";
import { hunt } from "../../../src/games/hunt/index.ts";
import { randomWalkTeam } from "../../../src/games/hunt/trackers/team.ts";
import { trackTurnForAll } from "../../../src/games/hunt/trackers/tracker.ts";
import { extendHistories, firstHistories, movesOf, sumHistories } from "./histories.ts";
import { calibrationGap, roamer, startHunt } from "./play.ts";

const SMALL_MAZES = {
  "a loop with a dead end": ["######", "#P   #", "# # ##", "#   ##", "######"],
  "an open room": ["#####", "#   #", "#P  #", "#   #", "#####"],
  "a long maze with a tunnel": ["#############", " P  #        ", "# #     # # #", "#   # #     #", "#############"],
};
const SENSOR_SETS = [
  { noise: "noisy", sensors: ["color", "direction"] },
  { noise: "noisy", sensors: ["sonar"] },
  { noise: "exact", sensors: ["color"] },
  { noise: "exact", sensors: ["direction", "sonar"] },
];
const MAX_HISTORIES = 3000;

const largestGap = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

describe("the exact filter", () => {
  it.each(Object.entries(SMALL_MAZES))("equals a sum over all histories in %s", (_, rows) => {
    const met = { turns: 0, misses: 0, touchesBefore: 0, touchesAfter: 0 };
    for (let seed = 0; seed < 24; seed++) {
      const options = SENSOR_SETS[seed % SENSOR_SETS.length];
      const state = startHunt({ rows, seed, difficulty: "easy", ...options });
      const choose = roamer(seed, 0.2);
      const histories = state.ghosts.map(() => firstHistories(rows, hunt.observe(state).player));
      while (state.status === "playing" && state.tick < 10) {
        hunt.step(state, choose(state));
        const { action, player, ghosts } = hunt.observe(state);
        state.report.clues.forEach((clue, index) => {
          if (!clue || histories[index].length > MAX_HISTORIES) return;
          histories[index] = extendHistories(rows, histories[index], { action, player, clue, noise: options.noise });
          const { belief, personalities } = sumHistories(rows, histories[index]);
          expect(largestGap(ghosts[index].belief.flat(), belief.flat())).toBeLessThan(1e-11);
          expect(largestGap(Object.values(ghosts[index].personalities), Object.values(personalities))).toBeLessThan(
            1e-11,
          );
          met.turns++;
          met.misses += Number(action.type === "bust");
          met.touchesBefore += Number(clue.touchedBeforeMoving);
          met.touchesAfter += Number(clue.touchedAfterMoving);
        });
      }
    }
    expect(Math.min(...Object.values(met)), JSON.stringify(met)).toBeGreaterThan(2);
  });

  it("gives the chance of a hit and of a touch that the histories give", () => {
    const rows = SMALL_MAZES["a loop with a dead end"];
    const state = startHunt({ rows, seed: 3 });
    const start = firstHistories(rows, hunt.observe(state).player);
    hunt.step(state, { type: "move", heading: "right" });
    const { action, player, legal, chances } = hunt.observe(state);
    const ghosts = state.report.clues.map((clue) =>
      extendHistories(rows, start, { action, player, clue, noise: "noisy" }),
    );
    const total = (histories) => histories.reduce((sum, { chance }) => sum + chance, 0);
    const anyOf = (part) => 1 - ghosts.reduce((none, all) => none * (1 - total(part(all)) / total(all)), 1);
    const on = (tile) => (ghost) => ghost.x === tile.x && ghost.y === tile.y;
    const touchAt = (pose) =>
      anyOf((all) => all.flatMap((ghost) => (on(pose)(ghost) ? ghost : movesOf(rows, ghost, pose).filter(on(pose)))));

    expect(chances.right).toBeGreaterThan(0.5);
    expect(chances.right).toBeCloseTo(touchAt({ x: 3, y: 1, heading: "right" }), 12);
    expect(chances.left).toBeCloseTo(touchAt({ x: 1, y: 1, heading: "left" }), 12);
    expect(chances.wait).toBeCloseTo(touchAt(player), 12);
    for (const bust of legal.filter(({ type }) => type === "bust")) {
      expect(chances[writeAction(bust)]).toBeCloseTo(
        anyOf((all) => all.filter(on(bust))),
        12,
      );
    }
  });

  it("is calibrated, and the same check finds out a filter that assumes other motion", () => {
    const exact = calibrationGap(120, {}, (state) => () => state.trackers);
    const mistaken = calibrationGap(120, {}, (state) => {
      const team = randomWalkTeam(state);
      return () => {
        trackTurnForAll(team, state, state.report);
        return team;
      };
    });
    expect(exact.standardErrors).toBeLessThan(3);
    expect(mistaken.standardErrors).toBeGreaterThan(6);
  });
});

describe("the working of a turn", () => {
  it("adds up to the game's own belief, after misses and touches too", () => {
    let touches = 0;
    for (let seed = 0; seed < 10; seed++) {
      const state = startHunt({ rows: SMALL_MAZES["a long maze with a tunnel"], seed });
      const choose = roamer(seed, 0.2);
      while (state.status === "playing") {
        const earlier = hunt.clone(state);
        hunt.step(state, choose(state));
        state.trackers.forEach((tracker, ghost) => {
          const working = explainTurn(earlier, state, ghost);
          expect(working === null).toBe(tracker === null);
          if (!tracker) return;
          const { prior, predicted, likelihood, evidence } = working;
          const arrivals = predicted.map((_, cell) =>
            working.inflowsTo(cell).reduce((sum, { chance }) => sum + chance, 0),
          );
          expect(largestGap(arrivals, predicted)).toBeLessThan(1e-12);
          expect(predicted.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
          expect(
            largestGap(
              prior.map((chance, cell) => (chance * likelihood[cell]) / evidence),
              tracker.belief,
            ),
          ).toBeLessThan(1e-12);
          touches += Number(working.clue.touchedAfterMoving);
        });
      }
    }
    expect(touches).toBeGreaterThan(5);
  });
});
