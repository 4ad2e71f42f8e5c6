/**
 * The course's programming projects, for the app and `ghostlight project`. It finds one by name, and narrows it to one
 * of its two parts or to the questions that a teacher chose.
 */
import { InputError } from "../../core/errors.ts";
import type { Language } from "../../guests/code.ts";
import { games } from "./games/index.ts";
import { learning } from "./learning/index.ts";
import { logic } from "./logic/index.ts";
import { neural } from "./neural/index.ts";
import { type Part, type Project, partOf } from "./question.ts";
import { search } from "./search/index.ts";
import { tracking } from "./tracking/index.ts";

export const PROJECTS: readonly Project[] = [search, games, learning, tracking, logic, neural];

export function findProject(name: string): Project {
  const project = PROJECTS.find(({ id }) => id === name.trim().toLowerCase());
  if (project) return project;
  const known = PROJECTS.map(({ id }) => id).join(", ");
  throw new InputError("no-project", `There is no project ${JSON.stringify(name)}. The projects are ${known}.`);
}

/** The name of the file that holds a student's code for a project, such as search.py. */
export function fileOf({ id }: Project, language: Language): string {
  return `${id}.${language === "python" ? "py" : "mjs"}`;
}

/** The choices of a part, as a user types them. */
export const PART_CHOICES = ["1", "2", "all"] as const;
export type PartChoice = Part | "all";

/** The project with only the questions of one part, or of both. */
export function withPart(project: Project, part: PartChoice): Project {
  return { ...project, questions: project.questions.filter((each) => part === "all" || partOf(each) === part) };
}

/** The part that a project's questions come from, or "all" if they come from both. */
export function partAskedIn({ questions }: Project): PartChoice {
  const parts = new Set(questions.map(partOf));
  if (parts.size > 1) return "all";
  return parts.has(2) ? 2 : 1;
}

/**
 * The project as a teacher has set it: with only the questions in `ids`, or all of them if that is empty, and with any
 * changed points. `subject` is the name by which an error message calls the project.
 */
export function withQuestions(
  project: Project,
  ids: readonly string[],
  points: ReadonlyMap<string, number>,
  subject: string = project.id,
): Project {
  const known = project.questions.map(({ id }) => id);
  const unknown = [...ids, ...points.keys()].find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new InputError(
      "no-question",
      `${subject} has no question ${JSON.stringify(unknown)}. It has ${known.join(", ")}.`,
    );
  const chosen = project.questions.filter(({ id }) => ids.length === 0 || ids.includes(id));
  return { ...project, questions: chosen.map((each) => ({ ...each, points: points.get(each.id) ?? each.points })) };
}
