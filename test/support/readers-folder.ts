/** The folder of someone who follows the manual: it has Ghostlight, and the files that the samples take for granted. */
import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { zipSync } from "fflate";
import { BIN } from "./cli.ts";

function classFiles() {
  const solution = readFileSync("test/projects/solutions/search.mjs");
  const answers = readFileSync("test/fixtures/homework/answers-2.json");
  // The names are as Canvas makes them. Bo has copied Ada's work, and Ada has also handed in a report.
  const submissions = zipSync({
    "leeada_11_501_search.mjs": solution,
    "leeada_11_502_report.pdf": Buffer.from("%PDF"),
    "ngbo_12_503_search.mjs": solution,
  });
  const team = readFileSync("examples/team.mjs");
  return {
    "submissions.zip": submissions,
    "class.zip": submissions,
    "late.zip": zipSync({ "ngbo_LATE_12_504_search.mjs": solution }),
    "export.csv": "Student,ID,SIS User ID,SIS Login ID,Section\nAda Lee,11,s001,alee,A\nBo Ng,12,s002,bng,A\n",
    "answers/ada.json": answers,
    "answers.zip": zipSync({ "leeada_11_601_answers.json": answers }),
    "late-answers.zip": zipSync({ "ngbo_LATE_12_602_answers.json": answers }),
    "bots/ada.mjs": team,
    "bots/bo.mjs": team,
    "bots/cy.mjs": team,
  };
}

export function writeInto(folder, path, content, options?) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content, options);
}

/** A sample of CONTRIBUTING.md adds files to the source, so it gets a copy of that. */
export function readersFolder({ hasSource }) {
  // Node also looks for packages in the parent folder, which has the tools.
  const parent = mkdtempSync(join(tmpdir(), "ghostlight-manual-"));
  symlinkSync(resolve("node_modules"), join(parent, "node_modules"));

  const folder = join(parent, "reader");
  writeInto(folder, "package.json", '{ "private": true, "type": "module" }');
  const command = `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`;
  writeInto(folder, "node_modules/.bin/ghostlight", command, { mode: 0o755 });
  symlinkSync(resolve("."), join(folder, "node_modules/ghostlight"));
  for (const name of ["examples", "bench"]) symlinkSync(resolve(name), join(folder, name));
  for (const [path, content] of Object.entries(classFiles())) writeInto(folder, path, content);
  if (hasSource) for (const name of ["src", "test/games"]) cpSync(name, join(folder, name), { recursive: true });
  return folder;
}
