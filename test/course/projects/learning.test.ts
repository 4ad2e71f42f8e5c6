import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { Grid } from "../../../src/course/projects/grids.ts";
import { SlipperyMaze } from "../../../src/course/projects/learning/slippery.ts";
import { drawLoopMaze } from "../../../src/course/projects/loop-maze.ts";
import { createWorld } from "../../../src/guests/services/world.ts";
import * as solution from "../../projects/solutions/learning.mjs";
import { checkHere, sourceWith } from "./students.ts";

const close = (numbers, digits = 3) => numbers.map((number) => expect.closeTo(number, digits));
const corridor = new SlipperyMaze(["#####", "#P o#", "#####"], 0.2);
const ACTIONS = ["up", "down", "left", "right"];
const mdp = {
  states: corridor.states,
  actions: (state) => (corridor.isExit(state) ? [] : ACTIONS),
  outcomes: (state, action) => corridor.outcomes[state][ACTIONS.indexOf(action)],
};

describe("the handout's examples", () => {
  test("value iteration, and the Qs of left and right", () => {
    expect(corridor.valuesAfter(1, 0.9)).toEqual(close([0, 8, 0]));
    expect(corridor.valuesAfter(2, 0.9)).toEqual(close([5.76, 9.44, 0]));
    expect(corridor.qsIn(1, [0, 8, 0], 0.9).slice(2)).toEqual(close([1.44, 9.44]));
  });

  test("with the discount 0.5 the far exit just wins", () => {
    const valueWithout = (exit) => {
      const rows = ["#########", "#       #", "# ## ## #", "# ##.##o#", "#P      #", "#XXXXXXX#", "#########"];
      const walled = rows.map((row) => row.replace(exit, "#"));
      const maze = new SlipperyMaze(walled, 0);
      return maze.valuesAfter(20, 0.5)[maze.start];
    };
    expect([valueWithout("o"), valueWithout(".")]).toEqual(close([0.125, 0.156]));
  });

  test("one update of a table, and one of weights", () => {
    const steps = [{ state: 0, action: "up", reward: -1, nextState: 1 }];
    expect(solution.qLearning([{ up: 2 }, { up: 5, down: 10 }], steps, 0.5, 0.9)[0]).toEqual({ up: 5 });
    const weights = solution.updateWeights({ bias: 2, danger: -10 }, { bias: 1, danger: 0.5 }, -103, [], 0.1, 0.8);
    expect(weights).toEqual({ bias: -8, danger: -15 });
  });

  test("evaluating and improving a policy", () => {
    expect(solution.evaluatePolicy(mdp, ["right", "right", null], 0.9)).toEqual(close([8.566, 9.756, 0]));
    expect(solution.policyIteration(mdp, ["left", "left", null], 0.9)).toEqual([
      ["left", "left", null],
      ["left", "right", null],
      ["right", "right", null],
    ]);
  });
});

describe("a world", () => {
  function worldWith(draw, log = []) {
    const outcomes = Object.fromEntries(corridor.outcomeEntries());
    const rules = { states: corridor.states, actions: ACTIONS, start: 0, outcomes, mostSteps: 3 };
    const note = (what, state) => log.push(`${what} ${state}`);
    return createWorld(rules, () => draw, note);
  }

  test("ends an episode at an exit, and logs all that happened", () => {
    const log = [];
    const world = worldWith(0.5, log);
    expect([world.reset(), world.step("right"), world.step("right")]).toEqual([0, [1, 0, false], [2, 10, true]]);
    expect(() => world.step("left")).toThrow("Call reset first");
    expect(log).toEqual(["reset 0", "right 1", "right 2"]);
  });

  test("lets steps slip, and cuts an episode off", () => {
    const world = worldWith(0.1);
    world.reset();
    expect(() => world.step("north")).toThrow("not one of the actions");
    const steps = [1, 2, 3].map(() => world.step("right"));
    expect(steps.map(([state]) => state)).toEqual([0, 0, 0]);
    expect(steps.map(([, , done]) => done)).toEqual([false, false, true]);
  });
});

test("a maze of loops is joined, and has no dead end", () => {
  const random = Random.seeded(1, "maze");
  for (let count = 0; count < 20; count++) {
    const grid = new Grid(drawLoopMaze(random, 5, 3));
    expect(grid.isConnected).toBe(true);
    expect(Math.min(...grid.tiles.map((tile) => grid.stepsFrom(tile).length))).toBe(2);
  }
});

test("policy iteration may use all of the handout's 0.01, on values that are themselves a little out", async () => {
  const source = sourceWith({
    project: "learning",
    change: ["indexOf(action)] + 0.001", "indexOf(action)] + 0.01"],
    define: `export function evaluatePolicy(mdp, policy, discount) {
      const values = replaced_function_evaluatePolicy(mdp, policy, discount);
      return values.map((value, state) => value + (state % 2 ? 0.0009 : -0.0009));
    }`,
  });
  // On this seed one action is behind the best by just over 0.01.
  const [mark] = (await checkHere("learning", source, 24, ["policy-iteration"])).questions;
  expect(mark.passed, mark.message).toBe(true);
});
