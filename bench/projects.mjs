// Starting a Python guest, checking each part of each project, and marking a class, all in the sandbox. Build first.
// It reads /proc, so it needs Linux.
//   node bench/projects.mjs [--students 200]
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { launcherFor } from "../dist/lib/cli/guests/launchers.js";
import { PROJECTS } from "../dist/lib/course/projects/index.js";
import { Guest } from "../dist/lib/guests/guest.js";

const STARTS = 9;
const JOBS = 2;
const CLOCK_TICKS_A_SECOND = 100;
/** Right solutions of `search`, each in a style of its own. */
const SAMPLES = "test/fixtures/similarity/checking-search-python.txt";

const { values: flags } = parseArgs({ options: { students: { type: "string", default: "200" } } });
const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));

/** A process and all that it started. One that has just ended is left out. */
function familyOf(pid) {
  const children = readProc(pid, `task/${pid}/children`).split(" ").filter(Boolean);
  return [pid, ...children.flatMap(familyOf)];
}

function readProc(pid, file) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

async function secondsToStartPython() {
  const code = { language: "python", main: "empty.py", files: { "empty.py": new Uint8Array() } };
  const guest = new Guest(launcherFor({}), {
    code,
    service: "calls",
    settings: { mostLoggedCalls: 1 },
    loadSeconds: 10,
  });
  await guest.start();
  const [userTicks, systemTicks] = readProc(familyOf(process.pid).at(-1), "stat").split(" ").slice(13, 15);
  await guest.close();
  return (Number(userTicks) + Number(systemTicks)) / CLOCK_TICKS_A_SECOND;
}

/** Runs `ghostlight project`, and looks at the memory of all its processes five times a second. */
async function measure(name, ...args) {
  const started = performance.now();
  const command = spawn(process.execPath, ["dist/lib/cli/main.js", "project", ...args], { stdio: "ignore" });
  let mostKilobytes = 0;
  const timer = setInterval(() => {
    const sizes = familyOf(command.pid).map((pid) => Number(/VmRSS:\s*(\d+)/.exec(readProc(pid, "status"))?.[1] ?? 0));
    const kilobytes = sizes.reduce((sum, size) => sum + size, 0);
    mostKilobytes = Math.max(mostKilobytes, kilobytes);
  }, 200);
  const [status] = await once(command, "exit");
  clearInterval(timer);
  const seconds = (performance.now() - started) / 1000;
  console.log(`${name}: ${seconds.toFixed(1)} s, ${Math.round(mostKilobytes / 1024)} MB in all, status ${status}`);
}

const starts = [];
for (let round = 0; round < STARTS; round++) starts.push(await secondsToStartPython());
starts.sort((a, b) => a - b);
console.log(`Starting a Python guest: ${starts[Math.floor(STARTS / 2)]} s of processor time at the median`);

for (const { id } of PROJECTS) {
  const file = join(folder, `${id}.py`);
  writeFileSync(file, readFileSync(`test/projects/solutions/${id}.py`));
  for (const part of ["1", "2"]) await measure(`Checking ${id}, part ${part}`, "check", file, "--part", part);
}

const samples = readFileSync(SAMPLES, "utf8")
  .split(/^=== .*\n/m)
  .slice(1);
for (let student = 0; student < Number(flags.students); student++) {
  const home = join(folder, "class", `${student}`);
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, "search.py"), `${samples[student % samples.length]}\nSTUDENT = ${student}\n`);
}
const marking = ["mark", "search", join(folder, "class"), "--out", join(folder, "marks.csv"), "--jobs", `${JOBS}`];
await measure(`Marking ${flags.students} submissions with ${JOBS} jobs`, ...marking);
await measure("The same again", ...marking);
rmSync(folder, { recursive: true });
