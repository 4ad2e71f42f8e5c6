import { strToU8, zipSync } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readEntries } from "../../../dist/lib/cli/tournament/entries.js";
import { classroom } from "../../support/entries.ts";

const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, bytes || strToU8("")])));

/** By name: the files that would be loaded, with the main one first, or why none would. */
async function found(files, ...paths) {
  const { entrants } = await readEntries(paths.map(classroom(files).at), []);
  const filesOf = ({ code, failed }) =>
    failed ? failed.error.message : [...new Set([code.main, ...Object.keys(code.files)])].join(" ");
  return Object.fromEntries(await Promise.all(entrants.map(async (each) => [each.name, filesOf(await each.load())])));
}

let warn: ReturnType<typeof vi.spyOn>;
beforeEach(() => {
  warn = vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => vi.restoreAllMocks());

const CLASS = {
  "ada.py": "",
  "bob/bot.mjs": "",
  "bob/helper.mjs": "",
  "cy/src/agent.ts": "",
  "di.zip": zip({ "project/bot.py": "", "project/util.py": "", "__MACOSX/project/._bot.py": "" }),
  "ed/one.py": "",
  "ed/two.py": "",
  ".DS_Store": "",
};
const ENTRIES = {
  ada: "ada.py",
  bob: "bot.mjs helper.mjs",
  cy: "agent.ts",
  di: "bot.py util.py",
  ed: expect.stringContaining("one.py or two.py"),
};
const inClass = (files) => Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`class/${path}`, bytes]));

test.each([
  ["a folder", inClass(CLASS), "class"],
  ["a zip", { "all.zip": zip(CLASS) }, "all.zip"],
  ["a zip of its folder", { "all.zip": zip(inClass(CLASS)) }, "all.zip"],
])("a class is found in %s", async (_, files, path) => {
  expect(await found(files, path)).toEqual(ENTRIES);
});

test("a pattern names the entries one by one", async () => {
  expect(await found(inClass(CLASS), "class/[a-d]*")).toEqual({ ...ENTRIES, ed: undefined });
});

test("a student's uploads to Canvas are one entry", async () => {
  const files = { "one_101_5001_bot.py": "", "one_101_5002_util.py": "", "two_102_5003_bot.js": "" };
  expect(await found({ "all.zip": zip(files) }, "all.zip")).toEqual({
    "one 101": "bot.py util.py",
    "two 102": "bot.js",
  });
});

test("a bot enters once, however it is named, and namesakes are kept apart", async () => {
  const { at } = classroom(inClass({ "greedy.py": "", "ada.py": "", "teacher/bot.py": "" }));
  const paths = [at("class"), "greedy", "GREEDY", "Expert"];
  const { entrants } = await readEntries(paths, [at("class/teacher/bot.py"), "expert"]);
  expect(entrants.map(({ name, isStaff }) => [name, isStaff])).toEqual([
    ["ada", false],
    ["expert", true],
    ["greedy", false],
    ["greedy (built in)", false],
    ["teacher", true],
  ]);
});

test("nobody is left out in silence", async () => {
  const { at } = classroom(inClass({ "ada.py": "", "bob.zip": "cut off", "cy.java": "", "di/essay.pdf": "" }));
  const { entrants, leftOut } = await readEntries([at("class")], []);
  expect(entrants.map(({ name }) => name)).toEqual(["ada", "bob"]);
  expect(leftOut).toMatchObject([{ name: "di", note: expect.stringContaining("essay.pdf") }]);
  expect(warn.mock.calls.map(([text]) => /([\w.]+) is left out/.exec(text)[1])).toEqual(["cy.java", "di"]);
});

test("an entry that changes during a run is not played under its old hash", async () => {
  const { at, write } = classroom(inClass({ "ada.py": "one", "bob.py": "" }));
  const { entrants } = await readEntries([at("class")], []);
  write("class/ada.py", "two");
  expect(await entrants[0].load()).toBeNull();
});
