/** What a teacher sets from a project: a title, some of its questions, their points, and when the work is due. */
import { InputError } from "../../core/errors.ts";
import { findProject, partAskedIn, withQuestions } from "../projects/index.ts";
import type { Project } from "../projects/question.ts";

export const MAX_TITLE_LENGTH = 200;
export const MAX_POINTS = 100_000;

export interface AssignedQuestion {
  readonly id: string;
  readonly points: number;
}

export interface ProjectAssignment {
  readonly title: string;
  /** The project's id. */
  readonly project: string;
  /** Every question is named, so that a project can gain questions without changing an assignment that is out. */
  readonly questions: readonly AssignedQuestion[];
  /** A moment with its offset from UTC, such as 2027-01-15T23:59-05:00. `Date.parse` reads it. */
  readonly due?: string;
}

/** The assignment that asks for a project as it is given, under the project's own title. */
export function assignmentOf(project: Project): ProjectAssignment {
  // A title names a gradebook's column, so the marks of part 2 must not land on those of part 1.
  const suffix = { 1: "", 2: ", part 2", all: ", parts 1 and 2" }[partAskedIn(project)];
  const questions = project.questions.map(({ id, points }) => ({ id, points }));
  return { title: project.title + suffix, project: project.id, questions };
}

/** The project with only the assignment's questions, at the assignment's points. This is what the checker takes. */
export function projectOf({ project, questions }: ProjectAssignment): Project {
  const ids = questions.map(({ id }) => id);
  const points = new Map(questions.map(({ id, points }) => [id, points]));
  return withQuestions(findProject(project), ids, points);
}

/** A title on one line, as a gradebook's column and a terminal need it. */
export function tidyTitle(text: string): string {
  const title = text.replace(/[\s\p{Cc}\uFFFD]+/gu, " ").trim();
  if (title === "") throw new InputError("bad-assignment", "An assignment needs a title.");
  if (title.length > MAX_TITLE_LENGTH) {
    throw new InputError("bad-assignment", `An assignment's title may have ${MAX_TITLE_LENGTH} characters at most.`);
  }
  return title;
}
