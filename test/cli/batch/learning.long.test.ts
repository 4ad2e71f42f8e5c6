import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ghostlight, scratchFile } from "../../support/cli.ts";

const CORRIDOR = scratchFile("corridor.txt", "######\n# P..#\n######\n");
const command = (source) => `"${process.execPath}" "${scratchFile("program.mjs", source)}"`;
const bot = (body) => scratchFile("bot.mjs", `export default (context) => ({ act: (seen) => { ${body} } });`);
const report = (...args) => JSON.parse(ghostlight("run", ...args, "--json").stdout);

describe("a program", () => {
  const TALK = `
    import { createInterface } from "node:readline";
    const lines = createInterface(process.stdin)[Symbol.asyncIterator]();
    const hear = async () => JSON.parse((await lines.next()).value ?? "null");
    const say = (data) => console.log(JSON.stringify(data));`;

  test("that opts into version 2 stays alive, searches the model and hears each end", () => {
    const program = command(`${TALK}
      console.error("offered", (await hear()).start.protocols.join());
      say({ protocol: 2 });
      for (let message; (message = await hear()); ) {
        if (message.type !== "act") {
          console.error(message.type, message.training ?? message.observation.score);
          say({});
          continue;
        }
        say({ request: "expand", model: message.model, path: ["up"] });
        if ((await hear()).error.code !== "illegal-action") process.exit(1);
        say({ request: "expand", model: message.model, depth: 1 });
        const { tree } = await hear();
        const scores = tree[8].map((successor) => successor[2]);
        say(tree[6][scores.indexOf(Math.max(...scores))]);
      }`);
    const { stderr, stdout } = ghostlight(
      "run",
      "classroom",
      "--maze",
      CORRIDOR,
      "--bot-command",
      program,
      "--train",
      "1",
      "--json",
    );
    // Two dots, two turns and the win: 20 - 2 + 500.
    expect(stderr).toBe("offered 1,2\nstart true\nend 518\nstart false\nend 518\n");
    expect(JSON.parse(stdout).results).toEqual([{ seed: 1, ended: "won", score: 518, ticks: 2 }]);
  });

  test("of version 1 that has to be killed is warned about once", () => {
    const program = command(`${TALK} setInterval(() => {}, 1000); while (await hear()) say("right");`);
    const { status, stderr } = ghostlight(
      "run",
      "classroom",
      "--maze",
      CORRIDOR,
      "--bot-command",
      program,
      "--games",
      "2",
    );
    expect([status, stderr.match(/so it was killed/g)?.length]).toEqual([0, 1]);
  });
});

test("stats reach the JSON and the CSV as means, and every note reaches the trace and the replay", () => {
  const shows = bot(`return { action: "right", values: { right: 1 }, stats: { "=nodes": 10 * seen.tick },
    paint: { tiles: [{ x: 3, y: 1, value: 2, color: "url(x)" }, "junk"] } };`);
  const game = ["classroom", "--maze", CORRIDOR, "--bot", shows];
  const replay = scratchFile("game.json", "");
  expect(report(...game, "--save-replay", replay).results[0].stats).toEqual({ "=nodes": 5 });
  const [head, row] = ghostlight("run", ...game, "--csv")
    .stdout.trim()
    .split(/\r?\n/);
  expect([head.split(",").length, head.includes(",="), row.split(",").at(-1)]).toEqual([7, false, "5"]);

  const notes = { values: { right: 1 }, stats: { "=nodes": 10 }, paint: { tiles: [{ x: 3, y: 1, value: 2 }] } };
  expect(JSON.parse(readFileSync(replay, "utf8")).notes.byTick[1]).toEqual([1, notes]);
  expect(ghostlight("replay", replay).status).toBe(0);
  const lines = ghostlight("trace", ...game, "--ticks", "2")
    .stdout.trim()
    .split("\n");
  expect(JSON.parse(lines[2]).bot).toMatchObject(notes);
});

describe("--beliefs hidden", () => {
  test.each(["hunt", "ghost-buster"])("leaves no chances in an observation of %s", (game) => {
    const tells = bot(
      "return { action: seen.legal[0], stats: { told: +/belief|chances|personalities/.test(JSON.stringify(seen)) } };",
    );
    const told = (...flags) => report(game, "--bot", tells, "--max-ticks", "3", ...flags).meanStats.told;
    expect([told(), told("--beliefs", "hidden")]).toEqual([1, 0]);
  });

  test("scores a belief by the share of its chance that is in the wrong place", () => {
    const certain = bot(`const beliefs = Array.from({ length: 8 }, () => Array(13).fill(0)); beliefs[0][0] = 5;
      return { action: seen.legal[0], beliefs };`);
    const { meanStats } = report("ghost-buster", "--bot", certain, "--max-ticks", "1", "--beliefs", "hidden");
    expect(meanStats.beliefError).toBeCloseTo(103 / 104, 12);
  });

  test("is refused where nothing is hidden", () => {
    expect(ghostlight("run", "classroom", "--beliefs", "hidden").status).toBe(2);
  });
});
