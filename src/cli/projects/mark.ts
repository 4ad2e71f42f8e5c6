/**
 * The command `project mark`, with which a teacher marks all students' code for a programming project. This file reads
 * the flags and writes the outputs: a CSV file of marks, a folder of feedback and, if one was given, the filled-in
 * gradebook export from Canvas or Moodle. The marking itself is in course/marks/, which the app uses too.
 */
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { CLASS_PAGE, type Marking, markClass, planMarking } from "../../course/marks/mark-class.ts";
import { outputsOf } from "../../course/marks/outputs.ts";
import { PROJECT_BOOK } from "../../course/marks/project-book.ts";
import { ASSIGNMENT_PATH, RECORDS_FOLDER, SEED_PATH, writeSeed } from "../../course/marks/records.ts";
import { similarJson } from "../../course/similarity/compare.ts";
import { counted } from "../../maze/problems.ts";
import {
  createFile,
  makeFolder,
  type OutputFolder,
  openOutput,
  openOutputFolder,
  readTextFile,
  replaceInternalFile,
} from "../files.ts";
import { findGivenFiles } from "../given-files.ts";
import { packagePath } from "../installation.ts";
import { GRADEBOOK_FILE, type GradebookFlags, gradebookIn, markBookFile, readEarlier } from "../mark-book-files.ts";
import { printJson, terminalSafe } from "../output.ts";
import { CachedCheck } from "./cached-check.ts";
import { type Choices, chosenAssignment, freshSeed, loadAssignment } from "./choices.ts";
import { withClassProgress } from "./class-progress.ts";

interface MarkFlags extends Choices, GradebookFlags {
  readonly out: string;
  readonly jobs: number;
  readonly json?: boolean;
}

/** `name` is the project's name, and `paths` are the folders and zips that hold the students' work. */
export async function mark(name: string, paths: readonly string[], flags: MarkFlags): Promise<void> {
  const { out } = flags;
  if (!/\.csv$/i.test(out)) throw new InputError("bad-flag", terminalSafe(`--out names a .csv file, not ${out}.`));
  const outputs = outputsOf(out);
  // An assignment is the teacher's choice of a project's questions and points.
  // Without --assignment, a later run uses the assignment that the first one stored in the folder of feedback.
  const remembered = join(outputs.feedbackFolder, ASSIGNMENT_PATH);
  const assignmentSource = flags.assignment ?? (existsSync(remembered) ? remembered : undefined);
  const assignment = await chosenAssignment(name, { ...flags, assignment: assignmentSource });
  if (assignmentSource === remembered) console.error(terminalSafe(`Marking "${assignment.title}", as before.`));
  const gradebook = await gradebookIn(flags);
  const plan = await planMarking({
    ...flags,
    assignment,
    // This is the assignment before the flags changed it, to be stored for later runs.
    toRemember: assignmentSource === undefined ? undefined : await loadAssignment(assignmentSource),
    gradebook,
    given: await findGivenFiles(paths),
    readEarlier,
    // This reads Ghostlight's starter files and solutions, with which the students' code is compared.
    readShipped: (path) => readTextFile(packagePath(path)),
    freshSeed,
  });

  await makeFolder(dirname(out));
  const marksOutput = await openOutput(out, markBookFile(PROJECT_BOOK));
  const gradebookOutput = gradebook && (await openOutput(outputs.gradebook, GRADEBOOK_FILE));
  const folder = await openOutputFolder(outputs.feedbackFolder, {
    name: "a folder of feedback",
    // A folder is known to be ours if it has this subfolder.
    marker: RECORDS_FOLDER,
  });
  // A first run that is stopped must carry on with the seed that it drew for the test cases.
  await createFile(join(folder.path, SEED_PATH), writeSeed(plan.seed));

  const checks = new CachedCheck(projectOf(assignment), flags, join(folder.path, RECORDS_FOLDER));
  const marking = await withClassProgress(plan.works.length, (onChecked) =>
    markClass(plan, { check: (code, seed) => checks.check(code, seed), jobs: flags.jobs, onChecked }),
  );
  await marksOutput.write(marking.marksCsv);
  await writeFeedback(folder, marking);
  if (marking.gradebookCsv !== undefined) await gradebookOutput?.write(marking.gradebookCsv);

  const zips = [...marking.feedback.keys()].filter((path) => path.endsWith(".zip"));
  const uploads = [...(gradebook ? [outputs.gradebook] : []), ...zips.map((zip) => join(folder.path, zip))];
  const messages = [
    ...marking.messages,
    `Wrote ${counted(marking.students.length, "mark")} to ${out}. Checked ${checks.checkedAnew} anew, with the seed ${plan.seed}.`,
    `The class at a glance is in ${join(folder.path, CLASS_PAGE)}, which also lists every file that was not used.`,
    uploads.length > 0 && `For the course's site: ${uploads.join(" and ")}.`,
    !gradebook &&
      existsSync(outputs.gradebook) &&
      `Warning: ${outputs.gradebook} is from an earlier run. Add --gradebook to renew it.`,
  ];
  for (const message of messages) if (message) console.error(terminalSafe(message));
  if (flags.json) printJson(jsonOf(marking));
}

/**
 * `feedback` has each file's content by its path. The files in RECORDS_FOLDER are data for the next run. `obsolete`
 * lists the files of an earlier run that are no longer true.
 */
async function writeFeedback(folder: OutputFolder, { feedback, obsolete }: Marking): Promise<void> {
  for (const [path, content] of feedback) {
    if (path.startsWith(`${RECORDS_FOLDER}/`)) await replaceInternalFile(join(folder.path, path), content);
    else await folder.write(path, content);
  }
  for (const path of obsolete) await folder.remove(path);
}

/**
 * The result for `--json`. `book` is the table of marks, `similar` has the pairs of students whose code is alike, and
 * `unused` has the files that were not marked.
 */
function jsonOf({ assignment, seed, book, students, similar, unused }: Marking): object {
  return {
    project: assignment.project,
    seed,
    outOf: book.outOf,
    students: students.map(({ row: { student, name, id, late, score, override, comment, marks, cells }, final }) => ({
      student,
      name: name || student,
      id,
      late,
      score,
      final,
      note: cells.note ?? "",
      override,
      comment,
      questions: Object.fromEntries(book.questions.map((question, index) => [question, marks[index]])),
    })),
    ...similarJson(similar),
    unused: [...unused, ...students.flatMap(({ record }) => record?.unused ?? [])],
  };
}
