/** Tests the puzzle game Outwit, its solver and its built-in puzzles. Par is the fewest turns that win a puzzle. */
import { expect, test } from "vitest";
import { Random } from "../../src/core/random.ts";
import { randomMazeCase } from "../../src/course/projects/grids.ts";
import { solve } from "../../src/games/outwit/solve.ts";
import { startState } from "../../src/games/outwit/state.ts";
import { createGame, runBot } from "../../src/index.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { CAMPAIGN, CHAPTERS } from "../../src/puzzles/campaign.ts";
import { generatePuzzle, parWithoutGhosts } from "../../src/puzzles/generate.ts";
import { hintAfter } from "../../src/puzzles/hint.ts";
import { slowSolve } from "../support/slow-outwit.ts";

const solveRows = (rows, limit?) => solve(startState(buildMaze(rows)), limit);

test.each([
  ["#######/# .P  #/###1# #/#.    #/# ### #/#     #/#######", 17, 6],
  ["#######/#.  # #/###P# #/#  2# #/# ###.#/#     #/#######", 24, 16],
  ["#########/# #3    #/# #.# # #/# .1P   #/##### # #/#       #/# ##### #/#    .  #/#########", 28, 15],
  ["#########/# #. 4 P#/#.# # ###/#      o#/### ### #/#.  1   #/#########", 25, 16],
  ["#########/# #4  3 #/# ### # #/#       #/### ###2#/# #  .1P#/# #.# # #/#  .    #/#########", 18, 6],
])("%s has the rules' par of %i, by one line", (text, par, withoutGhosts) => {
  expect(solveRows(text.split("/"))).toMatchObject({ par, lines: 1 });
  expect(parWithoutGhosts(text.split("/"))).toBe(withoutGhosts);
});

test("the solver agrees with a slow one on 1,000 random puzzles", { timeout: 120_000 }, () => {
  const random = Random.seeded(1, "maze");
  const pars = Array.from({ length: 1000 }, () => {
    const cast = random.pick(["1.", "2..", "4..", "3.", "13.", "11.", "24.", "1o..", "13o.", "1234."]);
    const { rows } = randomMazeCase(random, 3 + random.below(3), 3 + random.below(2), cast);
    const { par = null, lines = 0 } = solveRows(rows);
    expect({ rows, par, lines }).toEqual({ rows, ...slowSolve(rows) });
    return par;
  });
  expect(pars.filter((par) => par === null).length).toBeGreaterThan(50);
  expect(pars.filter((par) => par > 6).length).toBeGreaterThan(50);
});

test.each(CAMPAIGN)("$name has par $par, and the expert makes it", ({ rows, par }) => {
  expect(slowSolve(rows).par).toBe(par);
  expect(runBot("outwit", "expert", { maze: buildMaze(rows) })).toMatchObject({ ended: "won", score: -par });
});

test("past each chapter's first, every puzzle needs a trick and has walls of its own", () => {
  const later = CHAPTERS.flatMap(({ puzzles }) => puzzles.slice(1));
  for (const { rows, par } of later)
    expect([par - parWithoutGhosts(rows) >= 4, slowSolve(rows).lines <= 2]).toEqual([true, true]);
  expect(new Set(later.map(({ rows }) => rows.join().replace(/[^#,]/g, " "))).size).toBe(later.length);
  expect(new Set(CAMPAIGN.map(({ name }) => name)).size).toBe(48);
});

test("a pellet scares for its own turn and the next five", () => {
  const game = createGame("outwit", { maze: buildMaze(["#######", "#Po.#1#", "#######"]) });
  const modes = ["right", ...Array(5).fill("stop")].map((move) => game.step(move) && game.observe().ghosts[0].mode);
  expect(modes).toEqual([...Array(5).fill("frightened"), "chase"]);
});

test("a hint gives the idea and the move, or the last turn that could still be won", () => {
  const maze = buildMaze(CAMPAIGN[0].rows);
  expect(hintAfter(maze, [])).toMatchObject({
    idea: expect.stringContaining("round a block"),
    spot: { x: 5, y: 1 },
    move: "left",
  });
  // The third step leads into a dead end, with Blinky right behind.
  expect(hintAfter(maze, ["left", "left", "left"])).toEqual({ idea: "It can no longer be won from here.", backTo: 2 });
});

test("a search stops at its limit", () => {
  expect(solveRows(CAMPAIGN[7].rows, 20)).toMatchObject({ solvable: null });
});

test("a date gives the same puzzle in every release", async () => {
  const days = Array.from(
    { length: 31 },
    (_, day) => `${20270101 + day} ${generatePuzzle(20270101 + day, "normal").rows.join("/")}\n`,
  );
  await expect(days.join("")).toMatchFileSnapshot("../fixtures/daily-puzzles-1.txt");
});
