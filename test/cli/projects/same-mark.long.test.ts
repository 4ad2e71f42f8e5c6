/** A mark depends on the submission, the assignment and the seed, and not on the machine or what else it is doing. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { solution } from "../../course/projects/students.ts";
import { BIN, ghostlight } from "../../support/cli.ts";
import { classroom, hold, raider, records } from "../../support/entries.ts";

const onWindows = process.platform === "win32";
const BREADTH_FIRST = ["--question", "breadth-first", "--seed", "1", "--json"];

function check(files, ...flags) {
  const { at } = classroom(files);
  const flagsAt = flags.map((flag) => (flag in files ? at(flag) : flag));
  return JSON.parse(ghostlight("project", "check", at("."), ...BREADTH_FIRST, ...flagsAt).stdout).questions[0];
}
const above = (lines, file = "search.py") => ({ [file]: `${lines}\n${solution(file)}` });

test.each([
  ["a type hint that names its own class", above("class Node:\n    def __init__(self, parent: Node | None): pass")],
  ["Set.difference", above("new Set([1]).difference(new Set());", "search.mjs")],
  ["__file__", above("import os\nassert os.path.exists(__file__) and __name__ == 'search'")],
  [
    "a real standard output",
    above("import sys\nsys.stdout.reconfigure(encoding='utf-8')\nsys.stdout.buffer.write(b'a')"),
  ],
  ["a helper file", { ...above("from tools.queue import Queue"), "tools/queue.py": "class Queue: pass" }],
  [
    "a helper that is named like a standard module",
    {
      ...above("from copy import Frontier\nfrom bisect import SIDES"),
      "copy.py": "class Frontier: pass",
      "bisect/__init__.py": "SIDES = 4",
    },
  ],
  [
    "a new standard output",
    above("import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(flush=True)"),
  ],
  ["a breakpoint", above("breakpoint()")],
  [
    "a cached recursion as deep as Python allows",
    above("import functools\ndepth = functools.cache(lambda n: n and 1 + depth(n - 1))\nassert depth(950) == 950"),
  ],
  [
    "a test of whether it is the main program",
    above(
      'import { pathToFileURL } from "node:url";\nif (import.meta.url === pathToFileURL(process.argv[1]).href) process.exit(1);',
      "search.mjs",
    ),
  ],
  [
    "a timer that is left behind",
    above("await new Promise((done) => setTimeout(done, 5));\nsetInterval(() => null.oops, 1);", "search.mjs"),
  ],
  [
    "a coding line",
    {
      "search.py": Buffer.from(`# coding: latin-1\nassert len('é'.encode()) == 2\n${solution("search.py")}`, "latin1"),
    },
  ],
])("a right solution with %s passes", (_, files) => {
  expect(check(files)).toMatchObject({ passed: true });
});

test("endless recursion is named with its line, even when it overflows the interpreter's own stack", () => {
  const source =
    "class Node:\n    def __repr__(self):\n        return f'<{self}>'\ndef breadth_first(problem):\n    print(Node())";
  expect(check({ "search.py": source }).message).toMatch(/^search\.py:3: RecursionError: endless recursion/);
});

test.each([
  [{ "search.mjs": "export async function breadthFirst() {}" }, "breadthFirst returns a promise."],
  [
    { "search.mjs": 'import { Heep } from "./heap.mjs";\nnew Heep();', "heap.mjs": "export class Heap {}" },
    ": Heep is",
  ],
  [{ "search.mjs": 'import "./table.json";', "table.json": "[1,]" }, "table.json is not valid JSON."],
])("a slip in JavaScript is named in the student's own words: %j", (files, words) => {
  expect(check(files).message).toContain(words);
});

test("a missing module gets a sentence, and --package supplies it", () => {
  const wheel = "shapes-1.0-py3-none-any.whl";
  const files = { ...above("import shapes"), [wheel]: zipSync({ "shapes/__init__.py": Buffer.from("SIDES = 4") }) };
  expect(check(files).message).toMatch(/^search\.py:1: .*cannot import shapes.*--package/);
  expect(check(files, "--package", wheel).passed).toBe(true);
});

test.each([
  [
    "games.py",
    "import random\ndef evaluate(position, maze): return position.score + 99 * random.random() + random.Random().random()",
  ],
  ["games.mjs", "export const evaluate = (position) => position.score + 99 * Math.random();"],
])("%s, which draws random numbers, gets the same report every time", (file, source) => {
  const { at } = classroom({ [file]: source });
  const report = () => ghostlight("project", "check", at("."), "--question", "evaluation", "--seed", "1").stdout;
  const first = report();
  expect(first).toMatch(/\d+ of 40/);
  expect(report()).toBe(first);
});

/** Takes about a second of processor time, once. */
const SLOW_START = "let spun = 0;\nfunction spinOnce() { while (spun < 1e8) spun++; }";
const slowSolution = (name) =>
  `// ${name}\n${SLOW_START}\n${solution("search.mjs").replace("export const breadthFirst", "const quick")}
  export const breadthFirst = (problem) => (spinOnce(), quick(problem));`;
const slowClass = (count) =>
  classroom(Object.fromEntries(Array.from({ length: count }, (_, n) => [`class/s${n}/search.mjs`, slowSolution(n)])));
const markWords = ({ at }, jobs) => [
  "project",
  "mark",
  "search",
  at("class"),
  "--out",
  at("marks.csv"),
  "--jobs",
  jobs,
  ...BREADTH_FIRST,
];
const scoresIn = (stdout) => JSON.parse(stdout).students.map(({ score }) => score);

test.each([
  [
    "search.py",
    "import shapes\nassert shapes.SIDES == 4",
    (version, sides) => ({
      "libraries/shapes.py": `SIDES = ${sides}`,
      "libraries/shapes.dist-info/METADATA": `Name: shapes\nVersion: ${version}`,
    }),
  ],
  [
    "search.mjs",
    'if (require("shapes").SIDES !== 4) throw new Error("Too old");',
    (version, sides) => ({
      "libraries/shapes/index.js": `exports.SIDES = ${sides};`,
      "libraries/shapes/package.json": JSON.stringify({ name: "shapes", version }),
    }),
  ],
])("with --unconfined, %s is marked again when its library is installed or upgraded", (file, lines, library) => {
  const room = classroom({ [`class/ada/${file}`]: `${lines}\n${solution(file)}` });
  const libraries = room.at("libraries");
  const env = { ...process.env, PYTHONPATH: libraries, NODE_PATH: libraries };
  function markWith(files) {
    for (const [path, content] of Object.entries(files)) room.write(path, content);
    const words = [BIN, ...markWords(room, "1"), "--unconfined"];
    const { stdout, stderr } = spawnSync(process.execPath, words, { env, encoding: "utf8" });
    return { score: scoresIn(stdout)[0], isAnew: stderr.includes("Checked 1 anew") };
  }
  expect(markWith({})).toEqual({ score: 0, isAnew: true });
  expect(markWith(library("1.0.0", 3))).toEqual({ score: 0, isAnew: true });
  expect(markWith(library("2.0.0", 4))).toEqual({ score: 2, isAnew: true });
  expect(markWith({})).toEqual({ score: 2, isAnew: false });
});

describe.skipIf(onWindows)("on a machine that is", () => {
  test("crowded, slow solutions keep their marks", () => {
    const crowd = Array.from({ length: 6 }, () =>
      spawn(process.execPath, ["-e", "for (const end = Date.now() + 6e4; Date.now() < end; );"], { detached: true }),
    );
    const { stdout } = ghostlight(...markWords(slowClass(8), "8"));
    for (const each of crowd) each.kill();
    expect(scoresIn(stdout)).toEqual(Array(8).fill(2));
  });

  /** Stops a command and all that it has started, as a laptop's sleep does, once a guest has run for a while. */
  async function suspended(words, seconds) {
    const child = spawn(process.execPath, [BIN, ...words], { stdio: ["ignore", "pipe", "ignore"] });
    const stdout = text(child.stdout);
    const closed = once(child, "close");
    const familyOf = (pid) => {
      const children = spawnSync("pgrep", ["-P", `${pid}`], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
      return [pid, ...children.flatMap(familyOf)];
    };
    const hasGuest = () => /deno/.test(spawnSync("ps", ["-o", "comm=", "-p", familyOf(child.pid).join()]).stdout);
    while (!hasGuest() && child.exitCode === null) await sleep(20);
    await sleep(600);
    expect(child.exitCode).toBe(null);
    const family = familyOf(child.pid).map(String);
    spawnSync("kill", ["-STOP", ...family]);
    await sleep(1000 * seconds);
    spawnSync("kill", ["-CONT", ...family]);
    await closed;
    return stdout;
  }

  test("asleep for longer than the limit, nobody loses a mark or a game", async () => {
    const contest = classroom({
      "class/slow.mjs": `${SLOW_START}\n${raider(2, "spinOnce();")}`,
      "class/still.mjs": raider(0),
    });
    const [marks, standings] = await Promise.all([
      suspended(markWords(slowClass(2), "2"), 12),
      suspended([...contest.command(), "--json"], 12),
    ]);
    expect(scoresIn(marks)).toEqual([2, 2]);
    expect(records(JSON.parse(standings).standings)).toEqual({ slow: [2, 0, 0, 0], still: [0, 0, 2, 0] });
  });

  test("killing processes, one kill costs nothing, and a second stops the marking with nothing stored", () => {
    const room = classroom({ "class/ada/search.mjs": "" });
    /** The first processes that load the solution are killed. It counts them in a file. */
    function markWithKills(count) {
      const counter = JSON.stringify(room.at(`${count}.txt`));
      const lines = `require("fs").appendFileSync(${counter}, "x");
        if (require("fs").statSync(${counter}).size <= ${count}) process.kill(process.pid, "SIGKILL");`;
      room.write("class/ada/search.mjs", `${lines}\n${solution("search.mjs")}`);
      return ghostlight(...markWords(room, "1"), "--unconfined");
    }
    expect(markWithKills(2)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^ada: The system twice killed/),
    });
    expect(existsSync(room.at("marks.csv"))).toBe(false);
    expect(scoresIn(markWithKills(2).stdout)).toEqual([2]);
    expect(scoresIn(markWithKills(1).stdout)).toEqual([2]);
  });

  test("without room for temporary files, the sandbox plays on, and any other way stops with nothing stored", () => {
    const { at, command } = classroom({ "class/ada.mjs": raider(1), "class/bo.mjs": raider(2) });
    const env = { ...process.env, TMPDIR: at("lanes.lay/no-room") };
    const run = (...words) => spawnSync(process.execPath, [BIN, ...words], { env, encoding: "utf8" });
    expect(run(...command("stopped"), "--unconfined")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^Cannot run/),
    });
    expect(existsSync(at("stopped/index.html"))).toBe(false);
    expect(records(JSON.parse(run(...command(), "--json").stdout).standings)).toEqual({
      bo: [2, 0, 0, 0],
      ada: [0, 0, 2, 0],
    });
  });

  test("left with an old Python, --unconfined says so and marks nobody", () => {
    const old =
      "#!/bin/sh\nexec python3 -c \"import sys, runpy; sys.version_info = (3, 9); sys.version = '3.9.6'; runpy.run_path('$1')\"";
    const { at } = classroom({ python: old, "ada/search.py": solution("search.py") });
    execFileSync("chmod", ["+x", at("python")]);
    const env = { ...process.env, GHOSTLIGHT_PYTHON: at("python") };
    const words = [BIN, "project", "check", at("ada"), "--unconfined"];
    expect(spawnSync(process.execPath, words, { env, encoding: "utf8" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("It is Python 3.9.6"),
    });
  });
});

test("an entry can neither read its rivals nor write the results", () => {
  const { at, write, command } = classroom({ "class/honest.mjs": raider(1) });
  const meddling = `const fs = await (0, eval)('import("node:fs")');
    try { fs.writeFileSync(${JSON.stringify(at("class/written"))}, ""); } catch {}
    let rival = null;
    try { rival = fs.readFileSync(${JSON.stringify(at("class/honest.mjs"))}); } catch {}
    if (rival) throw new Error("read");`;
  write("class/meddler.mjs", `${meddling}\n${raider(0)}`);
  expect(records(hold(...command()).standings)).toEqual({ honest: [2, 0, 0, 0], meddler: [0, 0, 2, 0] });
  expect(readdirSync(at("class"))).toEqual(["honest.mjs", "meddler.mjs"]);
});
