// Takes large classes through all of `project mark` but the checking of code, for which one real result stands in.
// It writes zips of up to 2 GB in the temporary folder. Run `npm run build:lib` first.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, statSync, writeSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { findGivenFiles } from "../dist/lib/cli/given-files.js";
import { assignmentOf } from "../dist/lib/course/assignments/assignment.js";
import { markClass, planMarking } from "../dist/lib/course/marks/mark-class.js";
import { findProject, withPart } from "../dist/lib/course/projects/index.js";

const STUDENTS = 2000;
const REPORT = randomBytes(2 ** 20);
const SOLUTION = readFileSync("test/projects/solutions/search.py");

const CLASSES = {
  "Code beside a report of 1 MB": (code) => ({ "search.py": code, "report.pdf": REPORT }),
  "Both in the student's own zip": (code) => ({
    "work.zip": zipSync({ "search.py": code, "report.pdf": [REPORT, { level: 0 }] }),
  }),
};

function writeClass(path, uploadsOf) {
  const file = openSync(path, "w");
  const zip = new Zip((_, bytes) => writeSync(file, bytes));
  for (let id = 1000; id < 1000 + STUDENTS; id++) {
    const code = Buffer.concat([SOLUTION, Buffer.from(`\nSTUDENT = ${id}\n`)]);
    for (const [name, bytes] of Object.entries(uploadsOf(code))) {
      const member = new ZipPassThrough(`Student ${id}_${id}_assignsubmission_file/${name}`);
      zip.add(member);
      member.push(bytes, true);
    }
  }
  zip.end();
  closeSync(file);
}

async function mark(zip) {
  const assignment = assignmentOf(withPart(findProject("search"), 1));
  const { questions } = JSON.parse(readFileSync(join(dirname(zip), "one-feedback/.marked/class.json"), "utf8"))
    .students[0];
  const plan = await planMarking({
    assignment,
    given: await findGivenFiles([zip]),
    out: "marks.csv",
    readEarlier: async () => null,
    readShipped: async (path) => readFileSync(path, "utf8"),
    freshSeed: () => 1,
  });
  const readAt = process.uptime();
  const { students } = await markClass(plan, { check: async () => structuredClone({ questions }) });
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  console.log(
    `  ${students.length} students. Read after ${readAt.toFixed(1)} s, and done after ${process.uptime().toFixed(1)} s.`,
  );
  console.log(
    `  Processor time: ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s. Peak memory: ${Math.round(maxRSS / 1024)} MB.`,
  );
}

const [, script, zipToMark] = process.argv;
if (zipToMark) {
  await mark(zipToMark);
} else {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  const zip = join(folder, "class.zip");
  try {
    const markOne = [
      "project",
      "mark",
      "search",
      "test/projects/solutions/search.mjs",
      "--out",
      join(folder, "one.csv"),
    ];
    execFileSync(process.execPath, ["dist/lib/cli/main.js", ...markOne], { stdio: "ignore" });
    for (const [title, uploadsOf] of Object.entries(CLASSES)) {
      writeClass(zip, uploadsOf);
      console.log(`${title}: ${Math.round(statSync(zip).size / 2 ** 20)} MB`);
      // A process of its own does the work, so that making the zip is not measured.
      execFileSync(process.execPath, [script, zip], { stdio: "inherit" });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
