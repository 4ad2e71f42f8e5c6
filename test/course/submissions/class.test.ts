import { describe, expect, test } from "vitest";
import { readClass } from "../../../src/course/submissions/class.ts";
import { fileEntryOf } from "../../../src/course/submissions/entries.ts";
import { BOT_FILE } from "../../../src/course/submissions/wanted.ts";
import { givenOf, SEARCH, studentsIn, zipOf } from "./support.ts";

const inZip = (files, wanted) => studentsIn(givenOf({ "class.zip": zipOf(files) }), wanted);
const textsOf = (students) => Object.fromEntries(students.map(({ student, text }) => [student, text]));
const noise = (megabytes) => new Uint8Array(Math.round(megabytes * 2 ** 20)).map((_, at) => (at * at) >> 7);

describe("Canvas", () => {
  test.each(["search-3f2a9c1e-7b1d-4e55-9c3a-0d6f1b2a7e44.py", "search (1)-2.py", "search-1-1.py", "SEARCH.PY"])(
    "%s is search.py",
    async (name) => {
      expect(await inZip({ [`one_101_5001_${name}`]: "A", "one_101_5002_util.py": "" })).toMatchObject([
        { student: "one 101", name: "one", id: "101", late: false, text: "A", note: "", code: { main: "search.py" } },
      ]);
    },
  );

  test("late work is marked, and late", async () => {
    expect(await inZip({ "one_LATE_101_5001_search.py": "A" })).toMatchObject([
      { student: "one 101", late: true, text: "A" },
    ]);
  });

  test("two uploads are one entry, and a helper that was uploaded again keeps its name", async () => {
    const students = await inZip({ "one_101_5001_bot.py": "A", "one_101_5002_util-1.py": "B" }, BOT_FILE);
    expect(students).toHaveLength(1);
    expect(Object.keys(students[0].code.files)).toEqual(expect.arrayContaining(["bot.py", "util.py"]));
  });

  test("typed text and a link get rows that say so", async () => {
    expect(await inZip({ "one_101_text.html": "", "two_LATE_102_link.html": "" })).toMatchObject([
      { id: "101", code: null, note: expect.stringContaining("Handed in: text typed into the site.") },
      { id: "102", code: null, late: true, note: expect.stringContaining("Handed in: a link.") },
    ]);
  });

  test("anonymous students get a row each", async () => {
    const files = {
      "anon_Ab3xZ_5001_search.py": "A",
      "anon_ab3xz_5003_search.py": "C",
      "LATE_anon_q9RtK_5002_mine.py": "B",
    };
    expect(await inZip(files)).toMatchObject([
      { id: "Ab3xZ", text: "A", late: false },
      { id: "ab3xz", text: "C" },
      { id: "q9RtK", text: "B", late: true },
    ]);
  });

  test("of two downloads the later upload counts, in whichever order they are given", async () => {
    const given = givenOf({
      "a.zip": zipOf({ "one_LATE_101_5009_search-1.py": "new" }),
      "b.zip": zipOf({ "one_101_5001_search.py": "old" }),
    });
    for (const order of [given, given.toReversed()]) {
      expect(await studentsIn(order)).toMatchObject([
        { text: "new", late: true, unused: [{ path: "b.zip/one_101_5001_search.py" }] },
      ]);
    }
  });

  test("names that only look like Canvas's merge nobody", async () => {
    expect(Object.values(textsOf(await inZip({ "hw_1_2026_ada.py": "A", "hw_1_2026_bo.py": "B" })))).toEqual([
      "A",
      "B",
    ]);
  });
});

test("Moodle's zip without folders has a row for each, by name and id", async () => {
  const students = await inZip({
    "Name One_11_assignsubmission_file_search.py": "A",
    "Name One_11_assignsubmission_onlinetext_onlinetext.html": "",
    "Name One_13_assignsubmission_file_search.py": "C",
    "Name Two_12_assignsubmission_onlinetext_onlinetext.html": "",
  });
  expect(students.map(({ name, id, text }) => [name, id, text])).toEqual([
    ["Name One", "11", "A"],
    ["Name One", "13", "C"],
    ["Name Two", "12", null],
  ]);
});

test("Blackboard has a row for each, and the last attempt counts", async () => {
  const students = await inZip({
    "Project 1_one_attempt_2026-10-01-10-00-00_search.py": "old",
    "Project 1_one_attempt_2026-10-01-10-00-00.txt": "",
    "Project 1_one_attempt_2026-10-02-09-00-00_search.py": "new",
    "Project 1_one_attempt_2026-10-02-09-00-00.txt": "",
    "Project 1_t_one_attempt_2026-10-01-11-00-00.txt": "Name: Tess One (t_one)\r\nAssignment: Project 1\r\n",
  });
  expect(students.map(({ name, id, text }) => [name, id, text])).toEqual([
    ["Tess One", "t_one", null],
    ["one", "one", "new"],
  ]);
});

describe("the file that counts", () => {
  test("is the exact name nearest the top", async () => {
    const students = await inZip({
      "ada/search.py": "A",
      "ada/test_search.py": "",
      "bo/work/search.py": "B",
      "bo/work/old/search.py": "",
      "bo/env/pyvenv.cfg": "",
      "bo/env/search.py": "",
      "cy/search-2.py": "C",
      "cy/venv/lib/pip/search.py": "",
    });
    expect(textsOf(students)).toEqual({ ada: "A", bo: "B", cy: "C" });
    expect(students[1].note).toBe("work/search.py counts, and not work/old/search.py.");
  });

  test("is the only file of code, with a note", async () => {
    expect(await inZip({ "one_101_5001_mine.py": "A" })).toMatchObject([
      { text: "A", note: "There is no search.py or search.mjs, so mine.py counts." },
    ]);
  });

  test("is not guessed between two", async () => {
    const [ada] = await inZip({ "ada/a.py": "", "ada/b.py": "", "bo/search.py": "" });
    expect(ada).toMatchObject({ code: null, problem: { code: "two-files" } });
  });
});

describe("a large class", () => {
  test("a student's zip of 5 MB is opened", async () => {
    const own = zipOf({ "p/search.py": "A", "p/film.mp4": noise(5) }, { level: 0 });
    expect(await inZip({ "one_101_5001_p.zip": own })).toMatchObject([{ text: "A", note: "" }]);
  });

  test("reports are never read", async () => {
    const report = noise(3.6);
    const files = {};
    for (let id = 100; id < 120; id++) {
      files[`s_${id}_${id}1_search.py`] = `${id}`;
      files[`s_${id}_${id}2_report.pdf`] = report;
    }
    const zip = fileEntryOf("class.zip", zipOf(files, { level: 0 }));
    let bytesRead = 0;
    const read = (start, end) => {
      bytesRead += end - start;
      return zip.read(start, end);
    };
    const students = await studentsIn([{ path: zip.name, entry: { ...zip, read } }]);
    expect(students.map(({ text }) => text)).toEqual(Array.from({ length: 20 }, (_, index) => `${100 + index}`));
    expect(bytesRead).toBeLessThan(2 ** 20);
  });
});

test.each([
  ["UTF-8 without its flag", "Zo??", [0xc3, 0xab]],
  ["code page 437", "Zo?", [0x89]],
])("a name in %s is decoded", async (_, placeholder, bytes) => {
  const zip = Buffer.from(zipOf({ [`${placeholder}_11_assignsubmission_file_search.py`]: "A" }));
  for (let at = zip.indexOf(placeholder); at >= 0; at = zip.indexOf(placeholder)) zip.set(bytes, at + 2);
  expect(await studentsIn(givenOf({ "class.zip": new Uint8Array(zip) }))).toMatchObject([{ name: "Zoë", text: "A" }]);
});

describe("a zip that cannot be read", () => {
  const whole = zipOf({ "one_101_5001_search.py": "A".repeat(50) }, { level: 0 });

  test.each([
    [{ "class.zip": whole.slice(0, 90) }],
    [{ "class.zip": whole, "late.zip": whole.slice(0, 90) }],
    [{ "downloads/class.zip": whole.slice(0, 90) }],
    [{ "class.zip": whole.with(70, 0) }],
  ])("stops everything if it may be a class (%#)", async (files) => {
    await expect(studentsIn(givenOf(files))).rejects.toThrow(/\.zip: This zip is damaged/);
  });

  test("costs only its student if it is a student's", async () => {
    const spoiled = zipOf({ "search.py": "A".repeat(50) }, { level: 0 }).with(60, 0);
    const students = await inZip({ "ada.zip": "cut off", "bo.zip": spoiled, "cy/search.py": "C" });
    expect(students.map(({ problem, text }) => problem?.code ?? text)).toEqual(["bad-zip", "bad-zip", "C"]);
  });
});

test.each([
  [{ "ada/search.py": "A", "ada/util.py": "" }, { ada: "A" }],
  [{ "ada/src/search.py": "A", "ada/docs/report.pdf": "" }, { ada: "A" }],
  [{ "late.zip": zipOf({ "bo/search.py": "B" }) }, { bo: "B" }],
  [
    { "all/x/ada/search.py": "A", "all/x/bo/src/search.py": "B", "all/x/cy/notes.txt": "" },
    { ada: "A", bo: "B", cy: null },
  ],
  [
    { "all/ada/search.py": "A", "all/cy/notes.txt": "" },
    { ada: "A", cy: null },
  ],
  [
    { "all/search.py": "S", "all/ada/search.py": "A" },
    { ada: "A", all: "S" },
  ],
  [
    { "all/ada.py": "A", "all/bo_search.py": "B" },
    { ada: "A", bo_search: "B" },
  ],
  [
    { "a/ada/search.py": "A", "a/bo/search.py": "B", "ada/lib/search.py": "C", "cy/notes.txt": "" },
    { "ada in a": "A", "ada in ada": "C", bo: "B", cy: null },
  ],
  [
    {
      "all/mon/a/search.py": "A",
      "all/mon/b/search.py": "B",
      "all/mon/c/search.py": "C",
      "all/tue.zip": zipOf({ "d_1_100_search.py": "D" }),
    },
    { a: "A", b: "B", c: "C", "d 1": "D" },
  ],
])("students are told apart in layout %#", async (files, expected) => {
  expect(textsOf(await studentsIn(givenOf(files)))).toEqual(expected);
});

test("a file that is nobody's is accounted for", async () => {
  const { unused } = await readClass(givenOf({ "all/ada.py": "", "all/bo.py": "", "all/cy.java": "" }), SEARCH);
  expect(unused).toEqual([{ path: "all/cy.java", reason: "it is in no student's folder" }]);
});
