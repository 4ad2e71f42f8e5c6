/** `project quiz`: writes a sheet of questions on each student's own code, and the key. */
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { readWorks } from "../../course/marks/check-class.ts";
import { readSeed, writeSeed } from "../../course/marks/records.ts";
import { quizCode } from "../../course/quiz/make-quiz.ts";
import { KEY_PAGE, keyPage, SHEETS_PAGE, sheetsPage } from "../../course/quiz/pages.ts";
import { describeSheets, makeSheets, type Sheet } from "../../course/quiz/quiz-class.ts";
import { checkHasTopics } from "../../course/quiz/topics/index.ts";
import { readClass } from "../../course/submissions/class.ts";
import { describeUnused } from "../../course/submissions/unused.ts";
import { projectFile } from "../../course/submissions/wanted.ts";
import { counted } from "../../maze/problems.ts";
import { openOutputFolder, readTextFile, replaceInternalFile } from "../files.ts";
import { givenAt } from "../given-files.ts";
import { launcherFor } from "../guests/launchers.ts";
import { ownPath } from "../installation.ts";
import { plain, printJson } from "../output.ts";
import { type Choices, chosenAssignment, freshSeed } from "./choices.ts";
import { withClassProgress } from "./class-progress.ts";
import { ResultCache } from "./result-cache.ts";

/** It holds the seed and each student's quiz, and marks the folder as ours. */
const CACHE_FOLDER = ".quiz";
/** Each Python takes some hundred megabytes. */
const MAX_JOBS_BY_DEFAULT = 4;

interface QuizFlags extends Choices {
  readonly out: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export async function quiz(name: string, paths: readonly string[], flags: QuizFlags): Promise<void> {
  const assignment = await chosenAssignment(name, flags);
  const project = projectOf(assignment);
  checkHasTopics(project);
  const { submissions, unused } = await readClass(await givenAt(paths), projectFile(project.id));
  if (submissions.length === 0) {
    throw new InputError("no-files", plain(`There are no submissions in ${paths.join(", ")}.`));
  }
  const works = await readWorks(submissions, project.id);

  const folder = await openOutputFolder(flags.out, { name: "a folder of quiz sheets", marker: CACHE_FOLDER });
  const seed = await rememberedSeed(join(folder.path, CACHE_FOLDER, "seed.json"), flags.seed);
  const cache = new ResultCache(flags, join(folder.path, CACHE_FOLDER));
  const asked = project.questions.map(({ id }) => id);
  const students = works.map(({ submission, load }) => ({ student: submission.student, load }));
  const sheets = await withClassProgress(students.length, (onSheet) =>
    makeSheets(project, students, seed, {
      quiz: (code, ownSeed) =>
        cache.keep(code, [ownSeed, asked], () => quizCode(project, code, launcherFor(flags), ownSeed)),
      readShipped: (path) => readTextFile(ownPath(path)),
      jobs: flags.jobs ?? Math.min(MAX_JOBS_BY_DEFAULT, availableParallelism()),
      onSheet,
    }),
  );

  const classQuiz = { title: assignment.title, seed, sheets };
  const copies = [
    await folder.write(SHEETS_PAGE, sheetsPage(classQuiz)),
    await folder.write(KEY_PAGE, keyPage(classQuiz)),
  ];
  const messages = [
    ...describeUnused(unused),
    ...describeSheets(sheets),
    copies[1] && `The key that was there before is now ${copies[1]}.`,
    `Wrote ${counted(sheets.length, "sheet")} to ${join(folder.path, SHEETS_PAGE)}, with the seed ${seed}. Ran ${cache.madeAnew} anew.`,
    `The answers are in ${join(folder.path, KEY_PAGE)}.`,
  ];
  for (const message of messages) if (message) console.error(plain(message));
  if (flags.json) printJson({ project: project.id, seed, students: sheets.map(jsonOf) });
}

/** A run that names no seed takes the folder's last one, so that it carries on and gives the same sheets. */
async function rememberedSeed(path: string, given: number | undefined): Promise<number> {
  const seed = given ?? (existsSync(path) ? readSeed(await readTextFile(path), path) : freshSeed());
  await replaceInternalFile(path, writeSeed(seed));
  return seed;
}

function jsonOf({ student, isWorkedExample, note, questions }: Sheet): object {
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
