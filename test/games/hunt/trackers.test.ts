/** Tests the particle filter and the random-walk filter, which track Hunt's unseen ghosts approximately. */
import { describe, expect, it } from "vitest";
import { hunt } from "../../../src/games/hunt/index.ts";
import { meanTrackingError, particleTeam, randomWalkTeam } from "../../../src/games/hunt/trackers/team.ts";
import { trackTurnForAll } from "../../../src/games/hunt/trackers/tracker.ts";
import { meanAndError, roamer, startHunt } from "./play.ts";

/** Plays games, and gathers a figure about each ghost's tracker after each turn. */
function survey({ games, turns, ...options }, makeTeam, measure) {
  const figures = [];
  for (let seed = 0; seed < games; seed++) {
    const state = startHunt({ ...options, seed });
    const choose = roamer(seed);
    const team = makeTeam(state, seed);
    while (state.status === "playing" && state.tick < turns) {
      hunt.step(state, choose(state));
      trackTurnForAll(team, state, state.report);
      for (const [ghost, tracker] of team.entries()) if (tracker) figures.push(measure(tracker, state, ghost));
    }
  }
  return figures;
}

describe("the particle tracker", () => {
  it("approaches the exact filter as particles grow", () => {
    const gapWith = (count) => {
      const gaps = survey(
        { games: 3, turns: 25 },
        (state, seed) => particleTeam(state, count, seed),
        ({ belief }, state, ghost) =>
          belief.reduce((sum, chance, cell) => sum + Math.abs(chance - state.trackers[ghost].belief[cell]) / 2, 0),
      );
      return meanAndError(gaps).mean;
    };
    const [few, some, many] = [50, 500, 5000].map(gapWith);
    // Sampling error shrinks with the square root of the count: about threefold at each of these steps.
    expect(some).toBeLessThan(few / 2);
    expect(many).toBeLessThan(some / 2);
    expect(many).toBeLessThan(0.06);
  });

  it("recovers when all its particles die", () => {
    const turns = survey(
      { games: 5, turns: 60, noise: "exact", sensors: ["direction", "sonar"] },
      (state, seed) => particleTeam(state, 8, seed),
      ({ belief, recoveries }, { field, ghosts }, ghost) => ({
        recoveries,
        total: belief.reduce((sum, chance) => sum + chance),
        inTruth: belief[field.cells[ghosts[ghost].tile]],
      }),
    );
    const afterDying = turns.filter(({ recoveries }) => recoveries > 0);
    expect(afterDying.length).toBeGreaterThan(200);
    for (const { total } of turns) expect(total).toBeCloseTo(1, 12);
    // A blind guess would put less than 0.01 on the true tile.
    expect(meanAndError(afterDying.map(({ inTruth }) => inTruth)).mean).toBeGreaterThan(0.4);
  });
});

describe("the random-walk tracker", () => {
  it("spreads evenly, the way back included", () => {
    const state = startHunt({ rows: ["#######", "#P    #", "#######"], sensors: [] });
    const team = randomWalkTeam(state);
    expect(meanTrackingError(team, state)).toBe(0);
    for (let turn = 0; turn < 2; turn++) {
      hunt.step(state, null);
      trackTurnForAll(team, state, state.report);
    }
    // The real ghosts cannot turn back, so they are all on the middle tile.
    expect([...team[0].belief]).toEqual([0, 0, 0.5, 0, 0.5]);
    expect(meanTrackingError(team, state)).toBe(1);
  });
});
