/** Tests the points, levels, extra life and bonus fruit of the game Arcade. */
import { describe, expect, test } from "vitest";
import { checkSetup } from "../../../src/core/setup.ts";
import { arcade } from "../../../src/games/arcade/index.ts";
import { dots, walled } from "../chase/play.ts";
import { SPARE_DOTS, start } from "./measure.ts";
import { LEVELS } from "./tables.ts";

/** One row that wraps, so the player laps it with no key pressed. With no pen, fruit appears at the start. */
const lap = (row: string, spare = "") => [row, "", `#${spare}`, ""].map((line) => line.padEnd(row.length, "#"));

test("a level holds 2,600 points", () => {
  const seen = arcade.observe(start().state);
  expect(seen.dots.length * 10 + seen.pellets.length * 50).toBe(2600);
});

test("the last dot starts the next level on that tick, and the game goes on", () => {
  const play = start({ rows: walled("o.P", "", "1 "), level: 21 });
  play.next("level-cleared");
  expect(play.now).toEqual({ ...start({ rows: walled("o.P", "", "1 "), level: 22 }).now, tick: 12, score: 60 });
});

test("a maze with no dots is never cleared", () => {
  expect(start({ rows: walled("  P") }).to(600)).toMatchObject({ level: 1, status: "playing" });
});

test("10,000 points bring one more life, once", () => {
  const play = start({ rows: lap(`${dots(50)}P`) });
  expect(play.until((now) => now.lives !== 3)).toMatchObject({ lives: 4, score: 10_000 });
  expect(play.until((now) => now.score > 21_000).lives).toBe(4);
  expect(play.eventsOf("extra-life")).toHaveLength(1);
});

test.each([0, -1, 1.5, "2", null])("the level cannot be %j", (level) => {
  expect(() => checkSetup(arcade, { options: { level } })).toThrow(/"level": it must be a whole number, 1 or more/);
});

describe("fruit", () => {
  const rows = lap(`${dots(180)}P`, SPARE_DOTS);

  test("appears after 70 and 170 dots, and stays 9 to 10 seconds", () => {
    const stays = Array.from({ length: 30 }, (_, seed) => {
      const play = start({ rows, seed });
      const [shown, gone, again] = [true, false, true].map((there) =>
        play.until((now) => Boolean(now.fruit) === there),
      );
      expect([shown.score, again.score]).toEqual([700, 1700]);
      return gone.tick - shown.tick;
    });
    expect(Math.min(...stays)).toSatisfy((ticks) => ticks >= 540 && ticks < 555);
    expect(Math.max(...stays)).toSatisfy((ticks) => ticks <= 600 && ticks > 585);
  });

  test.each(LEVELS)("pays $fruit on level $level", ({ level, fruit }) => {
    const play = start({ rows, level });
    play.until((now) => now.score === 1800);
    expect(play.scene.fruit?.kind).toBe([100, 300, 500, 700, 1000, 2000, 3000, 5000].indexOf(fruit));
    expect([play.next("fruit").points, play.now.score, play.now.fruit]).toEqual([fruit, 1800 + fruit, null]);
  });

  test("lies below the pen", () => {
    const play = start({ rows: walled(`${dots(80)}P`, "# #-", "# #  ", "# ###", "#    ") });
    expect(play.until((now) => now.fruit).fruit).toEqual({ x: 4, y: 5 });
  });
});
