/** Runs the samples of the manual. "Writing the manual" in CONTRIBUTING.md explains the marks on a block. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { describe, expect, onTestFinished, test } from "vitest";
import { blocksIn } from "./support/doc-blocks.ts";
import { leadsSomewhere, linksIn } from "./support/doc-links.ts";
import { readersFolder, writeInto } from "./support/readers-folder.ts";

const PAGES = ["README.md", "CONTRIBUTING.md", ...globSync("docs/**/*.md").sort()];
const PYTHON = process.env.GHOSTLIGHT_PYTHON ?? resolve(".venv/bin/python");
const HAS_PYTHON = spawnSync(PYTHON, ["--version"]).status === 0;

const REASONS_NOT_TO_RUN = ["tested-in", "needs", "shows"];
const MARKS = ["file", "exits", "output", ...REASONS_NOT_TO_RUN];
const RUNNABLE_LANGUAGES = ["sh", "js", "python"];

const isExcused = ({ marks }) => REASONS_NOT_TO_RUN.some((reason) => marks[reason]);

function commandFor({ language, text }) {
  if (language === "js") return [process.execPath, "--input-type=module", "--eval", text];
  if (language === "python") return [PYTHON, "-c", text];
  // A failing command notes its status and the block goes on, as it would for a reader who pastes it.
  return ["bash", "-c", `trap 'echo $? >> .failures' ERR\n${text}\nexit 0`];
}

/** Returns what the block printed. */
function run(block, folder) {
  const env = {
    ...process.env,
    PATH: [join(folder, "node_modules/.bin"), dirname(PYTHON), process.env.PATH].join(delimiter),
    PYTHONPATH: resolve("python"),
    GHOSTLIGHT_PYTHON: PYTHON,
    // npx must never fetch a package in place of one that is missing.
    npm_config_offline: "true",
  };
  writeInto(folder, ".failures", "");
  const [command, ...args] = commandFor(block);
  const options = { cwd: folder, env, encoding: "utf8", maxBuffer: 2 ** 28, timeout: 300_000 };
  const { status, stdout, stderr } = spawnSync(command, args, options);

  const printed = stdout + stderr;
  const exits = readFileSync(join(folder, ".failures"), "utf8").trim().replaceAll("\n", ",");
  const context = `${block.place} printed:\n${printed.slice(-2000)}`;
  expect({ status, exits }, context).toEqual({ status: 0, exits: block.marks.exits ?? "" });
  return printed;
}

function expectOutput({ place, language, text }, printed) {
  if (language.startsWith("json")) {
    for (const [field] of text.matchAll(/"[^"]+":/g)) expect(printed, place).toContain(field);
    return;
  }
  const linesOf = (output) => output.split("\n").map((line) => line.trimEnd());
  expect(linesOf(printed), place).toEqual(expect.arrayContaining(linesOf(text)));
}

describe.each(PAGES)("%s", (page) => {
  const blocks = blocksIn(page);

  test("every link leads to a file and a heading", () => {
    expect(linksIn(page).filter((link) => !leadsSomewhere(link))).toEqual([]);
  });

  test("every block is run, or says why not", () => {
    for (const [index, block] of blocks.entries()) {
      const { place, language, marks } = block;
      expect(MARKS, place).toEqual(expect.arrayContaining(Object.keys(marks)));
      if (marks["tested-in"]) expect(existsSync(marks["tested-in"]), `${place} names a missing test`).toBe(true);
      if (isExcused(block) || "output" in marks) continue;

      if (marks.file) {
        const later = blocks.slice(index + 1).filter((other) => !isExcused(other));
        const isUsed = later.some(({ text }) => text.includes(basename(marks.file)));
        expect(isUsed, `${place} is a file that no later block uses`).toBe(true);
      } else {
        expect(RUNNABLE_LANGUAGES, `${place} cannot be run, and has no mark`).toContain(language);
      }
    }
  });

  const samples = blocks.filter((block) => !isExcused(block));
  if (samples.length === 0) return;

  const lacksPython = !HAS_PYTHON && !process.env.REQUIRE_PYTHON;
  const usesPython = samples.some(({ language, text }) => language === "python" || /\bpython\b/.test(text));

  test.skipIf(usesPython && lacksPython)("its samples work, one after another", () => {
    const folder = readersFolder({ hasSource: page === "CONTRIBUTING.md" });
    onTestFinished(() => rmSync(dirname(folder), { recursive: true }));
    let printed = "";
    for (const block of samples) {
      if (block.marks.file) writeInto(folder, block.marks.file, block.text);
      else if ("output" in block.marks) expectOutput(block, printed);
      else printed = run(block, folder);
    }
  });
});
