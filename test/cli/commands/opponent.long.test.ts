import { expect, test } from "vitest";
import { ghostlight } from "../../support/cli.ts";
import { classroom, raider } from "../../support/entries.ts";

const { at } = classroom({
  "one.mjs": raider(1),
  "red-only.mjs": raider(2, 'if (seen.seat % 2) return "stop";'),
  "throws.mjs": raider(1, 'throw new Error("lost");'),
  "typo.mjs": "export default (",
});
const run = (bot, opponent, ...flags) =>
  ghostlight(
    ...["run", "capture", "--maze", at("lanes.lay"), "--length", "40", "--games", "2"],
    ...["--bot", at(bot), "--opponent", at(opponent), ...flags],
  );

test("the bot is red on odd seeds, and its score is its lead", () => {
  expect(JSON.parse(run("red-only.mjs", "one.mjs", "--json").stdout).results).toMatchObject([
    { seed: 1, ended: "won", score: 1 },
    { seed: 2, ended: "lost", score: -1 },
  ]);
});

test("the table shows draws", () => {
  expect(run("one.mjs", "one.mjs").stdout).toMatch(/Won +Drawn +Lost.*\n\S+ +0 +2 +0 /);
});

test("an opponent's failure is not the bot's", () => {
  const { status, stdout, stderr } = run("one.mjs", "throws.mjs", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ wins: 2, botErrors: 0, opponentErrors: 2 });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^The opponent forfeits\. .*throws\.mjs:4/)]);
  expect(run("one.mjs", "typo.mjs")).toMatchObject({ status: 2, stderr: expect.stringContaining("(the opponent)") });
});

test("a game for one player has no opponent", () => {
  expect(ghostlight("run", "classroom", "--opponent", "greedy").status).toBe(2);
});
