import { describe, expect, test } from "vitest";
import * as starter from "../../../projects/logic/starter.mjs";
import { Random } from "../../../src/core/random.ts";
import { times } from "../../../src/course/projects/grids.ts";
import { at, CellMaze, go, MOVES } from "../../../src/course/projects/logic/cells.ts";
import { fewGuesses } from "../../../src/course/projects/logic/dpll.ts";
import { judgeEncoding } from "../../../src/course/projects/logic/encoding.ts";
import { drawPacks } from "../../../src/course/projects/logic/formulas.ts";
import { subsetsOf } from "../../../src/course/projects/logic/random-cases.ts";
import { patrolRoute } from "../../../src/course/projects/logic/route.ts";
import { Solver } from "../../../src/course/projects/logic/solver.ts";
import { classroom } from "../../../src/games/classroom/index.ts";
import * as right from "../../projects/solutions/logic.mjs";
import * as second from "../../projects/solutions/logic-second.mjs";

const upTo = (count) => times(count, (index) => index + 1);
const holdsIn = (model) => (clause) => clause.some((literal) => model.includes(Math.abs(literal)) === literal > 0);
const modelsOf = (clauses, variables) => subsetsOf(variables).filter((model) => clauses.every(holdsIn(model)));
const mazeOf = (rows) => {
  const maze = new CellMaze(rows);
  return { cells: maze.floor, exits: (cell) => [...maze.exits(cell)] };
};

/** Whether the clauses have just these models over these variables. */
function hasModels(clauses, variables, models) {
  return !judgeEncoding(clauses, { variables, mistakes: {}, models: () => models, describe: String }).failure;
}

test("the checker's solver agrees with a truth table, also under assumptions and with helper variables", () => {
  const random = Random.seeded(1, "homework");
  const variables = upTo(9);
  const drawLiteral = () => random.pick(variables) * random.pick([1, -1]);
  for (let round = 0; round < 80; round++) {
    const clauses = times(15 + random.below(25), () => times(random.pick([2, 3, 3, 3, 4]), drawLiteral));
    const models = modelsOf(clauses, variables);
    const solver = new Solver(clauses);
    for (const assumed of times(6, (count) => times(count % 3, drawLiteral)))
      expect(solver.solve(assumed)).toBe(models.some((model) => assumed.every((each) => holdsIn(model)([each]))));

    const visible = subsetsOf(upTo(5)).filter((part) =>
      models.some((model) => String(model.filter((variable) => variable <= 5)) === String(part)),
    );
    expect(hasModels(clauses, upTo(5), visible)).toBe(true);
    if (visible.length > 0) expect(hasModels(clauses, upTo(5), visible.slice(1))).toBe(false);
  }
});

test("a large case of dpll takes 14 guesses at most, and far more without unit propagation", () => {
  const random = Random.seeded(1, "homework");
  const clauses = drawPacks(random, 3, 50, false);
  for (const solution of [right, second]) expect(solution.traceSatisfy(clauses)[1].length).toBeLessThanOrEqual(14);

  // A search in the order of the variables meets at least 2^n ways to set a first few that are in n separate runs.
  const first = upTo(75);
  const links = clauses.filter((clause) => clause.every((literal) => Math.abs(literal) <= first.length));
  expect(first.length - links.length).toBeGreaterThan(30);
});

describe("the bound on guesses", () => {
  const noWay = [
    [1, 2],
    [1, -2],
    [-1, 3],
    [-1, -3],
  ];
  const symptomOf = async (clauses, value) =>
    (await fewGuesses.judge({ clauses, seed: 0 }, async () => ({ values: [value], log: [] }))).failure?.symptom;

  test.each([[[[1], [-1]]], [[[-1], [1]]], [[[2], [-2]]], [[[1]]]])("%j proves that there is no way", async (paths) => {
    expect(await symptomOf(noWay, [null, paths])).toBeUndefined();
  });

  test.each([
    [noWay, [null, []], "not shown to be a dead end"],
    [noWay, [null, [[1], [1, 2], [-1]]], "reached a dead end"],
    [noWay, [null, [[1], [1]]], "one new guess"],
    [[[1], [-1, 2], [3, 4]], [[1, 2, 3], [[2]]], "already settled"],
    [
      [
        [1, 2],
        [-1, -2],
      ],
      [[1, -2], []],
      "do not lead to your answer",
    ],
    [
      [
        [1, 2],
        [-1, -2],
      ],
      [null, [[1], [-1]]],
      "not shown to be a dead end",
    ],
  ])("for %j, %j is refused", async (clauses, value, words) => {
    expect(await symptomOf(clauses, value)).toContain(words);
  });
});

test("the routes that pass are those that Classroom itself finds safe", async () => {
  for (const example of patrolRoute.cases(Random.seeded(1, "homework")).filter(({ steps }) => steps <= 4)) {
    const { rows, steps, seed } = example;
    const { maze } = new CellMaze(rows).grid;
    const goal = rows.join("").indexOf(".");
    const start = classroom.start({ maze, options: { ghosts: "random", ghostCount: 1 }, seed });
    // The game must go on if the dot is eaten early.
    start.dotsLeft++;
    const unsafeFrom = (state, bans) => {
      if (state.status === "lost") return [bans];
      if (state.tick === steps) return state.player === goal ? [] : [bans];
      return MOVES.flatMap((move) => {
        const longer = [...bans, -go(move, state.tick)];
        if (!classroom.legalActions(state).includes(move)) return [longer];
        const next = classroom.clone(state);
        classroom.step(next, move);
        return unsafeFrom(next, longer);
      });
    };
    const oneMove = times(steps, (time) => right.exactlyOne(MOVES.map((move) => go(move, time)))).flat();
    const clauses = [...oneMove, ...unsafeFrom(start, [])];
    const { failure, games } = await patrolRoute.judge(example, async () => ({ values: [clauses], log: [] }));
    expect(failure).toBeNull();
    for (const game of games) expect(game.state.status).toBe("won");
  }
});

test("the starter numbers the variables as the checker does", () => {
  expect(starter.MOVES.map((move) => starter.go(move, 3))).toEqual(MOVES.map((move) => go(move, 3)));
  expect(starter.at(17, 4)).toBe(at(17, 4));
});

describe("the handout's examples", () => {
  test("of sentences and counting", () => {
    const sentence = ["implies", "blinky", ["or", "pinky", ["not", "inky"]]];
    expect(right.isTrue(sentence, { blinky: true, pinky: false, inky: true })).toBe(false);
    const knowledge = [
      ["or", "blinky", "pinky"],
      ["implies", "blinky", "pinky"],
    ];
    const queries = ["pinky", "blinky", ["not", "blinky"]];
    expect(queries.map((query) => right.entails(knowledge, query))).toEqual([true, false, false]);
    expect(right.atMost(1, [1, 2, 3])).toEqual([
      [-1, -2],
      [-1, -3],
      [-2, -3],
    ]);
  });

  test("of DPLL", () => {
    expect(
      right.traceSatisfy([
        [1, 2],
        [-1, 3],
        [-1, -3],
        [-2, 4],
      ]),
    ).toEqual([
      [-1, 2, 4],
      [[1], [-1]],
    ]);
  });

  test("of Ghost Buster", () => {
    const board = { cells: upTo(7), ghosts: 2, distance: (a, b) => Math.abs(a - b) };
    const readings = [
      { cell: 1, color: "yellow" },
      { cell: 5, color: "orange" },
    ];
    const models = times(3, (count) => modelsOf(right.busterClauses(board, readings.slice(0, count)), board.cells));
    expect(models.map(({ length }) => length)).toEqual([21, 5, 2]);
    expect(models[2]).toEqual([
      [4, 6],
      [4, 7],
    ]);
  });

  test("of placing ghosts", () => {
    const pairsWhere = (cells, fits) => cells.flatMap((a) => cells.filter((b) => fits(a, b)).map((b) => [a, b]));
    const west = pairsWhere(upTo(4), (a, b) => a < b);
    const inARow = [0, 1].map((first) => ({ first, second: first + 1, pairs: west }));
    expect(
      right.makeConsistent(
        times(3, () => upTo(4)),
        inARow,
      ),
    ).toEqual([
      [1, 2],
      [2, 3],
      [3, 4],
    ]);

    const apart = [0, 1, 2].map((first) => ({
      first,
      second: (first + 1) % 3,
      pairs: pairsWhere(upTo(3), (a, b) => a !== b),
    }));
    const domains = [
      [1, 2],
      [1, 2],
      [1, 2, 3],
    ];
    expect(right.makeConsistent(domains, apart)).toEqual(domains);
    for (const cell of [1, 2]) expect(right.makeConsistent(domains.with(2, [cell]), apart)).toBeNull();
    expect(right.makeConsistent([[1], [1, 2], [3]], apart)).toEqual([[1], [2], [3]]);
  });

  test("of a route", () => {
    const maze = mazeOf(["#####", "#PG.#", "## ##", "## ##", "#####"]);
    const moves = (steps) => times(steps, (time) => MOVES.map((move) => go(move, time))).flat();
    const only = ["stop", "right", "right"].map(go);
    expect(hasModels(right.routeClauses(maze, 1, 3, [2, 5, 8, 5]), moves(3), [only])).toBe(true);
    expect(hasModels(right.routeClauses(maze, 1, 3, [2, 5, 8]), moves(2), [])).toBe(true);
  });

  test("of a walk in the dark", () => {
    const maze = mazeOf(["######", "#P   #", "######"]);
    const felt = ["up", "down"];
    const places = times(2, (time) => upTo(4).map((cell) => at(cell, time)));
    expect(modelsOf(right.positionClauses(maze, [felt], []), places[0])).toEqual([[at(2, 0)], [at(3, 0)]]);
    expect(modelsOf(right.positionClauses(maze, [felt, felt], ["right"]), places.flat())).toEqual([
      [at(2, 0), at(3, 1)],
    ]);

    const neighbors = { 1: [2, 4], 2: [1, 3, 5] };
    const room = { cells: upTo(6), neighbors: (cell) => neighbors[cell] };
    const maps = modelsOf(
      right.mapClauses(room, [
        { cell: 1, walls: 3 },
        { cell: 2, walls: 2 },
      ]),
      room.cells,
    );
    expect(maps).toEqual([
      [3, 4],
      [4, 5],
      [3, 4, 6],
      [4, 5, 6],
    ]);
  });
});
