/**
 * Writes and reads an assignment as a JSON file. An assignment is a teacher's choice of questions from a programming
 * project, with points and a due date. A teacher may edit the file by hand, so the reader forgives letter case and
 * quoted numbers, and its errors name the field.
 */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { tooNew } from "../../replay/refusals.ts";
import { assignmentOf, MAX_POINTS, type ProjectAssignment, projectOf, tidyAssignmentTitle } from "./assignment.ts";
import { readStoredDue } from "./due.ts";

const FORMAT = "ghostlight-assignment";
const VERSION = 1;

const TEXT = v.string("must be text in quotes");
const ID = v.pipe(TEXT, v.trim(), v.toLowerCase());
const NUMBER = v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal(), v.toNumber())], "must be a number");
const POINTS_RANGE = `must be a number from 0 to ${MAX_POINTS}, such as 2.5`;
const POINTS = v.message(v.pipe(NUMBER, v.minValue(0), v.maxValue(MAX_POINTS)), POINTS_RANGE);

/**
 * The end of the message about a missing or unknown field. Unknown fields are refused, or else "due" mistyped as "deu"
 * would quietly drop the due date.
 */
function fieldProblem({ expected }: v.StrictObjectIssue): string {
  if (expected === "never") return "is not a field of an assignment";
  return expected === "Object" ? 'must look like {"id": "a-star", "points": 3}' : "is missing";
}

const HEADER = v.object({ format: v.pipe(ID, v.value(FORMAT)), version: v.optional(v.unknown()) });

const BODY = v.strictObject(
  {
    format: TEXT,
    version: v.pipe(NUMBER, v.value(VERSION, `must be ${VERSION}`)),
    title: TEXT,
    project: ID,
    questions: v.pipe(
      v.array(v.strictObject({ id: ID, points: POINTS }, fieldProblem), "must be a list"),
      v.nonEmpty("must name at least one question"),
    ),
    due: v.nullish(TEXT),
  },
  fieldProblem,
);

export function writeAssignmentFile(assignment: ProjectAssignment): string {
  return `${JSON.stringify(storedFormOf(assignment), null, 2)}\n`;
}

export function storedFormOf({ title, project, questions, due }: ProjectAssignment): object {
  return { format: FORMAT, version: VERSION, title, project, questions, due };
}

/** Whether a text is meant as an assignment, even a damaged one. */
export function looksLikeAssignment(text: string): boolean {
  return text.toLowerCase().includes(`"${FORMAT}"`);
}

export function readAssignmentFile(text: string): ProjectAssignment {
  const json = parse(text);
  if (!v.is(HEADER, json)) throw notAnAssignment();
  if (Number(json.version) > VERSION) throw tooNew("file", "assignment", Number(json.version), VERSION);
  const body = v.safeParse(BODY, json, { abortEarly: true });
  if (!body.success) throw unreadable(`${placeOf(body.issues[0])} ${body.issues[0].message}`);

  const { title, project, questions, due } = body.output;
  const ids = new Set<string>();
  for (const { id } of questions) {
    if (ids.has(id)) throw unreadable(`it names the question "${id}" twice`);
    ids.add(id);
  }
  // Going by way of the project refuses unknown ids, and puts the questions in the project's order.
  const assignment = { ...assignmentOf(projectOf({ title, project, questions })), title: tidyAssignmentTitle(title) };
  return due?.trim() ? { ...assignment, due: readStoredDue(due) } : assignment;
}

function parse(text: string): unknown {
  // Decoding leaves this character wherever the bytes were not UTF-8. Such a title must not name a column of marks.
  if (text.includes("\uFFFD") && looksLikeAssignment(text)) throw unreadable("it must be saved as UTF-8");
  try {
    return JSON.parse(text, withLowerCaseKeys);
  } catch (error) {
    if (!looksLikeAssignment(text)) throw notAnAssignment();
    throw unreadable(`it is not valid JSON (${(error as Error).message.replace(/\s+/g, " ")})`);
  }
}

/** Lets "Title" stand for "title". */
function withLowerCaseKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.trim().toLowerCase(), field]));
}

/** Names the place of a problem for a message, as in: "points" of question 2. */
function placeOf({ path }: v.BaseIssue<unknown>): string {
  const [field, index, inner] = (path ?? []).map(({ key }) => key);
  if (typeof index !== "number") return `"${String(field).slice(0, 40)}"`;
  const question = `question ${index + 1}`;
  return inner === undefined ? question : `"${String(inner).slice(0, 40)}" of ${question}`;
}

function notAnAssignment(): InputError {
  return new InputError("not-assignment", 'This is not an assignment. Make one with "ghostlight project set".');
}

function unreadable(cause: string): InputError {
  return new InputError("bad-assignment", `This assignment cannot be read: ${cause}.`);
}
