/**
 * Works out which questions a `ghostlight project` command asks, and for how many points. They come from a teacher's
 * assignment, from the command's flags, or from both.
 */
import { randomInt } from "node:crypto";
import { join } from "node:path";
import { InputError } from "../../core/errors.ts";
import { decodeText } from "../../core/text.ts";
import { assignmentOf, MAX_POINTS, type ProjectAssignment, projectOf } from "../../course/assignments/assignment.ts";
import { describeDue } from "../../course/assignments/due.ts";
import { looksLikeAssignment, readAssignmentFile } from "../../course/assignments/file.ts";
import { assignmentFromLink, isLink } from "../../course/assignments/link.ts";
import {
  findProject,
  type PART_CHOICES,
  type PartChoice,
  withPart,
  withQuestions,
} from "../../course/projects/index.ts";
import { outOf, type Project } from "../../course/projects/question.ts";
import { type FileKind, readTextFile } from "../files.ts";
import type { Hosting } from "../guests/hosting-flags.ts";
import { terminalSafe, withFileLocation } from "../output.ts";

export const ASSIGNMENT_FILE: FileKind = {
  name: "an assignment",
  recognizes: (bytes) => looksLikeAssignment(decodeText(bytes)),
};

/** The flags that all ways of marking share. Those of `Hosting` say how the student's code is run. */
export interface Choices extends Hosting {
  /** The path of an assignment's file, or its link. */
  readonly assignment?: string;
  readonly seed?: number;
  /** A project's questions are in two parts. This asks for one of them, or for all. */
  readonly part?: (typeof PART_CHOICES)[number];
  /** The questions to ask, by id or by number. */
  readonly question?: readonly string[];
  /** Changes to what questions are worth, each as in "a-star=5". */
  readonly points?: readonly string[];
}

/**
 * What the flags ask of a project. Without `--assignment` that is part 1, under the project's own title.
 * `--part`, `--question` and `--points` apply on top of either.
 */
export async function chosenAssignment(name: string, choices: Choices): Promise<ProjectAssignment> {
  const project = findProject(name);
  if (choices.assignment === undefined) return assignmentOf(withChoices(project, { part: "1", ...choices }));

  const assignment = await loadAssignment(choices.assignment);
  const subject = `The assignment "${assignment.title}"`;
  if (assignment.project !== project.id) {
    throw new InputError("other-project", `${subject} is for the project ${assignment.project}, not ${project.id}.`);
  }
  const assigned = projectOf(assignment);
  const { questions } = assignmentOf(withChoices(assigned, choices, subject));
  return { ...assignment, questions };
}

/** The path of the file in which a folder keeps the assignment that it was started with. */
export function rememberedAssignment(folder: string, project: Project): string {
  return join(folder, `${project.id}-assignment.json`);
}

export async function loadAssignment(fileOrLink: string): Promise<ProjectAssignment> {
  const text = isLink(fileOrLink) ? fileOrLink : await readTextFile(fileOrLink);
  try {
    return isLink(fileOrLink) ? assignmentFromLink(text) : readAssignmentFile(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.code,
      terminalSafe(withFileLocation(isLink(fileOrLink) ? "--assignment" : fileOrLink, error)),
    );
  }
}

/** An assignment's title, questions, points and due date, on a few lines. */
export function describeAssignment(assignment: ProjectAssignment): string {
  const questions = assignment.questions.map(({ id, points }) => `${id} (${points})`);
  const lines = [assignment.title, `${outOf(assignment)} points: ${questions.join(", ")}.`];
  if (assignment.due) lines.push(`Due on ${describeDue(assignment.due)}.`);
  return lines.join("\n");
}

/**
 * A question that is named is asked, whichever part it is in. `subject` names the project or the assignment in error
 * messages.
 */
function withChoices(project: Project, choices: Choices, subject = project.id): Project {
  const { question = [], points = [], part = "all" } = choices;
  const ids = question.map((name) => questionId(project, name));
  const pointsById = new Map(points.map((text) => readPoints(project, text)));
  const named = withQuestions(project, ids, pointsById, subject);
  if (ids.length > 0) return named;

  const chosen = withPart(named, readPart(part));
  if (chosen.questions.length === 0) throw new InputError("no-question", `${subject} has no part ${part}.`);
  const unasked = [...pointsById.keys()].find((id) => !chosen.questions.some((each) => each.id === id));
  if (unasked !== undefined) {
    throw new InputError("no-question", `--points names ${unasked}, which is not in part ${part}. Choose with --part.`);
  }
  return chosen;
}

/** A question is named by its id, or by its number in the handout. */
function questionId(project: Project, name: string): string {
  const typed = terminalSafe(name.trim().toLowerCase());
  const numbered = findProject(project.id).questions.find((_, index) => typed === `${index + 1}`);
  return numbered?.id ?? typed;
}

function readPart(flag: NonNullable<Choices["part"]>): PartChoice {
  if (flag === "all") return flag;
  return flag === "1" ? 1 : 2;
}

function readPoints(project: Project, text: string): [id: string, points: number] {
  const [, id, count] = /^\s*([\w-]+)\s*=\s*(\d+(?:\.\d+)?)\s*$/.exec(text.toLowerCase()) ?? [];
  if (!id) {
    throw new InputError(
      "bad-flag",
      terminalSafe(`--points takes a question and a number, as in a-star=5, not "${text}".`),
    );
  }
  if (Number(count) > MAX_POINTS) {
    throw new InputError("bad-flag", `A question may be worth ${MAX_POINTS} points at most.`);
  }
  return [questionId(project, id), Number(count)];
}

/** A random seed for the test cases, for when none is given. */
export function freshSeed(): number {
  return randomInt(2 ** 40);
}
