/**
 * Makes a quiz sheet for each student of a class, with questions about that student's own code. A student whose code
 * gives no questions is asked about one of Ghostlight's own solutions, called a worked example. The command
 * `project quiz` and the app both use this file, and differ only in where code runs.
 */

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText } from "../../core/text.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { counted } from "../../maze/problems.ts";
import { mapInJobs } from "../marks/jobs.ts";
import { fileOf } from "../projects/index.ts";
import type { Project } from "../projects/question.ts";
import { withStudentInKillError } from "../projects/student.ts";
import type { ReadShipped } from "../similarity/shipped.ts";
import { QUESTION_COUNT } from "./page-room.ts";
import type { Quiz, QuizQuestion } from "./question.ts";

/** A student who is to get a quiz. */
export interface QuizStudent {
  /** The student's name and id, as the table of marks has them. */
  readonly student: string;
  /** Reads the student's code. Returns null if none was handed in. */
  load(): Promise<GuestCode | null>;
}

export interface QuizSheet {
  readonly student: string;
  readonly questions: readonly QuizQuestion[];
  /** Whether the code on the sheet is a solution of ours, and not the student's. */
  readonly isWorkedExample: boolean;
  /** What the teacher should know about this sheet. It is often empty. */
  readonly note: string;
}

export interface ClassQuiz {
  readonly title: string;
  readonly seed: number;
  readonly sheets: readonly QuizSheet[];
}

/** What the command line or the app provides so that quizzes can be made. */
export interface QuizEnvironment {
  /** Makes one quiz. It must throw if the machine is at fault, which stops the work on the whole class. */
  quiz(code: GuestCode, seed: number): Promise<Quiz>;
  /** Reads a file that comes with Ghostlight, by its path in the package. */
  readonly readShipped: ReadShipped;
  /** How many quizzes may be made at once. */
  readonly jobs: number;
  /** Is called when a student's sheet is ready. */
  onSheet?(student: string): void;
}

export function makeSheets(
  project: Project,
  students: readonly QuizStudent[],
  classSeed: number,
  environment: QuizEnvironment,
): Promise<QuizSheet[]> {
  async function workedExample(language: Language): Promise<GuestCode> {
    const main = fileOf(project, language);
    const text = await environment.readShipped(`test/projects/solutions/${main}`);
    return { language, main, files: { [main]: encodeText(text) } };
  }

  async function sheetFor({ student, load }: QuizStudent): Promise<QuizSheet> {
    const seed = seedFor(student, classSeed);
    const code = await load();
    const ownQuiz = code && (await environment.quiz(code, seed));
    if (ownQuiz && ownQuiz.questions.length > 0) {
      return { student, questions: ownQuiz.questions, isWorkedExample: false, note: describeShortfall(ownQuiz) };
    }
    const example = await environment.quiz(await workedExample(code?.language ?? "python"), seed);
    const note = `These questions are on a worked example, because ${reasonForExample(ownQuiz)}. ${describeShortfall(example)}`;
    return { student, questions: example.questions, isWorkedExample: true, note: note.trim() };
  }

  return mapInJobs(students, environment.jobs, async (quizzed) => {
    const sheet = await withStudentInKillError(quizzed.student, sheetFor(quizzed));
    environment.onSheet?.(sheet.student);
    return sheet;
  });
}

/** Each student gets a seed of their own, which does not depend on who else is in the class. */
export function seedFor(student: string, classSeed: number): number {
  const digest = bytesToHex(sha256(`${classSeed} ${student}`));
  // Twelve hexadecimal digits are 48 bits, which a number holds exactly.
  return Number.parseInt(digest.slice(0, 12), 16);
}

function reasonForExample(ownQuiz: Quiz | null): string {
  if (!ownQuiz) return "no code was found";
  if (!ownQuiz.hasPassed) return "the student's code passes none of the questions that a quiz can ask about";
  return "the student's code that passes is too long or too unusual to follow by hand";
}

function describeShortfall({ questions }: Quiz): string {
  return questions.length < QUESTION_COUNT ? `This code gave only ${counted(questions.length, "fair question")}.` : "";
}

/** Sentences that tell the teacher whose sheets are on a worked example, or have too few questions. */
export function describeSheets(sheets: readonly QuizSheet[]): string[] {
  const onExample = sheets.filter(({ isWorkedExample }) => isWorkedExample);
  const short = sheets.filter(({ questions }) => questions.length < QUESTION_COUNT);
  const namesOf = (some: readonly QuizSheet[]): string => some.map(({ student }) => student).join("; ");
  return [
    onExample.length > 0 && `Asked about a worked example, and the key says why: ${namesOf(onExample)}.`,
    short.length > 0 && `Asked fewer than ${QUESTION_COUNT} questions: ${namesOf(short)}.`,
  ].filter((message) => message !== false);
}
