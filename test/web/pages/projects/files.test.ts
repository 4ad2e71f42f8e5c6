import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readClass } from "../../../../src/course/submissions/class.ts";
import { readCode } from "../../../../src/course/submissions/code.ts";
import { fileEntryOf } from "../../../../src/course/submissions/entries.ts";
import { projectFile } from "../../../../src/course/submissions/wanted.ts";
import { readGiven } from "../../../../src/web/pages/projects/files/read-given.ts";
import { codeHashOf, encodeFiles, helperPathFrom } from "../../../../src/web/pages/projects/files/student-files.ts";

const given = (name, content) => ({ path: name, entry: fileEntryOf(name, Buffer.from(content)) });
const zipped = (name, texts) => given(name, zipSync(encodeFiles(texts)));
const read = (...files) => readGiven(files, "search", ({ text }) => text.includes("depth_first"));
const sorted = async (...files) => (await read(...files)).map(({ path, isMain }) => (isMain ? `main ${path}` : path));

describe("opening files", () => {
  test("the main file is known by its name, or else by what it defines", async () => {
    expect(await sorted(given("Search (1).PY", ""), given("old.py", "depth_first"))).toEqual([
      "main Search (1).py",
      "old.py",
    ]);
    expect(await sorted(given("mine.py", "depth_first"), given("util.py", ""))).toEqual(["main mine.py", "util.py"]);
    expect(await sorted(given("a_star_search.py", ""))).toEqual(["a_star_search.py"]);
  });

  test("a zipped folder gives its code, without debug scripts and litter", async () => {
    const paths = ["search.py", "lib/heap.py", "debug/a-star.py", "handout.md", ".venv/x.py", "__pycache__/y.py"];
    const texts = Object.fromEntries([...paths.map((path) => [`week 1/${path}`, ""]), ["__MACOSX/._search.py", ""]]);
    expect(await sorted(zipped("work.zip", texts))).toEqual(["lib/heap.py", "main search.py"]);
  });

  test.each([
    ["CRLF and a byte order mark", Buffer.from("\uFEFF# Zoë\r\nx = 1\r\n")],
    ["UTF-16", Buffer.from("\uFEFF# Zoë\r\nx = 1\r\n", "utf16le")],
  ])("a file with %s reads as a clean one", async (_, bytes) => {
    expect((await read(given("search.py", bytes)))[0].text).toBe("# Zoë\nx = 1\n");
  });

  test.each([
    [given("report.pdf", ""), "report.pdf is not a .py or .mjs file."],
    [given("search.zip", "PK cut"), "damaged"],
    [zipped("class.zip", { "ada/search.py": "", "bo/search.py": "" }), "ada/search.py or bo/search.py"],
    [zipped("canvas.zip", { "ada_1_2_search.py": "depth_first", "bo_3_4_search.py": "depth_first" }), "not clear"],
    [given("search.py", "#".repeat(2 ** 20 + 1)), "the limit is 1 MB"],
  ])("bad input is refused by its cause (%#)", async (file, words) => {
    await expect(read(file)).rejects.toThrow(words);
  });
});

test("the zip that is handed in is one student's work to the teacher, alone or from Canvas", async () => {
  const texts = { "search.py": "import util", "util.py": "x = 1", "lib/heap.py": "" };
  const own = zipSync(encodeFiles(texts));
  for (const file of [given("search.zip", own), given("class.zip", zipSync({ "ada_101_7_search.zip": own }))]) {
    const { submissions } = await readClass([file], projectFile("search"));
    expect(submissions).toHaveLength(1);
    const { code } = await readCode(submissions[0], projectFile("search"));
    expect([code.main, Object.keys(code.files).sort()]).toEqual(["search.py", Object.keys(texts).sort()]);
  }
});

test("a typed name becomes a path that the language can import, or is refused", () => {
  expect(helperPathFrom(" heap ", "python", [])).toBe("heap.py");
  expect(helperPathFrom("lib/my-heap.JS", "js", [])).toBe("lib/my-heap.js");
  for (const typed of [
    "",
    ".py",
    "my heap",
    "my-heap",
    "2nd",
    "../up",
    "heap.mjs",
    "debug/x",
    "Search",
    "x".repeat(61),
  ]) {
    expect(() => helperPathFrom(typed, "python", ["search.py"]), typed).toThrow();
  }
});

test("marks go stale when a helper changes or is renamed, and not when the tabs change order", () => {
  const hash = (helpers) => codeHashOf({ language: "js", main: "m.mjs", texts: { "m.mjs": "m", ...helpers } });
  expect(new Set([{}, { a: "1" }, { a: "2" }, { b: "1" }].map(hash)).size).toBe(4);
  expect(hash({ a: "1", b: "2" })).toBe(hash({ b: "2", a: "1" }));
});
