/** Tests the team game Capture and its built-in bots, such as `expert` and `greedy`, over many whole games. */
import { expect, test } from "vitest";
import { expert, greedy } from "../../../src/bots/capture.ts";
import { playGame } from "../../../src/bots/play.ts";
import { checkSetup } from "../../../src/core/setup.ts";
import { capture } from "../../../src/games/capture/index.ts";
import { CAPTURE_LARGE_MAZE, CAPTURE_MAZE, CAPTURE_SMALL_MAZE } from "../../../src/maze/built-in/capture.ts";
import { generateTeamMaze } from "../../../src/maze/generate/teams.ts";
import { longestLull, mirrors, watch, winsOverGreedy } from "../../bots/capture-play.ts";
import { teamFaults } from "../../maze/team-faults.ts";
import { compareBeliefs } from "./oracle.ts";
import { ALLEY, eagerPlay, setupOn } from "./play.ts";

const MAZES = [CAPTURE_MAZE, CAPTURE_SMALL_MAZE, CAPTURE_LARGE_MAZE];
const seedsTo = (last) => Array.from({ length: last }, (_, k) => k + 1);

test.each(MAZES)("the expert beats greedy on $title", (maze) => {
  expect(winsOverGreedy(maze, 20)).toBeGreaterThanOrEqual(18);
});

test.each(MAZES)("the expert does not stall on $title, against shadows or against itself", (maze) => {
  for (const seed of seedsTo(2)) {
    expect(watch([expert, mirrors], { maze, seed }).at(-1).status).toBe("won");
    const snapshots = watch([expert, expert], { maze, seed });
    expect(Math.min(longestLull(snapshots, 0), longestLull(snapshots, 1))).toBeLessThan(150);
  }
});

test("the expert plays the largest maze", () => {
  const setup = checkSetup(capture, { maze: generateTeamMaze(1, { width: 256, height: 256 }) });
  expect(playGame(capture, setup, expert, 40).ended).toBe("cut-short");
});

test("between two greedy teams, neither side is favored", () => {
  const leads = seedsTo(300).map((seed) => watch([greedy, greedy], { seed }).at(-1).score);
  // Wins less losses has a standard deviation of 17.
  expect(Math.abs(leads.reduce((sum, lead) => sum + Math.sign(lead), 0))).toBeLessThan(50);
});

test.each(seedsTo(16))("beliefs are those of every possible world in game %i", (seed) => {
  const setup = setupOn(ALLEY, { length: 400 }, 100 + seed);
  expect(compareBeliefs(capture.start(setup), seed % 2, eagerPlay(setup, seed > 8)).gap).toBeLessThan(1e-9);
});

test("the generator makes a fair and whole maze of every width and every height", () => {
  const sizes = [
    ...seedsTo(122).map((k) => ({ width: 12 + 2 * k, height: 9 + (k % 23) })),
    ...seedsTo(248).map((k) => ({ width: 14 + 2 * (k % 13), height: 8 + k })),
  ];
  expect(sizes.filter((size, seed) => teamFaults(generateTeamMaze(seed, size)).length > 0)).toEqual([]);
});
