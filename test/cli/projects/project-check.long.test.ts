import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { afterAll, expect, test } from "vitest";
import { codeInFolder } from "../../../src/cli/projects/own-code.ts";
import { findProject } from "../../../src/course/projects/index.ts";
import { readPictures } from "../../../src/course/projects/pictures.ts";
import { BIN, ghostlight } from "../../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
afterAll(() => rmSync(folder, { recursive: true }));
const ONE_QUESTION = ["--question", "breadth-first", "--seed", "1"];
mkdirSync(join(folder, "debug"));
writeFileSync(join(folder, "debug/tools.mjs"), 'export const ANSWER = ["sideways"];');
writeFileSync(
  join(folder, "search (1).mjs"),
  'import { ANSWER } from "./debug/tools.mjs";\nexport const breadthFirst = () => ANSWER;',
);

test("check writes a script that runs, keeps one that was edited, and takes neither for a helper", async () => {
  const check = () => JSON.parse(ghostlight("project", "check", folder, ...ONE_QUESTION, "--json").stdout);
  const { debug } = check().questions[0];
  expect(debug).toBe(join(folder, "debug/breadth-first.mjs"));
  expect(spawnSync(process.execPath, [debug], { encoding: "utf8" }).stdout).toContain("now returns: [ 'sideways' ]");

  appendFileSync(debug, "// My own note\n");
  check();
  const copies = readdirSync(join(folder, "debug/earlier"));
  expect(copies).toHaveLength(1);
  expect(readFileSync(join(folder, "debug/earlier", copies[0]), "utf8")).toContain("My own note");

  const { code } = await codeInFolder(findProject("search"), folder);
  expect(Object.keys(code.files).sort()).toEqual(["debug/tools.mjs", "search.mjs"]);
});

test("watch serves the results beside the app", async () => {
  const child = spawn(process.execPath, [BIN, "project", "watch", folder, ...ONE_QUESTION, "--port", "0", "--no-open"]);
  try {
    let address: URL | undefined;
    for await (const line of createInterface(child.stdout)) {
      const [found] = /http:\S+/.exec(line) ?? [];
      if (!found) continue;
      address = new URL(found);
      break;
    }
    expect(address.hash).toBe("#/projects/watch?file=search-pictures.json&question=breadth-first");
    const response = await fetch(new URL("search-pictures.json", address));
    expect(readPictures(await response.text())).toMatchObject([{ id: "breadth-first", score: 0, outOf: 2 }]);
  } finally {
    child.kill();
  }
});

test("starting part 2 adds its functions under the student's work, and checks go on with part 1", () => {
  const work = join(folder, "my work");
  const file = join(work, "logic.mjs");
  ghostlight("project", "start", "logic", work, "--language", "js");
  expect(readFileSync(file, "utf8")).not.toContain("placeGhosts");
  writeFileSync(file, "// My answers\n");
  expect(ghostlight("project", "start", "logic", work, "--part", "2").stdout).toMatch(/my work['"] --part 2/);
  expect(readFileSync(file, "utf8")).toMatch(/^\/\/ My answers\n.*placeGhosts/s);
  expect(readdirSync(work).sort()).toEqual(["earlier", "logic-part-2.md", "logic.md", "logic.mjs"]);
  expect(ghostlight("project", "check", work).stdout).toMatch(/0 of 20\..*\nThat was part 1/);
  rmSync(work, { recursive: true });
});
