/**
 * The commands `project check` and `project watch`, with which a student tests their own code for a programming
 * project. `check` prints the marks, and `watchProject` shows the code at work in the app. A `ProjectReport` is the
 * result of the whole check, and a `QuestionMark` is the result on one question. `Choices` are the flags that all
 * project commands share.
 */
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { InputError } from "../../core/errors.ts";
import { type ProjectAssignment, projectOf } from "../../course/assignments/assignment.ts";
import { feedbackOf } from "../../course/marks/student-feedback.ts";
import type { ProjectReport, QuestionMark } from "../../course/projects/check.ts";
import { findProject, PROJECTS } from "../../course/projects/index.ts";
import { writePictures } from "../../course/projects/pictures.ts";
import type { Project } from "../../course/projects/question.ts";
import { type CheckOptions, checkCode } from "../../course/projects/student.ts";
import { type ServeFlags, serveApp } from "../app-server.ts";
import { failedTo } from "../files.ts";
import { launcherFor } from "../guests/launchers.ts";
import { EXIT_NO, printJson, shellQuoted, terminalSafe } from "../output.ts";
import { ProgressBar } from "../reports/progress.ts";
import { picturesOf, type QuestionFiles, saveFilesOf, savePictures } from "./by-products.ts";
import {
  type Choices,
  chosenAssignment,
  describeAssignment,
  freshSeed,
  loadAssignment,
  rememberedAssignment,
} from "./choices.ts";
import { codeInFile, codeInFolder, isNamedFor } from "./own-code.ts";
import { handoutPath } from "./start.ts";

const PYTHON = process.platform === "win32" ? "py" : "python3";

interface CheckFlags extends Choices {
  readonly json?: boolean;
}

interface CheckResult {
  /** The project, and which of its questions were checked. */
  readonly assignment: ProjectAssignment;
  /** Whether the questions come from a teacher's assignment, and not just from the command's flags. */
  readonly isAssigned: boolean;
  readonly report: ProjectReport;
  /** The folder that holds the student's main file. */
  readonly folder: string;
}

export async function check(path: string, flags: CheckFlags): Promise<void> {
  const { assignment, isAssigned, report, folder } = await checkWork(path, flags);
  // Pictures are drawings of what the code did. Each question may also leave replays and a `debug` script.
  const pictures = await savePictures(folder, report);
  const files: QuestionFiles[] = [];
  for (const mark of report.questions) files.push(await saveFilesOf(folder, mark));
  if (report.questions.some(({ passed }) => !passed)) process.exitCode = EXIT_NO;

  if (flags.json) {
    const questions = report.questions.map((mark, index) => jsonOf(mark, files[index]));
    printJson({ ...report, questions, pictures, title: assignment.title, due: assignment.due ?? null });
    return;
  }
  console.log(`${report.score} of ${report.outOf}. For the same cases again, add --seed ${report.seed}.`);
  // A project has two parts. A student who has the handout of part 2 may not know that only part 1 was checked.
  const isDefaultPart = flags.part === undefined && flags.question === undefined && !isAssigned;
  if (isDefaultPart && existsSync(handoutPath(folder, report.project, 2))) {
    console.log("That was part 1. For part 2, add --part 2.");
  }
  const scripts = files.flatMap(({ debug }) => debug ?? []);
  if (scripts.length > 0) console.log("To run a failing case by itself, or in a debugger:");
  for (const script of scripts) {
    const interpreter = script.endsWith(".py") ? PYTHON : "node";
    console.log(terminalSafe(`    ${interpreter} ${shellQuoted(script)}`));
  }
  if (pictures) {
    console.log(
      terminalSafe(`To see your code at work: ghostlight project watch ${argumentsToRepeat(path, flags, report)}`),
    );
  }
}

/** Checks the work, and serves the app with the results. Nothing is written. */
export async function watchProject(path: string, flags: Choices & Pick<ServeFlags, "port" | "open">): Promise<void> {
  const { report } = await checkWork(path, flags);
  console.log(`${report.score} of ${report.outOf}. For the same cases again, add --seed ${report.seed}.`);
  const file = `${report.project}-pictures.json`;
  const { id } = report.questions.find(({ passed, picture }) => !passed && picture) ?? report.questions[0];
  await serveApp(
    { host: "localhost", port: flags.port, open: flags.open },
    { route: `#/projects/watch?file=${file}&question=${id}`, file, json: writePictures(picturesOf(report)) },
  );
}

async function checkWork(path: string, flags: CheckFlags): Promise<CheckResult> {
  const isFolder = (await stat(path).catch(failedTo("read", path))).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const files = isFolder ? await readdir(path).catch(failedTo("read", path)) : [basename(path)];
  const wholeProject = await projectAmong(path, files, flags);
  const remembered = rememberedAssignment(folder, wholeProject);
  // `project start` may have saved an assignment in the folder. `--part` asks for a whole part in place of that.
  const isRemembered = flags.part === undefined && existsSync(remembered);
  const assignmentSource = flags.assignment ?? (isRemembered ? remembered : undefined);
  const assignment = await chosenAssignment(wholeProject.id, { ...flags, assignment: assignmentSource });
  const project = projectOf(assignment);
  if (assignmentSource !== undefined && !flags.json) console.log(`${describeAssignment(assignment)}\n`);

  const { code, mainPath, problem, note } = await (isFolder ? codeInFolder(project, path) : codeInFile(project, path));
  if (problem) throw new InputError(problem.code, terminalSafe(problem.message));
  if (note) console.error(terminalSafe(note));

  let bar: ProgressBar | undefined;
  const options: CheckOptions = {
    savedAs: basename(mainPath),
    onProgress({ question, done, total }) {
      bar ??= new ProgressBar(total, `cases of ${question}`);
      bar.done = done;
    },
    onMark(mark) {
      bar?.end();
      bar = undefined;
      if (!flags.json) printMark(mark);
    },
  };
  const checking = checkCode(project, code, launcherFor(flags), flags.seed ?? freshSeed(), options);
  const report = await checking.finally(() => bar?.end());
  return { assignment, isAssigned: assignmentSource !== undefined, folder, report };
}

/** Finds the project that the files are named for. If they are named for several, `--assignment` must choose. */
async function projectAmong(path: string, files: readonly string[], { assignment }: Choices): Promise<Project> {
  const matching = PROJECTS.filter((each) => files.some((file) => isNamedFor(each, file)));
  if (matching.length === 1) return matching[0];
  if (matching.length === 0) {
    throw new InputError(
      "no-project",
      terminalSafe(`${path} holds no project. Make one with "ghostlight project start".`),
    );
  }
  if (assignment !== undefined) return findProject((await loadAssignment(assignment)).project);
  throw new InputError("no-project", terminalSafe(`${path} holds several projects. Name the file to check.`));
}

function printMark(mark: QuestionMark): void {
  const heading = `${mark.passed ? "✓" : "✗"} ${mark.title} (${mark.id}): ${mark.score} of ${mark.outOf}`;
  const lines = feedbackOf(mark).split("\n");
  console.log([heading, ...lines.map((line) => `    ${terminalSafe(line)}`), ""].join("\n"));
}

function jsonOf(
  { picture: _picture, games: _games, ...mark }: QuestionMark,
  { replays, debug }: QuestionFiles,
): object {
  return { ...mark, debug, replays: replays.length > 0 ? replays : undefined };
}

/** The command-line arguments that repeat this check with the same test cases. */
function argumentsToRepeat(
  path: string,
  { assignment, part, question = [] }: Choices,
  { seed }: ProjectReport,
): string {
  const words = [path];
  if (assignment !== undefined) words.push("--assignment", assignment);
  if (part !== undefined) words.push("--part", part);
  for (const id of question) words.push("--question", id);
  return [...words, "--seed", `${seed}`].map(shellQuoted).join(" ");
}
