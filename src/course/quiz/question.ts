/** A quiz as plain data, which can be cached, printed and shown in the app. */
import type { SinglePicture } from "../projects/pictures.ts";
import type { Listing } from "./code/excerpt.ts";

export const KINDS = ["predict", "trace", "find-the-change"] as const;
export type Kind = (typeof KINDS)[number];

/** One thing that happened in a run. */
export interface Step {
  /** The line of the main file. It is null for a call to something that the function was given. */
  readonly line: number | null;
  readonly text: string;
}

/** Its sentences put `code` between backticks. */
export interface QuizQuestion {
  readonly kind: Kind;
  /** The id of the project's question, and its title. */
  readonly question: string;
  readonly title: string;
  readonly text: string;
  readonly facts: readonly string[];
  readonly picture: SinglePicture | null;
  /** The code that is shown, the main file's first. */
  readonly listings: readonly Listing[];
  readonly answer: string;
  /** What the key says besides the answer. */
  readonly remark: string;
  /** The run that gives the answer. For a change, this is the run of the changed code. */
  readonly working: readonly Step[];
  /** The call that was made, so that anyone can make it again. */
  readonly call: { readonly name: string; readonly args: readonly unknown[] };
  /** For `trace`: which variable is asked for, after which run of which line. */
  readonly watched?: { readonly variable: string; readonly line: number; readonly time: number };
  /** For `find-the-change`: the whole changed file, the line that differs, and what the changed code returned. */
  readonly change?: { readonly source: string; readonly line: number; readonly value: unknown };
}

export interface Quiz {
  /** There are three, unless too little of the code passes or can be followed by hand. */
  readonly questions: readonly QuizQuestion[];
  /** Whether any of the questions that a quiz can be about has passed. */
  readonly hasPassed: boolean;
}
