/**
 * Defines an assignment, which a teacher makes from one of Ghostlight's programming projects. It has a title, some of
 * the project's questions, their points, and a due date. This file also converts between assignments and projects.
 */
import { InputError } from "../../core/errors.ts";
import { findProject, partAskedIn, withQuestions } from "../projects/index.ts";
import type { Project } from "../projects/question.ts";

export const MAX_ASSIGNMENT_TITLE_CHARACTERS = 200;
export const MAX_POINTS = 100_000;

export interface AssignedQuestion {
  readonly id: string;
  readonly points: number;
}

export interface ProjectAssignment {
  readonly title: string;
  /** The project's id. */
  readonly project: string;
  /** The questions are always listed, so that a project can gain questions without changing an existing assignment. */
  readonly questions: readonly AssignedQuestion[];
  /** A moment with its offset from UTC, such as 2027-01-15T23:59-05:00. `Date.parse` reads it. */
  readonly due?: string;
}

/** Makes an assignment of all the questions in `project`, under the project's own title. */
export function assignmentOf(project: Project): ProjectAssignment {
  // A project has two parts. The title names a column on the course's site, so each part needs a title of its own.
  const suffix = { 1: "", 2: ", part 2", all: ", parts 1 and 2" }[partAskedIn(project)];
  const questions = project.questions.map(({ id, points }) => ({ id, points }));
  return { title: project.title + suffix, project: project.id, questions };
}

/** The project with only the assignment's questions, at the assignment's points. Students' code is tested on this. */
export function projectOf({ project, questions }: ProjectAssignment): Project {
  const ids = questions.map(({ id }) => id);
  const points = new Map(questions.map(({ id, points }) => [id, points]));
  return withQuestions(findProject(project), ids, points);
}

/** Puts a title on one line, without control characters. Throws an InputError if it is empty or too long. */
export function tidyAssignmentTitle(text: string): string {
  const title = text.replace(/[\s\p{Cc}\uFFFD]+/gu, " ").trim();
  if (title === "") throw new InputError("bad-assignment", "An assignment needs a title.");
  if (title.length > MAX_ASSIGNMENT_TITLE_CHARACTERS) {
    throw new InputError(
      "bad-assignment",
      `An assignment's title may have ${MAX_ASSIGNMENT_TITLE_CHARACTERS} characters at most.`,
    );
  }
  return title;
}
