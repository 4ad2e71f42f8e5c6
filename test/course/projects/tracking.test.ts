import { describe, expect, test } from "vitest";
import { Random } from "../../../src/core/random.ts";
import { Grid } from "../../../src/course/projects/grids.ts";
import { drawLoopMaze } from "../../../src/course/projects/loop-maze.ts";
import { normalized, predictBelief, weighByReading } from "../../../src/course/projects/tracking/beliefs.ts";
import { differenceOf, joinFactors, sumOut } from "../../../src/course/projects/tracking/factors.ts";
import { GhostModel } from "../../../src/course/projects/tracking/ghost-model.ts";
import { filterTurnOf } from "../../../src/course/projects/tracking/hunt-turns.ts";
import { HUNTER_OPTIONS } from "../../../src/course/projects/tracking/hunter.ts";
import { rowsAlong, Scopes, worstRows } from "../../../src/course/projects/tracking/scopes.ts";
import { hunt } from "../../../src/games/hunt/index.ts";
import { informationGain } from "../../../src/inference/information.ts";
import { readingLikelihood, standardSensors } from "../../../src/inference/readings.ts";
import * as solution from "../../projects/solutions/tracking.mjs";

const close = (numbers, digits = 3) => numbers.map((number) => expect.closeTo(number, digits));
const numbersOf = (factor) => factor.map(([, number]) => number);
const sensors = standardSensors("noisy", ["color"]);

const SENSOR = [
  [{ sensor: "sound" }, 0.8],
  [{ sensor: "broken" }, 0.2],
];

describe("the handout's examples", () => {
  test("Bayes' rule, and the entropy that a reading leaves", () => {
    const sensor = { chance: (color, spot, cell) => readingLikelihood(sensors, { color }, cell - spot, 0) };
    const belief = solution.posterior([0.1, 0.1, 0.2, 0.6], [{ color: "red", spot: 0 }], sensor);
    expect(belief).toEqual(close([0.52, 0.08, 0.16, 0.24]));
    const cells = [0, 1, 2, 3].map((x) => ({ x, y: 0 }));
    const bitsLeft = [0, 1].map((spot) => 1 - informationGain(sensors, cells[spot], cells, [0.5, 0, 0.5, 0]));
    expect(bitsLeft).toEqual(close([0.73, 1], 2));
  });

  test("a move, and then a reading", () => {
    const fromZero = [
      [1, 0.2],
      [2, 0.8],
    ];
    const predicted = predictBelief([0.5, 0.5, 0], [fromZero, [[2, 1]], []]);
    expect(predicted).toEqual(close([0, 0.1, 0.9]));
    expect(normalized(weighByReading(predicted, { likelihoods: [0.2, 0.9, 0.1] }))).toEqual(close([0, 0.5, 0.5]));
  });

  test("joining, and summing out", () => {
    const color = [
      [{ sensor: "sound", color: "red" }, 0.65],
      [{ sensor: "sound", color: "green" }, 0.05],
      [{ sensor: "broken", color: "red" }, 0.25],
      [{ sensor: "broken", color: "green" }, 0.25],
    ];
    expect(numbersOf(joinFactors(SENSOR, color))).toEqual(close([0.52, 0.04, 0.05, 0.05]));
    expect(numbersOf(sumOut(joinFactors(SENSOR, color), "sensor"))).toEqual(close([0.57, 0.09]));
  });

  test("variable elimination", () => {
    const ghost = [0, 1].map((ghost1) => [{ ghost1 }, 0.5]);
    const red = [0, 1].flatMap((ghost1) => [
      [{ sensor: "sound", ghost1, color1: "red" }, [0.65, 0.1][ghost1]],
      [{ sensor: "broken", ghost1, color1: "red" }, 0.25],
    ]);
    const factors = solution.eliminate([SENSOR, ghost, red], { color1: "red" }, ["ghost1"]);
    expect(factors.map(numbersOf)).toEqual([close([0.375, 0.25]), close([0.857, 0.143])]);
  });

  test("two orders of elimination", () => {
    const [sensor, a, b, c] = [0, 1, 2, 3];
    const scopes = [a, b, c].map((ghost) => [sensor, ghost]);
    const start = Scopes.atStart([2, 10, 10, 10], scopes, c);
    expect(rowsAlong(start, [sensor, a, b])).toEqual([2000, 1000, 100]);
    expect(rowsAlong(start, [a, b, sensor])).toEqual([20, 20, 20]);
    expect(worstRows(start, { cost: (now, variable) => now.rows(variable) })).toBe(20);
    // To a rule that sees only ties, every order is open.
    expect(worstRows(start, { cost: () => 0 })).toBe(2000);
  });

  test("two suspects", () => {
    const suspect = (chance, predicted) => ({
      chance,
      turns: [{ moves: () => [...predicted.entries()], likelihood: (state) => [0.6, 0.1][state] }],
    });
    const suspects = [suspect(0.25, [0.9, 0.1]), suspect(0.75, [0.5, 0.5])];
    expect(solution.inferPersonality([1, 0], suspects)).toEqual([close([0.344, 0.656])]);
  });
});

test("factors are the same in any order and with rows of 0, but not with a row that is split", () => {
  const [sound, broken] = SENSOR;
  expect(differenceOf([broken, [{ sensor: "lost" }, 0], sound], SENSOR)).toBeNull();
  const half = [{ sensor: "sound" }, 0.4];
  expect(differenceOf([half, half, broken], SENSOR)).toEqual({
    expected: "0.8 for sensor = sound",
    got: "2 rows for it",
  });
});

test("a plain filter on a hunter's turns believes what the game's own tracker does", () => {
  const random = Random.seeded(1, "bot");
  const seen = { misses: 0, meetings: 0 };
  for (let seed = 1; seed <= 6; seed++) {
    const model = new GhostModel(new Grid(drawLoopMaze(random, 4, 3)), HUNTER_OPTIONS);
    const { maze } = model.grid;
    const state = hunt.start({ maze, options: { ...HUNTER_OPTIONS, difficulty: "easy" }, seed });
    // The game's tracker does not know the personality, so we mix the four by weights that are never scaled.
    let weights = [0, 1, 2, 3].map(() => model.hidden(maze.player));
    let hasMet = false;
    while (state.status === "playing") {
      const legal = hunt.legalActions(state);
      const action = random.pick(random.next() < 0.2 ? legal : legal.filter(({ type }) => type !== "bust"));
      hunt.step(state, action);
      const [clue] = state.report.clues;
      if (!clue) break;
      weights = weights.map((belief, personality) => {
        const turn = filterTurnOf(model, state.report, 0, personality);
        return weighByReading(predictBelief(belief, turn.moves), turn);
      });

      const [ghost] = state.ghosts;
      expect(weights[ghost.personality][model.stateOf(ghost.tile, ghost.heading)]).toBeGreaterThan(0);
      // A meeting also says something about the personality, which a hunter has no need of.
      hasMet ||= clue.touchedBeforeMoving || clue.touchedAfterMoving;
      if (hasMet) continue;
      const mixed = weights[0].map((_, each) => weights.reduce((total, belief) => total + belief[each], 0));
      expect(model.byTile(normalized(mixed))).toEqual(close([...state.trackers[0].belief], 9));
      seen.misses += Number(action.type === "bust");
    }
    seen.meetings += Number(hasMet);
  }
  expect(seen.misses).toBeGreaterThan(2);
  expect(seen.meetings).toBeGreaterThan(1);
});
