/**
 * Defines what a question of a programming project consists of, with a few helpers for writing one. A question makes
 * random test cases, and judges what a student's code returns for each. The checker (examination.ts) does the rest. A
 * case is called `example` in the code, as `case` is a keyword.
 */
import type { Random } from "../../core/random.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import { itemOf } from "./answer-parts.ts";
import type { CallResults } from "./calls.ts";
import type { Picture } from "./pictures.ts";
import type { PlayedGame } from "./recording.ts";

/** Any test case. It is plain data, and holds all that its judgment depends on. */
export interface TestCase {
  readonly seed: number;
}

/**
 * A test case on a maze. The checker can show these, and shrink them (make a failing one simpler), with no help from
 * the question.
 */
export interface MazeCase extends TestCase {
  /** The maze as text, in which # is a wall and P is the start. */
  readonly rows: readonly string[];
  /** How long the case runs, in the question's own unit, such as rounds or sweeps. Fewer steps make a simpler case. */
  readonly steps: number;
}

/** A wrong answer. `expected` and `got` are phrases that follow "Expected:" and "Got:" in the feedback. */
export interface WrongAnswer {
  readonly expected: string;
  readonly got: string;
  /**
   * Every known mistake that would give exactly this answer, each as a fixed sentence. The checker names one only if
   * it alone explains all the failing cases.
   */
  readonly causes?: readonly string[];
  /** What this answer itself shows, with no guess at the code behind it. It leads the message if no cause is named. */
  readonly symptom?: string;
  /** The calls that went wrong, as indexes into the `values` of the latest `ask`. A debug script makes only these. */
  readonly calls?: readonly number[];
}

/** What a question makes of the code's answer to one case. */
export interface Judgment {
  /** The case has passed if there is no failure. */
  readonly failure?: WrongAnswer | null;
  /** For a case that passed: the causes that would have failed it, and which this code therefore does not have. */
  ruledOut?(): readonly string[];
  /** Figures that this case adds toward partial credit, such as games won. The question's `merit` reads them. */
  readonly tally?: readonly number[];
  /** Draws what the student's code did on this case. */
  picture?(): Picture | null;
  /** The games that were played in this case. The checker keeps the few that are worth watching. */
  readonly games?: readonly PlayedGame[];
}

/** Partial credit, for answers that are not simply right or wrong. */
export interface PartialCredit {
  /** The share of the points, from 0 to 1. */
  readonly share: number;
  readonly message: string;
  /** The case that the message is about, by its index. Its picture and game are shown, the game under this title. */
  readonly about?: { readonly index: number; readonly title: string };
  /** A picture of all the cases together, in place of one case's own. */
  readonly picture?: Picture;
}

/**
 * Makes the calls of all the requests in one round trip, and returns their values as one list. It throws if the
 * student's code does.
 */
export type Ask = (...requests: CallRequest[]) => Promise<CallResults>;

export type Part = 1 | 2;

export interface Question<Example extends TestCase = MazeCase> {
  /** No other question of any project has the same id. */
  readonly id: string;
  readonly title: string;
  readonly points: number;
  /** Which of the project's two parts the question is in. The default is 1. */
  readonly part?: Part;
  /** How to read a case. It is printed under the case. */
  readonly legend: string;
  /** The processor time for one `ask`, if that must be more than the usual limit, `LIMITS.seconds` in calls.ts. */
  readonly seconds?: number;
  /** What to tell a student whose code calls the functions that we give it without end. */
  readonly endless?: string;
  /** What to tell a student whose code runs out of time, if the cause may be other than an endless loop. */
  readonly timeout?: string;
  /** Makes the test cases, with the easy ones first. If all of them pass, the last one's picture is shown. */
  cases(random: Random): Example[];
  /** A case as lines of text. By default these are its `rows`. */
  show?(example: Example): readonly string[];
  /** What is special about a case, as the start of a sentence on code that stops there: "With no way to a goal". */
  situation?(example: Example): string | undefined;
  /**
   * Cases that are each a little simpler, with the biggest cuts first. A `MazeCase` needs only `isValidCase` to be
   * shrunk.
   */
  simpler?(example: Example): Iterable<Example>;
  /** Whether a shrunk case still makes sense. With neither this nor `simpler`, cases are not shrunk. */
  isValidCase?(smaller: Example): boolean;
  /**
   * Calls the student's code through `ask`. A long judgment calls `progress` now and then, with the fraction that is
   * done.
   */
  judge(example: Example, ask: Ask, progress: (share: number) => void): Promise<Judgment>;
  /** Gives partial credit if no case has failed. It gets the tallies summed figure by figure, and each case's own. */
  merit?(sums: readonly number[], tallies: readonly (readonly number[])[]): PartialCredit;
}

export type AnyQuestion = Question<TestCase>;

export interface Project {
  readonly id: string;
  readonly title: string;
  /** A sentence on what the project teaches. */
  readonly about: string;
  /** The questions of part 1, and then those of part 2. */
  readonly questions: readonly AnyQuestion[];
}

export function partOf(question: AnyQuestion): Part {
  return question.part ?? 1;
}

export function isMazeCase(example: TestCase): example is MazeCase {
  return "rows" in example && "steps" in example;
}

/** A case as it is shown to a student. */
export function linesOf(question: AnyQuestion, example: TestCase): readonly string[] {
  return question.show?.(example) ?? (isMazeCase(example) ? example.rows : []);
}

/** Points are kept to two decimals, so that 0.1 and 0.2 make 0.3. */
export function roundedPoints(points: number): number {
  return Math.round(100 * points) / 100;
}

/** The highest possible score. */
export function outOf({ questions }: { readonly questions: readonly { readonly points: number }[] }): number {
  return roundedPoints(questions.reduce((sum, { points }) => sum + points, 0));
}

const MAX_SHOWN_CHARACTERS = 120;

/** Writes a value as text that is short enough for a sentence of feedback. */
export function formatValue(value: unknown): string {
  const text = typeof value === "number" ? `${Number(value.toPrecision(6))}` : JSON.stringify(value);
  if (text === undefined || text === "null") return "nothing";
  return text.length > MAX_SHOWN_CHARACTERS ? `${text.slice(0, MAX_SHOWN_CHARACTERS)}…` : text;
}

export function isClose(got: unknown, expected: number): boolean {
  return typeof got === "number" && Math.abs(got - expected) <= 1e-6 * Math.max(1, Math.abs(expected));
}

/** The first place at which a list, or a dictionary by number, differs from the one expected, or -1. */
export function firstDifference(got: unknown, expected: readonly number[]): number {
  return expected.findIndex((value, index) => !isClose(itemOf(got, index), value));
}

/**
 * Returns the descriptions of the known mistakes that `fits` accepts. `mistakes` has each one under its description.
 * For a failure's `causes`, accept a mistake that gives the student's answer. For `ruledOut`, accept one that does not.
 */
export function causesAmong<Mistake>(
  mistakes: Readonly<Record<string, Mistake>>,
  fits: (mistake: Mistake) => boolean,
): string[] {
  return Object.keys(mistakes).filter((description) => fits(mistakes[description]));
}
