// Times `project quiz` on a class of right solutions in Python, with a stop after a tenth of it and a second run that
// carries on. Run `npm run build` first.
import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: { project: { type: "string", default: "search" }, students: { type: "string", default: "200" } },
});
const { project } = values;
const students = Number(values.students);
const folder = mkdtempSync(join(tmpdir(), "ghostlight-bench-"));

for (let id = 0; id < students; id++) {
  const solution = readFileSync(`test/projects/solutions/${project}${id % 2 ? "-second" : ""}.py`, "utf8");
  mkdirSync(join(folder, "class", `student-${id}`), { recursive: true });
  writeFileSync(join(folder, "class", `student-${id}`, `${project}.py`), `${solution}\nSTUDENT = ${id}\n`);
}

async function run(title, stopAfter = Number.POSITIVE_INFINITY) {
  const started = performance.now();
  const command = ["project", "quiz", project, join(folder, "class"), "--out", join(folder, "quiz"), "--jobs", "2"];
  const child = spawn(process.execPath, ["dist/lib/cli/main.js", ...command], { stdio: ["ignore", "ignore", "pipe"] });
  let outcome = "";
  for await (const line of createInterface(child.stderr)) {
    if (line.startsWith(`${stopAfter} of `)) child.kill("SIGINT");
    if (!/^(\d+ of |The answers)/.test(line)) outcome = line;
  }
  console.log(`${title}: ${((performance.now() - started) / 1000).toFixed(1)} s. ${outcome}`);
}

const tenth = Math.ceil(students / 10);
await run(`The first ${tenth} of ${students}`, tenth);
await run("The rest");
await run("All again");
rmSync(folder, { recursive: true });
