import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { strToU8, zipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { BIN } from "../../support/cli.ts";
import { classroom, endingOf, pythonRaider, raider } from "../../support/entries.ts";

const banks = (dots, code) => ({ dots, code });
const failsAt = (fails, code) => ({ fails, code });
const unloadable = (code) => failsAt(-1, code);
/** These draw on chance, so their games can only be compared from run to run. */
const gambles = (code) => ({ code, gambles: true });

const ENTRIES = {
  "ada/bot.mjs": banks(2, raider(2)),
  "=cmd.mjs": banks(1, raider(1)),
  "<b>ob.py": banks(2, pythonRaider(2)),
  "di.zip": banks(1, zipSync({ "work/bot.py": strToU8(pythonRaider(1)) })),
  "floods.mjs": banks(1, raider(1, 'console.log("x".repeat(50_000));')),
  "dice.mjs": gambles(raider("dots", "globalThis.dots ??= Math.floor(Math.random() * 3);")),
  "coin.py": gambles(pythonRaider("self.dots", "self.dots = getattr(self, 'dots', random.randrange(3))")),
  "throws.mjs": failsAt(2, raider(2, 'if (seen.tick >= 2) throw new Error("lost");')),
  "raises.py": failsAt(4, pythonRaider(2, "if seen.tick >= 4: 1 / 0")),
  "exits.mjs": failsAt(6, raider(2, "if (seen.tick >= 6) process.exit(3);")),
  "dies.py": failsAt(8, pythonRaider(2, "if seen.tick >= 8: os._exit(0)")),
  "illegal.mjs": failsAt(10, raider(2, 'if (seen.tick >= 10) return "sideways";')),
  "rejects.mjs": failsAt(14, raider(2, "if (seen.tick >= 14) return Promise.reject(7);")),
  "garbles.mjs": failsAt(
    16,
    `import fs from "node:fs";\n${raider(2, 'if (seen.tick >= 16) fs.writeSync(1, "?\\n");')}`,
  ),
  // Only as red and 2 behind, since each hang is waited out.
  "sulks.mjs": gambles(raider(0, "while (seen.seat === 0 && seen.score === -2);")),
  "hangs.mjs": unloadable(raider(2, "for (;;);")),
  "gushes.py": unloadable(pythonRaider(2, 'while True: print("x" * 1000)')),
  "syntax.js": unloadable("export default ("),
  "types.ts": unloadable("export default function (: number) {}"),
  "indent.py": unloadable("def create_bot(context):\nreturn 1"),
  "empty.py": unloadable(""),
  "no-export.mjs": unloadable("export const bot = 1;"),
  "imports.py": unloadable("import no_such_module"),
  "quits.py": unloadable("raise SystemExit"),
  "leaves.mjs": unloadable("process.exit();"),
  "needs.mjs": unloadable('import "./missing.mjs";'),
  "panics.mjs": unloadable('throw "up";'),
  "binary.py": unloadable(Uint8Array.of(0xff, 0, 0xfe)),
  "cut-off.zip": unloadable("PK"),
  "twice.zip": unloadable(zipSync({ "bot.py": strToU8(""), "bot.mjs": strToU8("") })),
};
const GAMES = 30 * 29;

/** A smaller class, for the tests that hold the same tournament several times. */
const FEW = ["ada/bot.mjs", "=cmd.mjs", "dice.mjs", "coin.py", "throws.mjs", "exits.mjs", "syntax.js"];
const GAMES_OF_FEW = 7 * 6;

function tournamentOf(files) {
  const { at, read, command } = classroom(
    Object.fromEntries(files.map((file) => [`class/${file}`, ENTRIES[file].code])),
  );
  const words = (out, ...flags) => [BIN, ...command(out), "--move-time", "2", "--json", ...flags];
  const hold = async (out, ...flags) =>
    JSON.parse((await promisify(execFile)(process.execPath, words(out, ...flags))).stdout);
  const reports = (out) =>
    ["/index.html", "-private/standings.json", "-private/games.csv"].map((file) => read(out + file));
  return { at, read, words, hold, reports };
}

const { at, words, hold, reports } = tournamentOf(FEW);
beforeAll(() => hold("one"), 1_200_000);

test("every game of 30 entries ends as the rules say", async () => {
  const everyone = tournamentOf(Object.keys(ENTRIES));
  await everyone.hold("all", "--jobs", "2");
  const byName = Object.fromEntries(Object.entries(ENTRIES).map(([file, entry]) => [file.split(/[./]/)[0], entry]));
  const rows = everyone.read("all-private/games.csv").trim().split("\r\n").slice(1);
  expect(rows).toHaveLength(2 * GAMES);
  for (const row of rows) {
    const [name, opponent, , , , ended, , , error] = row.replaceAll("'=", "=").split(",");
    if (byName[name].gambles || byName[opponent].gambles) continue;
    expect(error ? "forfeit" : ended, row).toBe(endingOf(byName[name], byName[opponent]));
  }
  expect(rows.filter((row) => /^sulks,ada,0,.*time limit/.test(row))).toHaveLength(1);
});

test("two jobs give the same", async () => {
  await hold("two", "--jobs", "2");
  expect(reports("two")).toEqual(reports("one"));
});

test("three shards at once give the same", async () => {
  const shards = await Promise.all([1, 2, 3].map((number) => hold("shards", "--shard", `${number}/3`)));
  expect(shards.map(({ gamesPlayed }) => gamesPlayed)).toEqual([14, 14, 14]);
  expect(reports("shards")).toEqual(reports("one"));
});

test("a run that is killed, then interrupted, then finished gives the same", async () => {
  const saved = () =>
    existsSync(at("killed-private/results"))
      ? readdirSync(at("killed-private/results")).filter((name) => /json$/.test(name)).length
      : 0;
  for (const [signal, games] of Object.entries({ SIGKILL: 8, SIGINT: 18 })) {
    const child = spawn(process.execPath, words("killed", "--jobs", "2"), { stdio: "ignore" });
    while (saved() < games) await sleep(50);
    child.kill(signal as NodeJS.Signals);
    await once(child, "exit");
  }
  const missing = GAMES_OF_FEW - saved();
  expect(missing).toBeGreaterThan(0);
  expect((await hold("killed", "--jobs", "2")).gamesPlayed).toBe(missing);
  expect(reports("killed")).toEqual(reports("one"));
});
