import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { solution } from "../../course/projects/students.ts";
import { ghostlight, scratchFile } from "../../support/cli.ts";

const hasBubblewrap = spawnSync("bwrap", ["--ro-bind", "/", "/", "--unshare-all", "true"]).status === 0;

let folders = 0;
function folderOf(files) {
  const folder = join(dirname(scratchFile("beside", "")), `class-${folders++}`);
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), data);
  }
  return folder;
}
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path, Buffer.from(data)])));
const TWO = ["--question", "depth-first", "--question", "breadth-first", "--seed", "1"];
const checkFiles = (files, ...flags) =>
  JSON.parse(ghostlight("project", "check", folderOf(files), "--json", ...TWO, ...flags).stdout);

test("start never writes over work, and its starter scores 0", () => {
  const folder = folderOf({});
  expect(ghostlight("project", "start", "Search", folder, "--language", "js").status).toBe(0);
  expect(readFileSync(join(folder, "search.md"), "utf8")).toContain("`problem.isGoal(state)`");
  const { status, stdout } = ghostlight("project", "check", folder, "--json");
  expect([status, JSON.parse(stdout).score, JSON.parse(stdout).outOf]).toEqual([1, 0, 20]);
  expect(ghostlight("project", "start", "search", folder, "--language", "js").status).toBe(2);
});

describe.each([
  {
    file: "search.mjs",
    spoil: (line) =>
      `export function depthFirst() {\n  ${line}\n}\n${solution("search.mjs").replace("const depthFirst", "const other")}`,
    lines: {
      "still running": "for (;;);",
      "printed more": 'for (;;) console.log("x".repeat(999));',
      "MB of memory": "for (const all = []; ; ) all.push(new Array(1e5).fill(1));",
      "ended its process": "process.exit(0);",
      ReferenceError: `console.log('{"score":20,"values":[[]]}'); oops;`,
    },
  },
  {
    file: "search.py",
    spoil: (line) =>
      `def depth_first(problem):\n    ${line}\n${solution("search.py").replace("def depth_first", "def other")}`,
    lines: {
      "still running": "while True: pass",
      "printed more": 'while True: print("x" * 999)',
      "MB of memory": "all = [[1] * 10**6 for _ in range(999)]",
      "ended its process": "raise SystemExit(0)",
      NameError: `import os; os.write(1, b'{"score":20}\\n'); oops`,
    },
  },
])("$file", ({ file, spoil, lines }) => {
  test.each(Object.entries(lines))(
    "code that gets '%s' spoils its own question, and is told its line",
    (words, line) => {
      const { score, questions } = checkFiles({ [file]: spoil(line) });
      expect(questions[0].message).toMatch(new RegExp(`^${file}:2: .*${words}`));
      expect(score).toBe(2);
    },
  );

  test("a file that cannot be loaded is told its line", () => {
    expect(checkFiles({ [file]: spoil("a b") }).questions[1].message).toMatch(
      `${file}:2: The file cannot be loaded. SyntaxError`,
    );
  });

  test("is read as people save it", () => {
    const saved = Buffer.from(`\uFEFF${solution(file).replaceAll("\n", "\r\n")}`, "utf16le");
    expect(checkFiles({ [file.toUpperCase()]: saved }).score).toBe(4);
  });
});

test.runIf(hasBubblewrap)("under the bubblewrap line of the docs, code is marked and sees no other file", () => {
  const [, line] = /--wrap "(bwrap[^"]+)"/.exec(readFileSync("docs/sandbox.md", "utf8"));
  const wrap = line
    .replaceAll("\\\n", "")
    .replaceAll("$GHOSTLIGHT", resolve("."))
    .replaceAll("$NODE", process.execPath);
  const secret = scratchFile("secret.txt", "");
  const source = `import { existsSync } from "node:fs"; if (existsSync(${JSON.stringify(secret)})) throw 1;\n${solution("search.mjs")}`;
  expect([
    checkFiles({ "search.mjs": source }, "--unconfined").score,
    checkFiles({ "search.mjs": source }, "--wrap", wrap).score,
  ]).toEqual([0, 4]);

  const { VIRTUAL_ENV, PATH } = process.env;
  if (!existsSync(".venv/bin/python3")) return;
  Object.assign(process.env, { VIRTUAL_ENV: resolve(".venv"), PATH: `${resolve(".venv/bin")}:${PATH}` });
  const { score } = checkFiles({ "search.py": `import numpy\n${solution("search.py")}` }, "--wrap", wrap);
  Object.assign(process.env, { VIRTUAL_ENV: VIRTUAL_ENV ?? "", PATH });
  expect(score).toBe(4);
});

describe("mark", () => {
  const right = solution("search.mjs");
  const half = right.replace("frontier.shift()", "frontier.pop()");
  function mark(folder, ...more) {
    const out = `${folder}.csv`;
    const { status, stderr } = ghostlight(
      "project",
      "mark",
      "search",
      folder,
      "--out",
      out,
      ...TWO,
      "--jobs",
      "2",
      ...more,
    );
    const rows = existsSync(out) ? readFileSync(out, "utf8").trim().split("\r\n").slice(1) : [];
    return { status, stderr, marks: rows.map((row) => row.split(",").slice(0, 2).join()) };
  }

  test.each([
    [
      { "ada/search.mjs": right, "bo/work/search.mjs": half, "cy/notes.txt": "", "index.html": "" },
      ["ada,4", "bo,2", "cy,0"],
    ],
    [
      { "ada.zip": zipOf({ "search.mjs": right }), "bo.zip": "cut off", "cy.zip": zipOf({ "a/search.mjs": half }) },
      ["ada,4", "bo,0", "cy,2"],
    ],
    [
      { "all.zip": zipOf({ "ada_11_901_search.mjs": right, "bo_LATE_12_902_search-1.mjs": half }) },
      ["ada 11,4", "bo 12,2"],
    ],
    [
      { "all.zip": zipOf({ "Ada L_7_assignsubmission_file_/mine.zip": zipOf({ "search.mjs": right }) }) },
      ["Ada L 7,4"],
    ],
  ])("tells the students apart in layout %#", (files, marks) => {
    expect(mark(folderOf(files)).marks).toEqual(marks);
  });

  test("takes several paths, each a class or a student, and keeps namesakes apart", () => {
    const files = {
      "a/ada/search.mjs": right,
      "a/bo/search.mjs": half,
      "ada/src/search.mjs": half,
      "cy/notes.txt": "",
    };
    const folder = folderOf(files);
    const { marks } = mark(join(folder, "a"), join(folder, "ada"), join(folder, "cy"));
    expect(marks.map((row) => row.replace(/ in .*[\\/]/, " in "))).toEqual([
      "ada in a,4",
      "ada in ada,2",
      "bo,2",
      "cy,0",
    ]);
  });

  test("a second run checks only what has changed, and names and printing stay text", () => {
    const folder = folderOf({ "=ada/search.mjs": `${half}\nexport const depth = 1;`, "bo/search.mjs": right });
    expect(mark(folder).stderr).toContain("Checked 2 anew");
    writeFileSync(join(folder, "bo/search.mjs"), 'export function depthFirst() { console.log("<script>"); }');
    expect(mark(folder)).toMatchObject({
      stderr: expect.stringContaining("Checked 1 anew"),
      marks: ["'=ada,2", "bo,0"],
    });
    const page = readdirSync(`${folder}-feedback`).find((name) => name.startsWith("bo"));
    expect(readFileSync(join(`${folder}-feedback`, page), "utf8")).toContain("&#60;script&#62;");
    expect(mark(folder, "--points", "depth-first=7").marks[0]).toBe("'=ada,7");
  });

  test("goes from Canvas's zip to its gradebook, and a late zip joins on the seed that was given", () => {
    const folder = folderOf({
      "class.zip": zipOf({ "leeada_11_901_search.mjs": right }),
      "late.zip": zipOf({ "ngbo_LATE_12_902_search-1.mjs": half }),
    });
    const run = (zip, ...flags) =>
      ghostlight(
        "project",
        "mark",
        "search",
        join(folder, zip),
        "--out",
        join(folder, "marks.csv"),
        ...TWO.slice(0, 4),
        ...flags,
      );
    run("class.zip", "--seed", "7");
    const { stdout } = run(
      "late.zip",
      "--json",
      "--late-penalty",
      "25",
      "--gradebook",
      "test/fixtures/gradebooks/canvas.csv",
    );
    expect(JSON.parse(stdout)).toMatchObject({
      project: "search",
      seed: 7,
      outOf: 4,
      students: [
        { student: "leeada 11", name: "Lee, Ada", id: "11", late: false, score: 4, final: 4, note: "" },
        { student: "ngbo 12", late: true, score: 2, final: 1.5 },
      ],
    });
    expect(readFileSync(join(folder, "marks-gradebook.csv"), "utf8")).toContain("bng,Tuesday,,1.5,");
    const feedback = join(folder, "marks-feedback");
    expect(readFileSync(join(feedback, "index.html"), "utf8")).toContain("Breadth first takes the oldest state");
    const page = readdirSync(feedback).find((name) => name.startsWith("leeada"));
    expect(readFileSync(join(feedback, page), "utf8")).toContain("<svg");
  });

  test("a zip that cannot be read, or an --out that is not ours, stops it before anything is written", () => {
    const files = { "cut.zip": "cut off", "ada/search.mjs": right, "export.csv": "Student,ID,Section\n" };
    const folder = folderOf(files);
    const run = (path, out) => ghostlight("project", "mark", "search", join(folder, path), "--out", join(folder, out));
    expect([run("cut.zip", "marks.csv").status, run("ada", "export.csv").status]).toEqual([2, 2]);
    expect(readdirSync(folder).sort()).toEqual(["ada", "cut.zip", "export.csv"]);
    expect(readFileSync(join(folder, "export.csv"), "utf8")).toBe(files["export.csv"]);
  });

  test.skipIf(process.platform === "win32")(
    "a wrap that cannot run stops the marking, and costs no student a mark",
    () => {
      expect(mark(folderOf({ "ada/search.mjs": right }), "--wrap", "no-such-sandbox")).toMatchObject({
        status: 2,
        marks: [],
      });
    },
  );
});

test.skipIf(process.platform === "win32")("the autograder's zip writes Gradescope's results", () => {
  const out = scratchFile("autograder.zip", "");
  ghostlight("project", "gradescope", "search", "--out", out, ...TWO);
  const source = Object.entries(unzipSync(readFileSync(out))).map(([path, data]) => [`source/${path}`, data]);
  const root = folderOf({
    ...Object.fromEntries(source),
    "submission/search.mjs": solution("search.mjs"),
    "results/old": "",
  });
  symlinkSync(resolve("node_modules"), join(root, "source/node_modules"));
  execFileSync("bash", [join(root, "source/run_autograder")], { env: { ...process.env, AUTOGRADER: root } });
  const results = JSON.parse(readFileSync(join(root, "results/results.json"), "utf8"));
  expect(results).toMatchObject({
    score: 4,
    tests: [{ name: "Depth-first search", score: 2, max_score: 2 }, { status: "passed" }],
  });
});
