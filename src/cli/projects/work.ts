/** Finding a project's file among what a student has handed in, and checking it. */
import { InputError } from "../../core/errors.ts";
import { type HandIn, handInsOf } from "../../course/homework/hand-ins.ts";
import { checkProject, type Mark, type Report } from "../../course/projects/check.ts";
import { fileOf } from "../../course/projects/index.ts";
import type { Project } from "../../course/projects/question.ts";
import { filesIn } from "../class-files.ts";
import { readFileBytes } from "../files.ts";
import { StudentProcess, type Work } from "./student-process.ts";

export async function handInsAt(paths: readonly string[]): Promise<HandIn[]> {
  const handIns: HandIn[] = [];
  for (const path of await filesIn(paths)) {
    handIns.push(...(await handInsOf(path, (megabytes) => readFileBytes(path, megabytes))));
  }
  return handIns.map((handIn) => ({ ...handIn, file: handIn.file.replaceAll("\\", "/") }));
}

/** Course sites put a name in front, and browsers a number behind. */
export function isWorkOn({ id }: Project, file: string): boolean {
  return new RegExp(`(^|[/_ -])${id}(-\\d+| ?\\(\\d+\\))?\\.(py|m?js)$`, "i").test(file);
}

export async function workAmong(project: Project, handIns: readonly HandIn[]): Promise<Work> {
  const found = handIns.filter(({ file }) => isWorkOn(project, file));
  if (found.length > 1)
    throw new InputError(
      "two-files",
      `It is not clear which file counts: ${found.map(({ file }) => file).join(" or ")}.`,
    );
  if (found.length === 0) {
    // A zip that could not be opened says why.
    await handIns.find(({ file }) => /\.zip$/i.test(file))?.read();
    throw new InputError("no-files", `There is no ${fileOf(project, "python")} or ${fileOf(project, "js")}.`);
  }
  const language = /\.py$/i.test(found[0].file) ? "python" : "js";
  return { file: fileOf(project, language), language, source: await found[0].read() };
}

export function checkWork(
  project: Project,
  work: Work,
  seed: number,
  wrap?: string,
  onMark?: (mark: Mark) => void,
): Promise<Report> {
  const student = new StudentProcess(work, wrap);
  return checkProject(project, student, seed, onMark).finally(() => student.close());
}

export { feedbackOf } from "../../course/marks/student-feedback.ts";
