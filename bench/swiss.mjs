// How long Swiss rounds take for a class of Python entries. Build first. It needs Linux or macOS.
//   node bench/swiss.mjs [--entries 18] [--rounds 8] [--jobs 2]
// Each entry is examples/team.py, and plays whole games of Capture on the game's own maze.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const WHOLE_CLASS = 180;
const CORES = 2;

const { values: flags } = parseArgs({
  options: {
    entries: { type: "string", default: "18" },
    rounds: { type: "string", default: "8" },
    jobs: { type: "string", default: `${CORES}` },
  },
});
const pathOf = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "ghostlight-swiss-"));
try {
  mkdirSync(join(folder, "class"));
  const source = readFileSync(pathOf("examples/team.py"), "utf8");
  for (let number = 1; number <= Number(flags.entries); number++) {
    writeFileSync(join(folder, "class", `student${number}.py`), `${source}\nTEAM_NAME = "Team ${number}"\n`);
  }

  const command = [process.execPath, pathOf("dist/lib/cli/main.js"), "tournament", "class", "--game", "capture"];
  command.push("--out", "contest", "--swiss", flags.rounds, "--jobs", flags.jobs, "--json");
  const started = performance.now();
  // The shell's `times` prints the processor time of all the processes that it and its children waited for.
  const { stdout, status } = spawnSync("sh", ["-c", '"$@" && times', "sh", ...command], {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status !== 0) throw new Error(`The tournament ended with status ${status}.`);
  const clockSeconds = (performance.now() - started) / 1000;

  const [json, , childTimes] = stdout.split("\n");
  const { games, standings } = JSON.parse(json);
  let processorSeconds = 0;
  for (const [, minutes, seconds] of childTimes.matchAll(/(\d+)m([\d.]+)s/g)) {
    processorSeconds += 60 * Number(minutes) + Number(seconds);
  }
  const forfeits = standings.reduce((sum, { errors }) => sum + errors, 0);
  const minutesForClass = (seconds) => ((seconds * WHOLE_CLASS) / Number(flags.entries) / 60).toFixed(1);
  console.log(`${games} games, ${forfeits} forfeited`);
  console.log(`${processorSeconds.toFixed(0)} s of processor time, and ${clockSeconds.toFixed(0)} s by the clock`);
  console.log(`${WHOLE_CLASS} entries would take ${minutesForClass(clockSeconds)} min by the clock`);
  console.log(`By processor time they would take ${minutesForClass(processorSeconds / CORES)} min on ${CORES} cores`);
} finally {
  rmSync(folder, { recursive: true });
}
