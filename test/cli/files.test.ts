import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createFile, openOutput, openOutputFolder, textKind } from "../../src/cli/files.ts";
import { BIN, ghostlight } from "../support/cli.ts";

const NOTES = textKind("a file of notes", /^notes/);
const PAGES = { name: "a folder of pages", marker: ".pages" };

let folder: string;
beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "ghostlight-"));
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

function textsIn(path) {
  const files = globSync("**", { cwd: path, dot: true, absolute: true });
  return files.map((file) => fs.readFileSync(file, "utf8")).sort();
}

test("nothing but files.ts can change a file", () => {
  const reading =
    /^(type \w+|constants|createReadStream|(exists|read|readFile|readdir|l?stat|realpath|access)(Sync)?)$/;
  // `writeSync` takes a descriptor, and no file can be opened for writing, so it reaches only pipes.
  // `open` with no second argument opens a file for reading.
  const isHarmless = (name, source) =>
    reading.test(name) || name === "writeSync" || (name === "open" && !/\bopen\((?!\w+\))/.test(source));
  // Other people's code is given temporary folders, which hold none of the user's files.
  // So is the memory that the engine shares with Python. In src/guests, "fs" names a file system in memory.
  const mayWrite = /^src\/(cli\/(files\.ts|guests\/|native\/shared-memory\.ts)|guests\/)/;
  const writers = globSync("src/**/*.{ts,tsx}").filter((file) => {
    const source = fs.readFileSync(file, "utf8");
    const rest = source.replace(/import (?:type )?\{([^}]*)\} from "(?:node:)?fs(?:\/promises)?"/g, (whole, names) =>
      names.match(/\w[\w ]*\w/g).every((name) => isHarmless(name, source)) ? "" : whole,
    );
    return /"(node:)?fs(\/promises)?"/.test(rest);
  });
  expect(writers).toContain("src/cli/files.ts");
  expect(writers.filter((file) => !mayWrite.test(file))).toEqual([]);
});

test("every version of an output is kept, even if all have the same time", async () => {
  const path = join(folder, "a.txt");
  for (const text of ["notes 1", "notes 2", "notes 2", "notes 3"]) {
    await (await openOutput(path, NOTES)).write(text);
    fs.utimesSync(path, 1, 1);
  }
  expect(fs.readFileSync(path, "utf8")).toBe("notes 3");
  expect(textsIn(join(folder, "earlier"))).toEqual(["notes 1", "notes 2"]);
});

test("of a by-product, only the version before is kept", async () => {
  const output = await openOutput(join(folder, "a.txt"), { ...NOTES, isByProduct: true });
  for (const text of ["notes 1", "notes 2", "notes 3"]) await output.write(text);
  expect(textsIn(folder)).toEqual(["notes 2", "notes 3"]);
});

test("a file that is saved over while the command works is refused too", async () => {
  const path = join(folder, "a.txt");
  const output = await openOutput(path, NOTES);
  fs.writeFileSync(path, "thesis");
  await expect(output.write("notes")).rejects.toThrow("is not a file of notes");
  expect(await createFile(path, "starter")).toBe(false);
  expect(textsIn(folder)).toEqual(["thesis"]);
});

test.skipIf(process.platform === "win32")("a link stays a link, and a private file stays private", async () => {
  const file = join(folder, "a.txt");
  const link = join(folder, "link.txt");
  fs.writeFileSync(file, "notes 1", { mode: 0o600 });
  fs.symlinkSync(file, link);
  await (await openOutput(link, NOTES)).write("notes 2");
  expect(fs.readFileSync(file, "utf8")).toBe("notes 2");
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test("a folder of ours keeps what is replaced or removed, and any other is refused", async () => {
  const path = join(folder, "pages");
  const first = await openOutputFolder(path, PAGES);
  for (const name of ["changed", "same", "sub/gone"]) await first.write(name, name);
  const second = await openOutputFolder(path, PAGES);
  await second.write("changed", "new");
  await second.write("same", "same");
  await second.remove("sub/gone");
  expect(textsIn(join(path, "earlier"))).toEqual(["changed", "sub/gone"]);
  expect(textsIn(path)).toEqual(["changed", "new", "same", "sub/gone"]);
  await expect(openOutputFolder(folder, PAGES)).rejects.toThrow("holds other files, such as pages");
});

test.each([
  ["mine.py", "run classroom --games 100000000 --save-replay"],
  ["gradebook.csv", "grade examples --out"],
  ["gradebook.csv", "project mark search projects/search --out"],
  ["photos.zip", "project gradescope search --out"],
])("%s is refused before the work of `%s` starts", (name, command) => {
  const path = join(folder, name);
  fs.writeFileSync(path, "Student,ID\n");
  const outcome = ghostlight(...command.split(" "), path);
  expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining("left as it is") });
  expect(textsIn(folder)).toEqual(["Student,ID\n"]);
});

test.skipIf(process.platform === "win32")("a write that runs out of room leaves no part of a file", () => {
  const start = [BIN, "project", "start", "search", folder];
  const { status, stderr } = spawnSync("sh", ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, ...start]);
  expect([status, `${stderr}`]).toEqual([2, expect.stringMatching(/^Cannot write .*: file too large\.\n$/)]);
  expect(fs.readdirSync(folder)).toEqual([]);
  expect(ghostlight(...start.slice(1)).status).toBe(0);
});
