import { describe, expect, it } from "vitest";
import { expert, greedy } from "../../src/bots/hunt.ts";
import { playGame } from "../../src/bots/play.ts";
import { random } from "../../src/bots/random.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { hunt } from "../../src/games/hunt/index.ts";
import { ghostlight } from "../support/cli.ts";

const GAMES = 20;
const wins = (bot) =>
  Array.from({ length: GAMES }, (_, seed) => playGame(hunt, checkSetup(hunt, { seed }), bot)).filter(
    ({ ended }) => ended === "won",
  ).length;

describe("Hunt's bots", () => {
  it("win by the readings, and not without them", () => {
    expect(wins(expert)).toBeGreaterThanOrEqual(GAMES - 1);
    expect(wins(greedy)).toBeGreaterThan(GAMES / 2);
    expect(wins(random)).toBe(0);
  });

  it("are traced with the truth, the reading and the belief of each ghost", () => {
    const { stdout } = ghostlight(..."trace hunt --ticks 300 --bot expert --sensors sonar,color".split(" "));
    const lines = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines[0].ghosts[0]).toMatchObject({ busted: false, reading: null });
    const { reading, belief, personality, x, y } = lines[1].ghosts[0];
    expect(Object.keys(reading)).toEqual(["color", "sonar"]);
    expect(["chaser", "ambusher", "shy", "wanderer"]).toContain(personality);
    expect(belief.map((row) => row.length)).toEqual(Array(17).fill(19));
    expect(belief[y][x]).toBeGreaterThan(0);
    expect(lines.at(-1)).toMatchObject({ status: "won", score: 800 - (lines.length - 1) });
  });
});
