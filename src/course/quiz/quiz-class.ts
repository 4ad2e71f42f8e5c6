/** Makes a quiz for each student of a class. `project quiz` and the app differ only in where code runs. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText } from "../../core/text.ts";
import type { GuestCode, Language } from "../../guests/code.ts";
import { counted } from "../../maze/problems.ts";
import { mapInJobs } from "../marks/jobs.ts";
import { fileOf } from "../projects/index.ts";
import type { Project } from "../projects/question.ts";
import type { ReadShipped } from "../similarity/shipped.ts";
import { QUESTION_COUNT } from "./page-room.ts";
import type { Quiz, QuizQuestion } from "./question.ts";

export interface Quizzed {
  /** As in the mark book. */
  readonly student: string;
  /** Null if no code was handed in. */
  load(): Promise<GuestCode | null>;
}

export interface Sheet {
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
  readonly sheets: readonly Sheet[];
}

export interface Quizzer {
  /** A fault of the machine must be thrown. It stops the work. */
  quiz(code: GuestCode, seed: number): Promise<Quiz>;
  readonly readShipped: ReadShipped;
  readonly jobs: number;
  onSheet?(student: string): void;
}

export function makeSheets(
  project: Project,
  students: readonly Quizzed[],
  classSeed: number,
  quizzer: Quizzer,
): Promise<Sheet[]> {
  async function workedExample(language: Language): Promise<GuestCode> {
    const main = fileOf(project, language);
    const text = await quizzer.readShipped(`test/projects/solutions/${main}`);
    return { language, main, files: { [main]: encodeText(text) } };
  }

  async function sheetFor({ student, load }: Quizzed): Promise<Sheet> {
    const seed = seedFor(student, classSeed);
    const code = await load();
    const own = code && (await quizzer.quiz(code, seed));
    if (own && own.questions.length > 0) {
      return { student, questions: own.questions, isWorkedExample: false, note: shortfallOf(own) };
    }
    const example = await quizzer.quiz(await workedExample(code?.language ?? "python"), seed);
    const note = `These questions are on a worked example, because ${whyNotOwn(own)}. ${shortfallOf(example)}`;
    return { student, questions: example.questions, isWorkedExample: true, note: note.trim() };
  }

  return mapInJobs(students, quizzer.jobs, async (quizzed) => {
    const sheet = await sheetFor(quizzed);
    quizzer.onSheet?.(sheet.student);
    return sheet;
  });
}

/** Each student has cases of their own, which do not depend on who else is in the class. */
export function seedFor(student: string, classSeed: number): number {
  return Number.parseInt(bytesToHex(sha256(`${classSeed} ${student}`)).slice(0, 12), 16);
}

function whyNotOwn(own: Quiz | null): string {
  if (!own) return "no code was found";
  if (!own.hasPassed) return "the student's code passes none of the questions that a quiz can ask about";
  return "the student's code that passes is too long or too unusual to follow by hand";
}

function shortfallOf({ questions }: Quiz): string {
  return questions.length < QUESTION_COUNT ? `This code gave only ${counted(questions.length, "fair question")}.` : "";
}

/** Sentences for the teacher. */
export function describeSheets(sheets: readonly Sheet[]): string[] {
  const onExample = sheets.filter(({ isWorkedExample }) => isWorkedExample);
  const short = sheets.filter(({ questions }) => questions.length < QUESTION_COUNT);
  const namesOf = (some: readonly Sheet[]): string => some.map(({ student }) => student).join("; ");
  return [
    onExample.length > 0 && `Asked about a worked example, and the key says why: ${namesOf(onExample)}.`,
    short.length > 0 && `Asked fewer than ${QUESTION_COUNT} questions: ${namesOf(short)}.`,
  ].filter((message) => message !== false);
}
