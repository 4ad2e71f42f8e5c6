/**
 * Reads and writes the JSON file that a student hands in for a homework. It holds the answers as they were typed, and
 * no marks, because the grader works every question out again. A slot is one question's place in the homework, and has
 * an id such as "bayes-2".
 */
import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { type HomeworkAssignment, readAssignment, writeAssignment } from "./assignment.ts";
import { canonicalCode, slotsOf } from "./sheet.ts";

const FORMAT = "ghostlight-answers";
/** Version 1 has no `drafts`. */
const VERSION = 2;
export const MAX_ATTEMPTS = 20;
/** The most characters that a name, a code or an answer may have. */
export const MAX_TYPED_CHARACTERS = 200;
/**
 * Decoding leaves this character wherever bytes were not UTF-8. In a student's code it would silently change every
 * question.
 */
const UNDECODABLE = "\uFFFD";

/** One student's answers to one homework. */
export interface HomeworkAnswers {
  readonly assignment: HomeworkAssignment;
  readonly name: string;
  /** What identifies the student, such as a student number. It picks the numbers in their questions. */
  readonly code: string;
  /** The answer to each attempt, by the slot's id. */
  readonly answers: Readonly<Record<string, readonly string[]>>;
  /** What is typed for an attempt that has not been checked, by the slot's id. */
  readonly drafts?: Readonly<Record<string, string>>;
}

export function writeAnswerFile({ assignment, name, code, answers, drafts = {} }: HomeworkAnswers): string {
  const typed = Object.entries(drafts).filter(([, draft]) => draft.trim() !== "");
  const inOrder = Object.fromEntries(slotsOf(assignment).map(({ id }) => [id, answers[id] ?? []]));
  const file = {
    format: FORMAT,
    version: VERSION,
    homework: writeAssignment(assignment),
    name,
    code,
    answers: inOrder,
    drafts: Object.fromEntries(typed),
  };
  return `${JSON.stringify(file, null, 2).replaceAll(UNDECODABLE, "\\ufffd")}\n`;
}

const TEXT = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.transform(String))], "must be text"),
  v.maxLength(MAX_TYPED_CHARACTERS, `is longer than the limit of ${MAX_TYPED_CHARACTERS} characters`),
);

const HEADER = v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) });

const BODY = v.object(
  {
    version: v.pipe(TEXT, v.values(["1", "2"], "must be 1 or 2")),
    homework: TEXT,
    name: TEXT,
    code: v.pipe(
      TEXT,
      v.check((code) => canonicalCode(code) !== "", "is empty"),
    ),
    answers: v.record(
      v.string(),
      v.pipe(
        v.array(TEXT, "must be a list of attempts"),
        v.maxLength(MAX_ATTEMPTS, `has more than the limit of ${MAX_ATTEMPTS} attempts`),
      ),
      "must list the answers by question",
    ),
    drafts: v.optional(v.record(v.string(), TEXT, "must list the drafts by question"), {}),
  },
  "is missing",
);

export function readAnswerFile(text: string): HomeworkAnswers {
  const json = parse(text);
  if (!v.is(HEADER, json)) throw notAnswersError();
  if (typeof json.version === "number" && json.version > VERSION) {
    throw new InputError("newer-version", "This answer file was saved by a newer version of Ghostlight.");
  }
  const body = v.safeParse(BODY, json, { abortEarly: true });
  if (!body.success) throw damagedError(`"${v.getDotPath(body.issues[0])?.slice(0, 40)}" ${body.issues[0].message}`);
  const { homework, name, code, answers, drafts } = body.output;
  const assignment = readAssignment(homework);
  const ids = slotsOf(assignment).map(({ id }) => id);
  const stray = Object.keys({ ...answers, ...drafts }).find((id) => !ids.includes(id));
  if (stray !== undefined) throw damagedError(`its homework has no question "${stray.slice(0, 40)}"`);
  return { assignment, name: name.trim(), code: code.trim(), answers, drafts };
}

function parse(text: string): unknown {
  if (text.trim() === "") throw new InputError("not-answers", "The file is empty.");
  const garbled = text.includes(UNDECODABLE);
  if (garbled && text.replaceAll("\0", "").includes(FORMAT)) throw damagedError("it is no longer saved as UTF-8");
  try {
    // A file that was pasted into a message may have a greeting above it and a signature below.
    return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch (error) {
    throw text.includes(FORMAT)
      ? damagedError(`it is cut off or was edited (${(error as Error).message.replace(/\s+/g, " ")})`)
      : notAnswersError();
  }
}

function notAnswersError(): InputError {
  return new InputError("not-answers", "This is not a Ghostlight answer file.");
}

function damagedError(problem: string): InputError {
  return new InputError("bad-answers", `This answer file is damaged: ${problem}.`);
}
