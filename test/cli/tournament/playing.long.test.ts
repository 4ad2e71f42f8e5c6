import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { readTournamentRules } from "../../../dist/lib/cli/tournament/rules.js";
import { Random } from "../../../src/core/random.ts";
import { replayFromParam } from "../../../src/links/replay.ts";
import { ghostlight } from "../../support/cli.ts";
import { classroom, expectedRecords, hold, pythonRaider, raider, records } from "../../support/entries.ts";

const hasPython = spawnSync("python3", ["--version"]).status === 0;
const onWindows = process.platform === "win32";

const fileIn =
  (folder) =>
  ({ at, read }, start) =>
    read(`${folder}/${readdirSync(at(folder)).find((name) => name.startsWith(start))}`);
const pageOf = fileIn("out/entrants");
const logOf = fileIn("out-private/logs");
const named = (team, code) => `export const teamName = "${team}";\n${code}`;

describe.skipIf(onWindows)("a round robin", () => {
  const folder = classroom({
    "class/=cmd.mjs": named("=sum", raider(2)),
    "class/<b>ob.mjs": named("<b>old", raider(1, 'if (seen.tick < 2) console.log("<script>\\x1b[2J");')),
    "class/tardy.mjs": named("Owls", raider(2, 'if (seen.tick >= 36) throw new Error("<i>oops");')),
    "class/mistyper.mjs": "export default (",
  });
  let held = null;
  beforeAll(() => {
    held = hold(...folder.command(), "--jobs", "2");
  }, 120_000);

  test("has the standings that the rules give", () => {
    const teams = { "=cmd": { dots: 2 }, "<b>ob": { dots: 1 }, tardy: { fails: 36 }, mistyper: { fails: -1 } };
    expect(held).toMatchObject({ game: "capture", gamesPlayed: 12 });
    expect(records(held.standings)).toEqual(expectedRecords(teams));
    expect(held.standings.map(({ rank, name }) => rank + name)).toEqual(["1=cmd", "2<b>ob", "3tardy", "4mistyper"]);
    // Wilson's interval for 3 of 3 starts at 3 / (3 + 1.96²).
    expect(held.standings[0].interval).toEqual([expect.closeTo(0.4385, 3), 1]);
    expect(held.standings[0].rankRange).toEqual([1, 4]);
  });

  test("links each game to its replay, on one seed from both sides", () => {
    const links = [...pageOf(folder, "sum").matchAll(/replay=([^&]+)/g)];
    const replays = links.map(([, link]) => replayFromParam(link));
    expect(replays).toHaveLength(4);
    expect(replays.slice(0, 2).map(({ result }) => result.score)).toEqual([1, -1]);
    expect(new Set(replays.map(({ seed }) => seed)).size).toBe(1);
  });

  test("publishes teams, and no student's name, file, error or log", () => {
    expect(held.standings.map(({ team }) => team)).toEqual([
      "=sum",
      "<b>old",
      "Owls",
      expect.stringMatching(/^\w+ \w+$/),
    ]);
    const published = [...folder.textsIn("out"), ...readdirSync(folder.at("out/entrants"))];
    expect(published.filter((text) => /=cmd|(b-|b>|62;)ob\b|tardy|mistyper|\boops|\[2J/.test(text))).toEqual([]);
    expect(folder.read("out-private/standings.csv")).toMatch(/^3,tardy,.*,Owls,/m);
    expect(logOf(folder, "tardy")).toMatch(/tardy\.mjs:5: Tick 3[67]: The bot threw Error: <i>oops/);
  });

  test("names a forfeit on its page and in its replay's link", () => {
    expect(pageOf(folder, "Owls")).toMatch(/Tick 3[67]: The bot failed with an error/);
    expect(pageOf(folder, "Owls")).toMatch(/red=Owls&#38;forfeit=red-threw/);
    expect(pageOf(folder, "Owls")).toMatch(/blue=Owls&#38;forfeit=blue-threw/);
  });

  test("keeps names and logs as text", () => {
    for (const page of [folder.read("out/index.html"), pageOf(folder, "Owls")]) expect(page).not.toContain("<b>old");
    expect(logOf(folder, "b-ob")).toContain("<script>\uFFFD[2J");
    expect(logOf(folder, "tardy")).not.toContain("<script>");
    for (const file of ["out/standings.csv", "out/games.csv", "out-private/standings.csv", "out-private/games.csv"]) {
      expect(folder.read(file)).toMatch(/'=(cmd|sum)/);
      expect(folder.read(file)).not.toMatch(/(^|,)=(cmd|sum)/m);
    }
  });

  test("shows real names when asked, and plays nothing for it", () => {
    expect(hold(...folder.command(), "--real-names").gamesPlayed).toBe(0);
    expect(pageOf(folder, "tardy")).toContain("=cmd");
    expect(folder.textsIn("out").filter((text) => /\boops/.test(text))).toEqual([]);
  });
});

test("with --staff, entries play only the staff, and each failure is its own entry's", () => {
  const request = '{"request":"play","model":1,"action":{"toString":1}}\\n';
  const folder = classroom({
    "class/even.MJS": raider(1),
    "class/exits.mjs": raider(2, "process.exit(3);"),
    "class/illegal.mjs": raider(2, 'return "sideways";'),
    "class/odd.mjs": `import { writeSync } from "node:fs";\n${raider(2, `writeSync(1, '${request}'); for (;;);`)}`,
    "class/teacher.mjs": raider(1),
  });
  const { standings, staff } = hold(...folder.command(), "--staff", folder.at("class/teacher.mjs"), "--jobs", "2");
  const forfeits = [0, 0, 2, 2];
  expect(records(standings)).toEqual({ even: [0, 2, 0, 0], exits: forfeits, illegal: forfeits, odd: forfeits });
  expect(records(staff)).toEqual({ teacher: [6, 2, 0, 0] });
});

test("a slow load does not count against the time for a move", () => {
  const slow = `await new Promise((done) => setTimeout(done, 1300));\n${raider(1)}`;
  const { at } = classroom({ "slow.mjs": slow });
  const flags = ["--maze", at("lanes.lay"), "--length", "40", "--move-time", "1"];
  expect(hold("run", "capture", "--opponent", at("slow.mjs"), ...flags).opponentErrors).toBe(0);
});

test("a game for one player is a leaderboard on common seeds", () => {
  const right = 'export default () => ({ act: () => "right" });';
  const { at, read } = classroom({
    "class/right.mjs": right,
    "class/still.mjs": right.replace("right", "stop"),
    "row.lay": "%%%%%\n%P..%\n%%%%%\n",
  });
  const flags = ["--game", "classroom", "--maze", at("row.lay"), "--games", "2", "--max-ticks", "5"];
  // A dot is 10, a win 500 and a move -1.
  expect(hold("tournament", at("class"), "--out", at("out"), ...flags).standings).toMatchObject([
    { rank: 1, name: "right", wins: 2, meanScore: 518 },
    { rank: 2, name: "still", wins: 0, meanScore: -5 },
  ]);
  expect(new Set(read("out/games.csv").match(/\d{10,}/g)).size).toBe(2);
});

test("in Ghost Buster a bot that loses at once ranks below the expert, with none of its credit", () => {
  const rash = "export default () => ({ act: ({ tick }) => 'bust ' + tick + ' 0' });";
  const { at } = classroom({ "class/rash.mjs": rash });
  const flags = ["--game", "ghost-buster", "--games", "3", "--seed", "1"];
  expect(hold("tournament", at("class"), "expert", "--out", at("out"), ...flags).standings).toMatchObject([
    { name: "expert", rank: 1 },
    { name: "rash", rank: 2, losses: 3, errors: 0, meanScore: 0 },
  ]);
});

test("the default limit of ticks follows --length", async () => {
  const { matches } = await readTournamentRules({ game: "capture", length: 12_000 });
  expect(matches[0].maxTicks).toBe(12_000);
});

test("in Outwit a quick loss does not beat a slow win", () => {
  const { at } = classroom({ "class/gives-up.mjs": "" });
  const flags = ["--game", "outwit", "--games", "1", "--max-ticks", "99"];
  expect(hold("tournament", at("class"), "expert", "--out", at("out"), ...flags).standings).toMatchObject([
    { name: "expert", wins: 1 },
    { name: "gives-up", meanScore: -99 },
  ]);
});

test.skipIf(!hasPython)("an entry is given no seed, no stream of the game's and no hidden tile", () => {
  const told = "JSON.stringify([context, process.argv, process.env, process.cwd(), seen, model.observe()])";
  const folder = classroom({
    "class/js.mjs": `export default (context) => ({ act(seen, model) {
      if (seen.tick < 2) console.log(${told});
      return "stop";
    } });`,
    "class/py.py": `${pythonRaider(0, "if seen.tick < 2: print(seen, sys.argv, os.environ)")}
def create_bot(context):
    print("stream", context.random_seed, context)
    return Bot()`,
  });
  process.env.TEACHERS_TOKEN = "not-for-students";
  hold(...folder.command(), "--seed", "987654321", "--jobs", "2");
  const seed = Number(/\d{10,}/.exec(folder.read("out/games.csv"))[0]);
  const firstDraws = ["world", "sensors", "bot"].flatMap((stream) =>
    [0, 1].map((team) => Random.seeded(seed, stream, team).below(2 ** 31)),
  );
  const logs = ["js", "py"].map((name) => logOf(folder, name).replace(/^\W*== .*/gm, ""));
  expect(logs[1]).toMatch(/stream \d+/);
  for (const secret of [seed, 987654321, ...firstDraws, "not-for-students", folder.at("out")])
    expect(logs.join()).not.toContain(secret);
  const [seen, modeled] = JSON.parse(/^\[.*/m.exec(logs[0])[0]).slice(-2);
  for (const { runners } of [seen, modeled]) expect(runners.map(({ x }) => x)).toEqual([1, null, 1, null]);
});

test.skipIf(onWindows)("entries run under --wrap, and one that cannot start is nobody's forfeit", () => {
  const folder = classroom({ "class/ada.mjs": raider(1, "if (!process.env.WRAPPED) process.exit();") });
  const command = [...folder.command(), "--staff", "random", "--wrap"];
  expect(ghostlight(...command, "no-such-sandbox")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^Cannot run "no-such-sandbox/),
  });
  expect(hold(...command, "env WRAPPED=1").standings).toMatchObject([{ played: 2, errors: 0 }]);
});
