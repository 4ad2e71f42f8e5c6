/** Tests the rules of Classroom, the turn-based chase with the rules of Berkeley's CS188 projects. */
import { describe, expect, test } from "vitest";
import { forwardModel } from "../../../src/bots/forward-model.ts";
import { Random } from "../../../src/core/random.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { classroom } from "../../../src/games/classroom/index.ts";
import { buildMaze } from "../../../src/maze/build.ts";
import { SlowClassroom } from "./slow-rules.ts";

const start = (rows, options = {}, seed = 1) =>
  classroom.start(checkSetup(classroom, { maze: buildMaze(rows), options, seed }));
const corridor = (row) => ["#".repeat(row.length + 2), `#${row}#`, "#".repeat(row.length + 2)];
const stops = (count) => Array(count).fill("stop");

function play(state, moves, recorder?) {
  for (const move of moves) classroom.step(state, move, recorder);
  return classroom.snapshot(state);
}

describe("points", () => {
  test.each([
    ["a stop costs 1", "P..", ["stop"], -1, "playing"],
    ["no action is a stop", "P..", [null], -1, "playing"],
    ["a dot pays 10", "P..", ["right"], 9, "playing"],
    ["a pellet pays nothing", "Po.", ["right"], -1, "playing"],
    ["the last dot wins with a pellet left", "P.o", ["right"], 509, "won"],
    ["the last dot wins before the ghost moves", "P.G", ["right"], 509, "won"],
    ["walking into a ghost loses", "PG.", ["right"], -501, "lost"],
    ["a ghost on the last dot does no harm", "P .G", ["right", "right"], 508, "won"],
    ["the first ghost to arrive ends the turn", ".#GPG", ["stop"], -501, "lost"],
    ["a scared ghost is met half a tile away", ".PoG", ["right"], 199, "playing"],
    ["nothing happens after the end", "P.", ["right", "left"], 509, "won"],
  ])("%s", (_name, row, moves, score, status) => {
    expect(play(start(corridor(row)), moves)).toMatchObject({ score, status });
  });

  test("two ghosts on the player's new tile cost 500 each", () => {
    expect(play(start(["#####", "#G G#", "##P##", "##.##", "#####"]), ["stop", "up"]).score).toBe(-1002);
  });
});

describe("ghosts", () => {
  // Two pellets in a row make 41 half moves: 20.5 tiles.
  const long = " ".repeat(24);
  const upright = (row) => ["###", ...[...row].map((cell) => `#${cell}#`), "###"];
  test.each([
    ["right", corridor(`Poo.#G${long}`), "right", { x: 6 + 21 }],
    ["left", corridor(`Poo.#${long}G`), "right", { x: 30 - 20 }],
    ["down", upright(`Poo.#G${long}`), "down", { y: 6 + 20 }],
    ["up", upright(`Poo.#${long}G`), "down", { y: 30 - 21 }],
  ])("one going %s snaps right or up when its fright ends", (_way, rows, move, place) => {
    const state = start(rows);
    expect(play(state, [move, move, ...stops(38)]).ghosts[0]).toMatchObject({ mode: "frightened", scaredMoves: 1 });
    expect(play(state, stops(1)).ghosts[0]).toMatchObject({ mode: "chase", ...place });
  });

  test("a walled-in ghost stays put, and its fright wears off", () => {
    expect(play(start(corridor("Po.#G")), ["right", ...stops(39)]).ghosts[0]).toMatchObject({ x: 5, mode: "chase" });
  });

  test("a scared ghost is met across a tunnel's seam", () => {
    expect(play(start(["#####", "oP.#G", "#####"]), ["left"]).score).toBe(199);
  });

  test("ghosts leave a pen and never go back in", () => {
    const state = start(["#########", "#P.#    #", "#  # GG #", "#  -    #", "#########"]);
    state.player = 0;
    play(state, stops(500));
    for (let turn = 0; turn < 100; turn++) for (const { x } of play(state, stops(1)).ghosts) expect(x).toBeLessThan(3);
  });

  test.each([
    [undefined, [3, 4, 5, 6]],
    [0, []],
    [2, [3, 4]],
    [9, [3, 4, 5, 6, 7]],
  ])("a ghost count of %s plays the ghosts in columns %j", (ghostCount, columns) => {
    expect(play(start(corridor("P.GGGGG"), { ghostCount }), []).ghosts.map(({ x }) => x)).toEqual(columns);
  });

  test("a directional ghost records its distances and odds, and draws by them", () => {
    const rows = ["#######", "#P.   #", "### ###", "#  G  #", "#######"];
    const counts = { up: 0, left: 0, right: 0 };
    let last = null;
    for (let seed = 0; seed < 6000; seed++) {
      play(start(rows, { ghosts: "directional" }, seed), ["stop"], { event() {}, decision: (made) => (last = made) });
      counts[last.chose]++;
    }
    const favored = expect.closeTo(0.4 + 0.2 / 3, 12);
    expect(last).toMatchObject({ tick: 1, from: { x: 3, y: 3 }, aim: { target: { x: 1, y: 1 } } });
    expect(last.candidates).toMatchObject([
      { heading: "up", score: 3, probability: favored },
      { heading: "down", ruledOut: "wall", probability: null },
      { heading: "left", score: 3, probability: favored },
      { heading: "right", score: 5, probability: expect.closeTo(0.2 / 3, 12) },
    ]);
    expect(Math.abs(counts.right - 400)).toBeLessThan(4 * 19.4);
    expect(Math.abs(counts.up - 2800)).toBeLessThan(4 * 38.7);
  });
});

test("a step into a wall is refused, and changes nothing", () => {
  const state = start(corridor("P. G"));
  const before = classroom.fingerprint(state);
  expect(() => classroom.step(state, "up")).toThrow("After tick 0 the player cannot go up; it can take right, stop.");
  expect(classroom.fingerprint(state)).toEqual(before);
});

test.each([{ ghosts: "clever" }, { ghostCount: -1 }, { ghostCount: 1.5 }, { ghostCount: 65 }])(
  "refuses %j",
  (options) => {
    expect(() => start(corridor("P."), options)).toThrow(/it must be/);
  },
);

test.each(["random", "directional"])("with %s ghosts every move agrees with the rules as worded", (ghosts) => {
  const maze = buildMaze([
    "###########",
    "#oPo . #  #",
    "#o# ## # 1#",
    "# o    .  #",
    "# ## #### #",
    "#3#2    .##",
    "###########",
  ]);
  const random = Random.seeded(1, "bot");
  const endings = new Set();
  for (let game = 0; game < 60; game++) {
    const slow = new SlowClassroom(maze, ghosts === "directional");
    let model = forwardModel(classroom, start(maze.rows, { ghosts }), random);
    for (let agent = 0; slow.status === "playing"; agent = (agent + 1) % 4) {
      expect([model.agent, model.legal]).toEqual([agent, slow.legal(agent)]);
      if (agent > 0) expect(model.probabilities).toEqual(slow.probabilities(agent).map((p) => expect.closeTo(p, 12)));
      const move = random.pick(model.legal);
      model = model.successor(move);
      slow.move(agent, move);
      const seen = model.snapshot();
      expect([seen.score, seen.status, ...seen.ghosts.map(({ x, y, scaredMoves }) => [x, y, scaredMoves])]).toEqual([
        slow.score,
        slow.status,
        ...slow.ghosts.map(({ x, y, scared }) => [x, y, scared]),
      ]);
    }
    endings.add(slow.score > -400 ? "ate a ghost" : "ate none");
  }
  expect(endings.size).toBe(2);
});
