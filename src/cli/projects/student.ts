/** `project start` and `project check`. */
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { projectOf } from "../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../course/assignments/file.ts";
import { feedbackOf } from "../../course/marks/student-feedback.ts";
import type { Mark } from "../../course/projects/check.ts";
import { handoutIn } from "../../course/projects/handouts.ts";
import { fileOf, findProject, PROJECTS } from "../../course/projects/index.ts";
import { writePictures } from "../../course/projects/pictures.ts";
import type { Project } from "../../course/projects/question.ts";
import { checkCode } from "../../course/projects/student.ts";
import { LANGUAGES, type Language } from "../../guests/code.ts";
import { createFile, failedTo, makeFolder, openOutput, readTextFile, textKind } from "../files.ts";
import { launcherFor } from "../guests/launchers.ts";
import { ownPath } from "../installation.ts";
import { EXIT_NO, plain, printJson } from "../output.ts";
import {
  ASSIGNMENT_FILE,
  type Choices,
  chosenAssignment,
  describeAssignment,
  freshSeed,
  loadAssignment,
} from "./choices.ts";
import { codeInFile, codeInFolder, isNamedFor } from "./own-code.ts";

const PICTURES = { ...textKind("a file of pictures", /^\{"format":"ghostlight-pictures"/), isByProduct: true };

/** Where a folder keeps the assignment that it was started with. */
function rememberedAssignment(folder: string, project: Project): string {
  return join(folder, `${project.id}-assignment.json`);
}

export async function start(
  name: string,
  folder: string,
  flags: { language?: Language; assignment?: string },
): Promise<void> {
  const project = findProject(name);
  const assignment = flags.assignment === undefined ? null : await chosenAssignment(name, flags);
  // A later assignment on the same project carries on with the file that is there.
  const begunIn = LANGUAGES.find((each) => existsSync(join(folder, fileOf(project, each))));
  const language = flags.language ?? (assignment && begunIn) ?? "python";
  const file = join(folder, fileOf(project, language));
  const isBegun = existsSync(file);
  const leftAlone = plain(`${file} is there already, and is left as it is.`);
  if (isBegun && !assignment) throw new InputError("exists", leftAlone);

  await makeFolder(folder);
  if (assignment) {
    const output = await openOutput(rememberedAssignment(folder, project), ASSIGNMENT_FILE);
    await output.write(writeAssignmentFile(assignment));
  }
  const read = (path: string): Promise<string> => readTextFile(ownPath(`projects/${path}`));
  const handout = join(folder, `${project.id}.md`);
  const handoutText = (await read(`${project.id}/handout.md`)) + (await read("checking.md"));
  await createFile(handout, handoutIn(language, handoutText));
  await createFile(file, await read(`${project.id}/starter.${language === "python" ? "py" : "mjs"}`));

  if (assignment) console.log(`${describeAssignment(assignment)}\n`);
  if (isBegun) console.log(leftAlone);
  console.log(plain(`Read ${handout}, write your answers in ${file}, and run: ghostlight project check ${folder}`));
}

/** The project that some files are work on. If they are work on several, an assignment says which is meant. */
async function projectAmong(path: string, files: readonly string[], { assignment }: Choices): Promise<Project> {
  const begun = PROJECTS.filter((each) => files.some((file) => isNamedFor(each, file)));
  if (begun.length === 1) return begun[0];
  if (begun.length === 0) {
    throw new InputError("no-project", plain(`${path} holds no project. Make one with "ghostlight project start".`));
  }
  if (assignment !== undefined) return findProject((await loadAssignment(assignment)).project);
  throw new InputError("no-project", plain(`${path} holds several projects. Name the file to check.`));
}

export async function check(path: string, flags: Choices & { json?: boolean }): Promise<void> {
  const isFolder = (await stat(path).catch(failedTo("read", path))).isDirectory();
  const folder = isFolder ? path : dirname(path);
  const files = isFolder ? await readdir(path).catch(failedTo("read", path)) : [basename(path)];
  const begun = await projectAmong(path, files, flags);
  const remembered = rememberedAssignment(folder, begun);
  const source = flags.assignment ?? (existsSync(remembered) ? remembered : undefined);
  const assignment = await chosenAssignment(begun.id, { ...flags, assignment: source });
  const project = projectOf(assignment);
  if (source !== undefined && !flags.json) console.log(`${describeAssignment(assignment)}\n`);

  const { code, problem, note } = await (isFolder ? codeInFolder(project, path) : codeInFile(project, path));
  if (problem) throw new InputError(problem.code, plain(problem.message));
  if (note) console.error(plain(note));
  const onMark = flags.json ? undefined : printMark;
  const report = await checkCode(project, code, launcherFor(flags), flags.seed ?? freshSeed(), { onMark });

  const drawn = report.questions.flatMap(({ title, picture }) => (picture ? { title, picture } : []));
  const pictures = drawn.length > 0 ? join(folder, `${project.id}-pictures.json`) : null;
  // A folder that cannot be written in still gets its marks.
  if (pictures)
    await openOutput(pictures, PICTURES)
      .then((output) => output.write(writePictures(drawn)))
      .catch((error) => console.error(plain(error.message)));
  if (report.questions.some(({ passed }) => !passed)) process.exitCode = EXIT_NO;
  if (flags.json) {
    const questions = report.questions.map(({ picture: _picture, games: _games, debug: _debug, ...mark }) => mark);
    return printJson({ ...report, questions, pictures, title: assignment.title, due: assignment.due ?? null });
  }
  console.log(`${report.score} of ${report.outOf}. For the same cases again, add --seed ${report.seed}.`);
  if (pictures)
    console.log(plain(`To see your code at work, run "ghostlight serve --open" and drop ${pictures} on Projects.`));
}

function printMark(mark: Mark): void {
  const lines = feedbackOf(mark)
    .split("\n")
    .map((line) => `    ${plain(line)}\n`);
  console.log(
    `${mark.passed ? "✓" : "✗"} ${mark.title} (${mark.id}): ${mark.score} of ${mark.outOf}\n${lines.join("")}`,
  );
}
