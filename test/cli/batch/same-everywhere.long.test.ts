import { expect, test } from "vitest";
import { ghostlight, scratchFile } from "../../support/cli.ts";

test("a JavaScript bot draws the same numbers, and hears the end, against any opponent and in the sandbox", () => {
  const bot = scratchFile(
    "bot.mjs",
    `export default ({ random }) => ({
      act(seen, model) {
        model.successor("stop").successor("stop").clone();
        console.log(random(), Math.random());
        return "stop";
      },
      end: (seen) => console.log("ended at", seen.tick),
    });`,
  );
  const opponent = scratchFile("still.mjs", 'export default () => ({ act: () => "stop" });');
  const printed = (...flags) =>
    ghostlight("run", "capture", "--bot", bot, "--max-ticks", "4", "--seed", "5", ...flags).stderr;
  const beside = printed("--opponent", "random");
  expect(beside).toMatch(/^(0\.\d+ 0\.\d+\n){2}ended at 4\n$/);
  expect(printed("--opponent", opponent)).toBe(beside);
  expect(printed("--opponent", "random", "--confined")).toBe(beside);
});

test("a JavaScript bot that thinks for a while plays on against another file", () => {
  const bot = scratchFile(
    "slow.mjs",
    `export default () => ({
      act() {
        for (const until = Date.now() + 60; Date.now() < until; );
        return "stop";
      },
    });`,
  );
  const { status, stderr } = ghostlight("run", "capture", "--bot", bot, "--opponent", bot, "--max-ticks", "4");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
