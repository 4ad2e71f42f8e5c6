import { describe, expect, test } from "vitest";
import { forwardModel } from "../../src/bots/forward-model.ts";
import { Random } from "../../src/core/random.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { classroom } from "../../src/games/classroom/index.ts";
import { GAMES } from "../../src/games/registry.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { CLASSROOM_TINY_MAZE } from "../../src/maze/built-in/classroom.ts";

// The pellet comes first, so that Arcade's ghosts draw lots too.
const HALL = buildMaze([
  "###############",
  "#......oP.....#",
  "#.###########.#",
  "#.............#",
  "#.#.#.#.#.#.#.#",
  "#...1.2.3.4...#",
  "#.#.#.#.#.#.#.#",
  "#.............#",
  "###############",
]);

function startAtATurn(game, request = {}) {
  const state = game.start(checkSetup(game, request));
  while (!game.awaitsAction(state)) game.step(state, null);
  return state;
}

const modelOf = (game, state, seed = 1) => forwardModel(game, state, Random.seeded(seed, "bot"));

/** Every position at the player's next turn, with its probability. */
function outcomes(model, chance = 1) {
  if (model.agent === 0) return [{ model, chance }];
  return model.legal.flatMap((move, i) => outcomes(model.successor(move), chance * model.probabilities[i]));
}

describe.each(GAMES.filter((game) => game.stage))("$id", (game) => {
  test("searching, and writing on whatever the model hands out, leaves the real game alone", () => {
    const [state, twin] = [startAtATurn(game), startAtATurn(game)];
    const random = Random.seeded(1, "bot");
    while (state.status === "playing" && state.tick < 600) {
      const action = game.awaitsAction(state) ? random.pick(game.legalActions(state)) : null;
      if (action) {
        const model = forwardModel(game, state, random);
        expect(model.observe()).toEqual(game.observe(twin));
        expect(Reflect.ownKeys(model)).toEqual([]);
        model.legal.length = 0;
        model.observe().dots[0].x = -1;
        model.snapshot().player.x = -1;
        model.successor(action);
        model.play(action);
        expect(game.legalActions(state)).toContain(action);
      }
      game.step(state, action);
      game.step(twin, action);
    }
    expect(game.fingerprint(state)).toEqual(game.fingerprint(twin));
    expect(state.random.next()).toBe(twin.random.next());
  });

  test("its futures do not depend on the real game's stream", () => {
    const futures = [1, 2].map((worldSeed) => {
      const state = startAtATurn(game, { maze: HALL });
      state.random = Random.seeded(worldSeed, "world");
      const model = modelOf(game, state);
      return Array.from({ length: 30 }, () => {
        if (model.status === "playing") model.play(model.legal.includes("left") ? "left" : model.legal[0]);
        return model.snapshot();
      });
    });
    expect(futures[0]).toEqual(futures[1]);
  });

  test("successors and their probabilities are what the real game does", () => {
    const state = startAtATurn(game, { maze: HALL });
    const trials = 300;
    let widest = 0;
    const playReal = (real, action) => {
      do game.step(real, real.tick === state.tick ? action : null);
      while (real.status === "playing" && !game.awaitsAction(real));
      return real;
    };
    for (let turn = 0; turn < 8 && state.status === "playing"; turn++) {
      const action = game.legalActions(state).includes("left") ? "left" : game.legalActions(state)[0];
      const expected = new Map();
      for (const { model, chance } of outcomes(modelOf(game, state).successor(action))) {
        const key = JSON.stringify(model.snapshot());
        expected.set(key, (expected.get(key) ?? 0) + chance);
      }
      expect([...expected.values()].reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
      const real = Array.from({ length: trials }, (_, seed) => {
        const copy = Object.assign(game.clone(state), { random: Random.seeded(seed, "world") });
        return JSON.stringify(game.snapshot(playReal(copy, action)));
      });
      expect(real.filter((key) => !expected.has(key))).toEqual([]);
      for (const [key, chance] of expected) {
        const count = real.filter((each) => each === key).length;
        expect(Math.abs(count - trials * chance)).toBeLessThan(1 + 4 * Math.sqrt(trials * chance));
      }
      widest = Math.max(widest, expected.size);
      Object.assign(state, playReal(game.clone(state), action));
    }
    expect(widest > 1).toBe(game.id !== "four-ghosts");
  });

  test("an illegal move names the legal ones", () => {
    const model = modelOf(game, startAtATurn(game, { maze: HALL }));
    expect(() => model.successor("up")).toThrow(/agent 0 cannot play up: its moves are .*left, right/);
    expect(() => model.play(undefined)).toThrow(/cannot play undefined/);
  });
});

describe("on the tiny classroom maze", () => {
  const root = () => modelOf(classroom, startAtATurn(classroom, { maze: CLASSROOM_TINY_MAZE }));

  test("a model stays where it was made, and clones meet different luck", () => {
    const state = startAtATurn(classroom, { maze: CLASSROOM_TINY_MAZE });
    const model = modelOf(classroom, state);
    classroom.step(state, "stop");
    const futures = Array.from({ length: 40 }, () => model.clone());
    for (const future of futures) future.play("stop");
    expect(model.tick).toBe(0);
    expect(new Set(futures.map((future) => JSON.stringify(future.snapshot()))).size).toBe(4);
  });

  test("play is refused on a ghost's turn, and any move after the end", () => {
    expect(() => root().successor("left").play("left")).toThrow("agent 1 is to move");
    const lost = root().successor("right").successor("left");
    expect([lost.status, lost.agent, lost.legal, lost.probabilities]).toEqual(["lost", 0, [], []]);
    expect(() => lost.successor("stop")).toThrow("the game is lost");
  });
});

test("a game that hides its ghosts has no model", () => {
  const hidden = GAMES.find((game) => !game.stage);
  expect(() => modelOf(hidden, hidden.start(checkSetup(hidden, {})))).toThrow("has no forward model");
});
