/**
 * A quiz asks a student about the code that they wrote for a programming project. This file defines it as plain data,
 * which can be cached, printed and shown in the app. There are three kinds of question:
 *
 * - `predict` asks what the code does on a small input.
 * - `trace` asks for the value of a variable after a certain line has run.
 * - `find-the-change` shows the code with one line changed, and asks which line that is.
 */
import type { SinglePicture } from "../projects/pictures.ts";
import type { Listing } from "./code/excerpt.ts";

export const QUIZ_QUESTION_KINDS = ["predict", "trace", "find-the-change"] as const;
export type QuizQuestionKind = (typeof QUIZ_QUESTION_KINDS)[number];

/** One event in a run of the student's code: an assignment, a return or a call. */
export interface QuizRunStep {
  /** A line of the student's main file. It is null for a call to one of the function's arguments. */
  readonly line: number | null;
  readonly text: string;
}

/** In `text` and `facts`, code stands between backticks. */
export interface QuizQuestion {
  readonly kind: QuizQuestionKind;
  /** The id of the project's question that the student's code answers. `title` is that question's title. */
  readonly question: string;
  readonly title: string;
  readonly text: string;
  /** Sentences that describe the input of the call. */
  readonly facts: readonly string[];
  readonly picture: SinglePicture | null;
  /** The code that is shown, the main file's first. */
  readonly listings: readonly Listing[];
  readonly answer: string;
  /** What the teacher's answer key says besides the answer. */
  readonly remark: string;
  /** The steps that lead to the answer. For `find-the-change`, they are those of the changed code. */
  readonly working: readonly QuizRunStep[];
  /** The function's name and arguments, so that anyone can make the call again. */
  readonly call: { readonly name: string; readonly args: readonly unknown[] };
  /** For `trace`: the question asks for `variable` after `line` has run `time` times. */
  readonly watched?: { readonly variable: string; readonly line: number; readonly time: number };
  /** For `find-the-change`: the whole changed file, the line that differs, and what the changed code returned. */
  readonly change?: { readonly source: string; readonly line: number; readonly value: unknown };
}

export interface Quiz {
  /** There are three, unless too little of the code passes or can be followed by hand. */
  readonly questions: readonly QuizQuestion[];
  /** Whether the student's code passes any of the project's questions that a quiz can be about. */
  readonly hasPassed: boolean;
}
