import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findGivenFiles } from "../../src/cli/given-files.ts";
import { studentsIn } from "../course/submissions/support.ts";

function folderOf(paths) {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of paths) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), "");
  }
  return folder;
}

test("our own outputs in a class's folder are nobody's work", async () => {
  const folder = folderOf([
    "ada/search.py",
    "bo/search.py",
    "marks.csv",
    "earlier/marks-1.csv",
    "marks-feedback/.marked/seed.json",
  ]);
  expect((await studentsIn(await findGivenFiles([folder]))).map(({ student }) => student)).toEqual(["ada", "bo"]);
});

test("a file with the standard name goes by its folder", async () => {
  const folder = folderOf(["ada/search.py", "bo/search.py"]);
  expect(
    (await studentsIn(await findGivenFiles([join(folder, "*", "search.py")]))).map(({ student }) => student),
  ).toEqual(["ada", "bo"]);
});

test.skipIf(process.platform === "win32")("a student's link reaches only their own files", async () => {
  const folder = folderOf(["class/ada/search.py", "class/ada/lib/util.py", "elsewhere/bo/search.py", "solutions.py"]);
  symlinkSync(join(folder, "solutions.py"), join(folder, "class/ada/answers.py"));
  symlinkSync(join(folder, "class/ada/lib/util.py"), join(folder, "class/ada/util.py"));
  symlinkSync(join(folder, "elsewhere/bo"), join(folder, "class/bo"));
  symlinkSync(join(folder, "class"), join(folder, "class/loop"));
  const students = await studentsIn(await findGivenFiles([join(folder, "class")]));
  expect(students.map(({ code }) => Object.keys(code.files).sort())).toEqual([
    ["lib/util.py", "search.py", "util.py"],
    ["search.py"],
  ]);
});
