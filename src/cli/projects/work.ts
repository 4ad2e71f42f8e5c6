/** Finding a project's file among what a student has handed in, and checking it. */
import { decodeText } from "../../core/text.ts";
import { type HandIn, handInsOf } from "../../course/homework/hand-ins.ts";
import { checkProject, type Mark, type Report } from "../../course/projects/check.ts";
import type { Project } from "../../course/projects/question.ts";
import type { GuestCode } from "../../guests/code.ts";
import { filesIn } from "../class-files.ts";
import { readFileBytes } from "../files.ts";
import { StudentProcess } from "./student-process.ts";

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

export function checkWork(
  project: Project,
  { main, language, files }: GuestCode,
  seed: number,
  wrap?: string,
  onMark?: (mark: Mark) => void,
): Promise<Report> {
  const student = new StudentProcess({ file: main, language, source: decodeText(files[main]) }, wrap);
  return checkProject(project, student, seed, onMark).finally(() => student.close());
}

export { feedbackOf } from "../../course/marks/student-feedback.ts";
