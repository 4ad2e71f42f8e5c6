// Checks a project's right solutions on many seeds, with one guest for each file, and prints every failure and the
// processor time of each question. Run `npm run build:lib` first.
//
//   node bench/project-seeds.mjs search [--part 1|2|all] [--question ID]... [--seeds N] [--from S]
//                                       [--language python|js] [--file PATH]... [--unconfined]
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { launcherFor } from "../dist/lib/cli/guests/launchers.js";
import { chosenAssignment } from "../dist/lib/cli/projects/choices.js";
import { projectOf } from "../dist/lib/course/assignments/assignment.js";
import { checkProject } from "../dist/lib/course/projects/check.js";
import { fileOf } from "../dist/lib/course/projects/index.js";
import { openStudent } from "../dist/lib/course/projects/student.js";

const MAX_FAILURES_PRINTED = 3;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    part: { type: "string", default: "all" },
    question: { type: "string", multiple: true },
    seeds: { type: "string", default: "20" },
    from: { type: "string", default: "1" },
    language: { type: "string" },
    file: { type: "string", multiple: true },
    unconfined: { type: "boolean" },
  },
});
const project = projectOf(await chosenAssignment(positionals[0], flags));
const seeds = Array.from({ length: Number(flags.seeds) }, (_, index) => Number(flags.from) + index);

const languageOf = (path) => (path.endsWith(".py") ? "python" : "js");
const solutions = [".mjs", "-second.mjs", ".py", "-second.py"]
  .map((ending) => `test/projects/solutions/${project.id}${ending}`)
  .filter((path) => existsSync(path) && languageOf(path) === (flags.language ?? languageOf(path)));

for (const path of flags.file ?? solutions) {
  const language = languageOf(path);
  const main = fileOf(project, language);
  const student = openStudent({ language, main, files: { [main]: readFileSync(path) } }, launcherFor(flags));
  console.log(path);
  for (const question of project.questions) await measure(question, student);
  await student.close();
}

async function measure(question, student) {
  let guestSeconds = 0;
  async function ask(...args) {
    const reply = await student.ask(...args);
    guestSeconds += reply.seconds;
    return reply;
  }

  const before = process.cpuUsage();
  const failures = [];
  for (const seed of seeds) {
    const report = await checkProject({ ...project, questions: [question] }, { ...student, ask }, seed);
    const [{ passed, message }] = report.questions;
    if (!passed) failures.push(`    On the seed ${seed}: ${message.replaceAll("\n", "\n    ")}`);
  }
  const { user, system } = process.cpuUsage(before);
  const each = (seconds) => (seconds / seeds.length).toFixed(2);
  const times = `${each(guestSeconds)} s in the code and ${each((user + system) / 1e6)} s in the checker for a seed`;
  console.log(`  ${question.id}: ${failures.length} of ${seeds.length} seeds failed; ${times}`);
  for (const failure of failures.slice(0, MAX_FAILURES_PRINTED)) console.log(failure);
  if (failures.length > 0) process.exitCode = 1;
}
