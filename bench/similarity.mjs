// Reads a Canvas zip of 2,000 submissions, compares them, and makes the pairs' pages. Nothing is marked.
// With --mark it marks the thirty sample solutions instead, to show that they are right. Run `npm run build:lib` first.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { findGivenFiles } from "../dist/lib/cli/given-files.js";
import { Random } from "../dist/lib/core/random.js";
import { comparableOf } from "../dist/lib/course/similarity/comparable.js";
import { findSimilar } from "../dist/lib/course/similarity/compare.js";
import { similarPages } from "../dist/lib/course/similarity/pages.js";
import { shippedCodeOf } from "../dist/lib/course/similarity/shipped.js";
import { readClass } from "../dist/lib/course/submissions/class.js";
import { readCode } from "../dist/lib/course/submissions/code.js";
import { projectFile } from "../dist/lib/course/submissions/wanted.js";
import { disguised, samplesIn } from "../test/course/similarity/samples.mjs";

const STUDENTS = 2000;
const COPIES = 20;
const FUNCTIONS_EACH = 12;
const SOLUTIONS = [...samplesIn("checking-search-python").values()];

/** Each student has a dozen functions from the samples, and one of random sums that nobody else has. The last few copy. */
function generatedClass() {
  const random = Random.seeded(1, "homework");
  const functions = SOLUTIONS.flatMap((source) => source.split(/^(?=def |class )/m).slice(1));
  const term = () => `${random.pick("abcd")} ${random.pick("+-*/")} ${random.below(100)}`;
  const ownLine = () => `    ${random.pick("abcd")} = ${term()} + ${term()}\n`;
  const sources = Array.from({ length: STUDENTS - COPIES }, () => {
    const borrowed = Array.from({ length: FUNCTIONS_EACH }, () => random.pick(functions)).join("");
    return `${borrowed}\ndef own(a, b, c, d):\n${Array.from({ length: 15 }, ownLine).join("")}`;
  });
  return [...sources, ...sources.slice(0, COPIES).map((source) => disguised(source))];
}

async function readAndCompare(zip) {
  const wanted = projectFile("search");
  const { submissions } = await readClass(await findGivenFiles([zip]), wanted);
  const works = [];
  for (const submission of submissions) {
    const { code } = await readCode(submission, wanted);
    works.push({ student: submission.student, code: comparableOf(code) });
  }
  const readAt = process.uptime();
  const pairs = findSimilar(works, await shippedCodeOf("search", async (path) => readFileSync(path, "utf8")));
  const comparedAt = process.uptime();
  let pageBytes = 0;
  for (const [, page] of similarPages(pairs)) pageBytes += page.length;

  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const idOf = ({ student }) => Number(student?.split(" ").at(-1));
  const planted = pairs.filter(({ first, second }) => Math.abs(idOf(first) - idOf(second)) === STUDENTS - COPIES);
  console.log(`Submissions: ${works.length}. Pairs: ${pairs.length}, with ${planted.length} of the ${COPIES} copies.`);
  console.log(`Reading and parsing: ${readAt.toFixed(1)} s. Comparing: ${(comparedAt - readAt).toFixed(1)} s.`);
  console.log(`In all, with ${Math.round(pageBytes / 1000)} KB of pages: ${process.uptime().toFixed(1)} s.`);
  console.log(`Processor time: ${((userCPUTime + systemCPUTime) / 1e6).toFixed(1)} s.`);
  console.log(`Peak memory: ${Math.round(maxRSS / 1024)} MB.`);
}

function withZipOf(sources, use) {
  const folder = mkdtempSync(join(tmpdir(), "ghostlight-"));
  const files = sources.map((source, at) => [`student_${100 + at}_${5000 + at}_search.py`, Buffer.from(source)]);
  try {
    writeFileSync(join(folder, "class.zip"), zipSync(Object.fromEntries(files)));
    use(join(folder, "class.zip"), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });
const [, script, argument] = process.argv;
if (argument === "--mark") {
  withZipOf(SOLUTIONS, (zip, folder) => {
    node("dist/lib/cli/main.js", "project", "mark", "search", zip, "--out", join(folder, "marks.csv"));
    console.log(readFileSync(join(folder, "marks.csv"), "utf8"));
  });
} else if (argument) {
  await readAndCompare(argument);
} else {
  // A process of its own does the work, so that making the zip is not measured.
  withZipOf(generatedClass(), (zip) => node(script, zip));
}
