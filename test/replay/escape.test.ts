import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/catalog.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { dotMuncher } from "../../src/games/dot-muncher/index.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { explainDeath } from "../../src/replay/escape.ts";
import { recordReplay } from "../../src/replay/format.ts";
import { Timeline } from "../../src/replay/timeline.ts";
import { playAtRandom } from "./play.ts";

const deathsOf = (timeline) => timeline.marks.filter(({ type }) => type === "life-lost").map(({ tick }) => tick);

function standBy(rows: string[]) {
  const timeline = new Timeline(dotMuncher, checkSetup(dotMuncher, { maze: buildMaze(rows) }));
  while (deathsOf(timeline).length === 0) timeline.play(null);
  return timeline;
}

/** Every line of play, with no ordering, memory or budget. */
function canSurvive(game, state, action, until) {
  const next = game.clone(state);
  let alive = true;
  const recorder = { event: ({ type }) => (alive &&= type !== "life-lost") };
  game.step(next, action, recorder);
  while (alive && next.status === "playing" && next.tick < until && !game.awaitsAction(next)) {
    game.step(next, null, recorder);
  }
  if (!alive) return false;
  if (next.status === "won" || next.tick >= until) return true;
  return game.legalActions(next).some((move) => canSurvive(game, next, move, until));
}

describe("worked examples", () => {
  // The player walks left from x = 6, a tile every 8 ticks, and red walks right from x = 1, a tile every 10. After
  // tick 20 they are at 4 and 3, so the step on tick 24 is fatal. Turning back instead outruns red round the loop.
  const loop = ["############", "#1....P....#", "#.########.#", "#..........#", "############", "#.##########"];

  it("finds the last step at which turning back works", () => {
    const { escape: way, certain, catcher } = explainDeath(standBy(loop), 24);
    expect(deathsOf(standBy(loop))).toEqual([24]);
    expect({ tick: way?.tick, action: way?.inputs[0].action, certain, catcher }).toEqual({
      tick: 23,
      action: "right",
      certain: true,
      catcher: 0,
    });
  });

  it("says that a dead end had no way out", () => {
    const timeline = standBy(["########", "#.1..P.#", "########"]);
    expect(explainDeath(timeline, timeline.length)).toMatchObject({ escape: null, certain: true, searchedFrom: 0 });
  });

  it("blames the ghost that barred the way back as well as the one that caught", () => {
    const timeline = standBy(["###########", "#.#######.#", "#1...P...2#", "###########"]);
    const { trap, catcher } = explainDeath(timeline, timeline.length);
    expect(catcher).toBe(0);
    expect(trap.map(({ ghost, tick, chose }) => [ghost, tick, chose])).toEqual([
      [0, 10, "right"],
      [1, 10, "left"],
    ]);
  });

  it("admits it when the budget runs out", () => {
    expect(explainDeath(standBy(loop), 24, 50)).toMatchObject({ escape: null, certain: false });
  });
});

describe.each(GAMES.filter((game) => game.stage))("$id", (game) => {
  it("gives escapes that work, and a search of every line finds no later one", () => {
    let escapes = 0;
    for (let seed = 1; seed <= 4; seed++) {
      const timeline = playAtRandom(game, { seed }, 5000);
      const before = recordReplay(timeline);
      for (const death of deathsOf(timeline)) {
        const { escape: way, certain, trap, from, until } = explainDeath(timeline, death);
        expect(trap.filter(({ tick }) => tick <= from || tick > death)).toEqual([]);
        if (!way) continue;
        escapes++;
        const branch = timeline.branchWith(way.tick, way.inputs, until);
        expect(branch.length).toBeGreaterThan(death);
        expect(deathsOf(branch)).toEqual(deathsOf(timeline).filter((tick) => tick < death));
        if (!certain || death - way.tick > 40) continue;
        for (let tick = way.tick + 1; tick < death; tick++) {
          const state = timeline.stateAt(tick);
          expect(game.legalActions(state).filter((move) => canSurvive(game, state, move, until))).toEqual([]);
        }
      }
      expect(recordReplay(timeline)).toEqual(before);
    }
    expect(escapes).toBeGreaterThan(2);
  });
});
