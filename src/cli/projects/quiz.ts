/**
 * The command `project quiz`. For each student, it writes a printable sheet of questions about the code that they
 * handed in for a programming project. It also writes the teacher's answer key. The questions are made in course/quiz/.
 */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { readWorks } from "../../course/marks/check-class.ts";
import { readSeed, writeSeed } from "../../course/marks/records.ts";
import { quizCode } from "../../course/quiz/make-quiz.ts";
import { KEY_PAGE, keyPage, SHEETS_PAGE, sheetsPage } from "../../course/quiz/pages.ts";
import { describeSheets, makeSheets, type QuizSheet } from "../../course/quiz/quiz-class.ts";
import { checkHasTopics } from "../../course/quiz/topics/index.ts";
import { readClass } from "../../course/submissions/class.ts";
import { describeUnused } from "../../course/submissions/unused.ts";
import { projectFile } from "../../course/submissions/wanted.ts";
import { counted } from "../../maze/problems.ts";
import { openOutputFolder, readTextFile, replaceInternalFile } from "../files.ts";
import { findGivenFiles } from "../given-files.ts";
import { launcherFor } from "../guests/launchers.ts";
import { packagePath } from "../installation.ts";
import { printJson, terminalSafe } from "../output.ts";
import { type Choices, chosenAssignment, freshSeed } from "./choices.ts";
import { withClassProgress } from "./class-progress.ts";
import { ResultCache } from "./result-cache.ts";

/** This folder inside the output holds the seed and each student's quiz. It also marks the output folder as ours. */
const CACHE_FOLDER = ".quiz";
/** Each job may run a Python, which takes some hundreds of megabytes. */
const MAX_JOBS_BY_DEFAULT = 4;

interface QuizFlags extends Choices {
  readonly out: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** `name` is the project's name, and `paths` are the folders and zips that hold the students' work. */
export async function quiz(name: string, paths: readonly string[], flags: QuizFlags): Promise<void> {
  const assignment = await chosenAssignment(name, flags);
  const project = projectOf(assignment);
  checkHasTopics(project);
  const { submissions, unused } = await readClass(await findGivenFiles(paths), projectFile(project.id));
  if (submissions.length === 0) {
    throw new InputError("no-files", terminalSafe(`There are no submissions in ${paths.join(", ")}.`));
  }
  // Each work is one student's submission, with a function that loads its code.
  const works = await readWorks(submissions, project.id);

  const folder = await openOutputFolder(flags.out, { name: "a folder of quiz sheets", marker: CACHE_FOLDER });
  const seed = await rememberedSeed(join(folder.path, CACHE_FOLDER, "seed.json"), flags.seed);
  const cache = new ResultCache(flags, join(folder.path, CACHE_FOLDER));
  const questionIds = project.questions.map(({ id }) => id);
  const students = works.map(({ submission, load }) => ({ student: submission.student, load }));
  const sheets = await withClassProgress(students.length, (onSheet) =>
    makeSheets(project, students, seed, {
      // Makes one student's quiz, unless it is in the cache. The launcher starts the process that runs their code.
      quiz: (code, studentSeed) =>
        cache.keep(code, [studentSeed, questionIds], () => quizCode(project, code, launcherFor(flags), studentSeed)),
      // Reads a file that comes with Ghostlight, such as a solution for a student whose own code gives no questions.
      readShipped: (path) => readTextFile(packagePath(path)),
      jobs: flags.jobs ?? Math.min(MAX_JOBS_BY_DEFAULT, availableParallelism()),
      onSheet,
    }),
  );

  const classQuiz = { title: assignment.title, seed, sheets };
  await folder.write(SHEETS_PAGE, sheetsPage(classQuiz));
  const earlierKeyPath = await folder.write(KEY_PAGE, keyPage(classQuiz));
  const messages = [
    ...describeUnused(unused),
    ...describeSheets(sheets),
    earlierKeyPath && `The key that was there before is now ${earlierKeyPath}.`,
    `Wrote ${counted(sheets.length, "sheet")} to ${join(folder.path, SHEETS_PAGE)}, with the seed ${seed}. Ran ${cache.madeAnew} anew.`,
    `The answers are in ${join(folder.path, KEY_PAGE)}.`,
  ];
  for (const message of messages) if (message) console.error(terminalSafe(message));
  if (flags.json) printJson({ project: project.id, seed, students: sheets.map(jsonOf) });
}

/** A run that names no seed takes the folder's last one, so that it carries on and gives the same sheets. */
async function rememberedSeed(path: string, given: number | undefined): Promise<number> {
  const seed = given ?? (existsSync(path) ? readSeed(await readTextFile(path), path) : freshSeed());
  await replaceInternalFile(path, writeSeed(seed));
  return seed;
}

/**
 * A sheet for `--json`. `question` is the id of the project's question, and `working` has the steps to the answer.
 * `change` is set if the student is to find a line that was changed. Its `source` is the whole changed file.
 */
function jsonOf({ student, isWorkedExample, note, questions }: QuizSheet): object {
  return {
    student,
    workedExample: isWorkedExample,
    note,
    questions: questions.map(({ kind, question, text, facts, picture, answer, working, change }) => ({
      kind,
      question,
      text,
      facts,
      picture,
      answer,
      working,
      source: change?.source,
      line: change?.line,
    })),
  };
}
