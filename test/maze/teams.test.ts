/** Tests the checker, the built-in mazes and the generator for Capture, the game for two teams. */
import { describe, expect, test } from "vitest";
import { buildMaze } from "../../src/maze/build.ts";
import { CAPTURE_LARGE_MAZE, CAPTURE_MAZE, CAPTURE_SMALL_MAZE } from "../../src/maze/built-in/capture.ts";
import { checkTeams } from "../../src/maze/check-teams.ts";
import { generateTeamMaze } from "../../src/maze/generate/teams.ts";
import { teamFaults } from "./team-faults.ts";

describe("checkTeams", () => {
  const walled = (...rows) => buildMaze(["", ...rows, ""].map((row) => `#${row.padEnd(rows[0].length, "#")}#`));

  test.each([
    ["a half turn", ["1.   4", "3   .2"], []],
    ["a mirror", ["1.  .2", "3    4"], []],
    ["three starts", ["1.  .2", "3     "], [["team-starts", "error", []]]],
    ["a start over the line", ["1.  .2", "   3 4"], [["wrong-side", "error", [20]]]],
    ["a start that is walled in", ["1.  #2", "3  4 #"], [["cut-off-start", "error", [14]]]],
    ["a dot with no twin", ["1.  .2", "3 .  4"], [["unfair-sides", "warning", [19, 20]]]],
    ["an odd width", ["1. .2", "3   4"], [["unfair-sides", "warning", []]]],
  ])("on %s", (_, rows, findings) => {
    expect(checkTeams(walled(...rows)).map(({ code, severity, tiles }) => [code, severity, tiles])).toEqual(findings);
  });
});

test.each([CAPTURE_MAZE, CAPTURE_SMALL_MAZE, CAPTURE_LARGE_MAZE])("$title is fair and whole", (maze) => {
  expect(teamFaults(maze)).toEqual([]);
});

describe("the generator", () => {
  test("makes a fair and whole maze of the size asked for", () => {
    const sizes = [
      { width: 256, height: 9 },
      { width: 14, height: 256 },
    ];
    for (let width = 14; width <= 34; width += 2)
      for (let height = 9; height <= 20; height++) sizes.push({ width, height });
    for (const [seed, size] of sizes.entries()) {
      const maze = generateTeamMaze(seed, size);
      expect({ width: maze.width, height: maze.height, faults: teamFaults(maze) }).toEqual({ ...size, faults: [] });
    }
  });

  test("makes the same maze from the same seed, and another from another", () => {
    expect(generateTeamMaze(7).rows).toEqual(generateTeamMaze(7).rows);
    expect(generateTeamMaze(8).rows).not.toEqual(generateTeamMaze(7).rows);
  });

  test.each([
    [15, 9, /even width/],
    [12, 9, /width must be a whole number from 14 to 256/],
    [14, 8, /height must be a whole number from 9 to 256/],
    [258, 9, /width must be/],
  ])("refuses %i × %i", (width, height, message) => {
    expect(() => generateTeamMaze(1, { width, height })).toThrow(message);
  });
});
