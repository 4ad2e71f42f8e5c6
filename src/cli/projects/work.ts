/** Checks one student's code. */
import { decodeText } from "../../core/text.ts";
import { checkProject, type Mark, type Report } from "../../course/projects/check.ts";
import type { Project } from "../../course/projects/question.ts";
import type { GuestCode } from "../../guests/code.ts";
import { StudentProcess } from "./student-process.ts";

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
