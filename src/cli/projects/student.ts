/** `project start` and `project check`. */
import { existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "../../core/errors.ts";
import type { Language } from "../../course/projects/calls.ts";
import type { Mark } from "../../course/projects/check.ts";
import { fileOf, findProject, handoutIn, PROJECTS } from "../../course/projects/index.ts";
import { writePictures } from "../../course/projects/pictures.ts";
import { createFile, failedTo, makeFolder, openOutput, readTextFile, textKind } from "../files.ts";
import { ownPath } from "../installation.ts";
import { EXIT_NO, plain, printJson } from "../output.ts";
import { type Choices, chosenProject, freshSeed } from "./choices.ts";
import { checkWork, feedbackOf, handInsAt, isWorkOn, workAmong } from "./work.ts";

const PICTURES = { ...textKind("a file of pictures", /^\{"format":"ghostlight-pictures"/), isByProduct: true };

export async function start(name: string, folder: string, { language }: { language: Language }): Promise<void> {
  const project = findProject(name);
  const file = join(folder, fileOf(project, language));
  if (existsSync(file)) throw new InputError("exists", plain(`${file} is there already, and is left as it is.`));
  await makeFolder(folder);
  const read = (path: string): Promise<string> => readTextFile(ownPath(`projects/${path}`));
  const handout = join(folder, `${project.id}.md`);
  await createFile(
    handout,
    handoutIn(language, (await read(`${project.id}/handout.md`)) + (await read("checking.md"))),
  );
  await createFile(file, await read(`${project.id}/starter.${language === "python" ? "py" : "mjs"}`));
  console.log(plain(`Read ${handout}, write your answers in ${file}, and run: ghostlight project check ${folder}`));
}

export async function check(path: string, flags: Choices & { json?: boolean }): Promise<void> {
  const isFolder = (await stat(path).catch(failedTo("read", path))).isDirectory();
  const files = isFolder ? (await readdir(path)).map((name) => join(path, name)) : [path];
  const begun = PROJECTS.filter((each) => files.some((file) => isWorkOn(each, file.replaceAll("\\", "/"))));
  if (begun.length !== 1) {
    const advice = begun.length > 1 ? "Name the file to check." : 'Make one with "ghostlight project start".';
    throw new InputError(
      "no-project",
      plain(`${path} holds ${begun.length > 1 ? "several projects" : "no project"}. ${advice}`),
    );
  }
  const project = chosenProject(begun[0].id, flags);
  const work = await workAmong(project, await handInsAt(files.filter((file) => /\.(py|m?js)$/i.test(file))));
  const report = await checkWork(
    project,
    work,
    flags.seed ?? freshSeed(),
    flags.wrap,
    flags.json ? undefined : printMark,
  );

  const drawn = report.questions.flatMap(({ title, picture }) => (picture ? { title, picture } : []));
  const pictures = drawn.length > 0 ? join(isFolder ? path : dirname(path), `${project.id}-pictures.json`) : null;
  // A folder that cannot be written in still gets its marks.
  if (pictures)
    await openOutput(pictures, PICTURES)
      .then((output) => output.write(writePictures(drawn)))
      .catch((error) => console.error(plain(error.message)));
  if (report.questions.some(({ passed }) => !passed)) process.exitCode = EXIT_NO;
  if (flags.json)
    return printJson({ ...report, questions: report.questions.map(({ picture: _, ...mark }) => mark), pictures });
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
