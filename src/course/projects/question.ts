import type { Random } from "../../core/random.ts";
import type { CallRequest } from "../../guests/services/calls.ts";
import type { CallResults } from "./calls.ts";
import type { Picture } from "./pictures.ts";

/** All that a case depends on. Every question's cases have this form, so one shrinker serves them all. */
export interface Case {
  readonly rows: readonly string[];
  /** Rounds, sweeps or turns: less is simpler. */
  readonly steps: number;
  readonly seed: number;
}

export interface Failure {
  readonly expected: string;
  readonly got: string;
  /** The usual cause, if it can be told. */
  readonly mistake?: string;
}

export interface Judgment {
  readonly failure?: Failure | null;
  /** Figures for `merit`. */
  readonly tally?: readonly number[];
  picture?(): Picture | null;
}

/** Throws if the student's code does. */
export type Ask = (request: CallRequest) => Promise<CallResults>;

export interface Question {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  /** What the signs of its mazes stand for. */
  readonly legend: string;
  /** Easy ones first. */
  cases(random: Random): Case[];
  /** Whether a shrunk case still makes sense. Without this, cases are not shrunk. */
  isSound?(smaller: Case): boolean;
  judge(example: Case, ask: Ask): Promise<Judgment>;
  /** For an answer that is not simply right or wrong: its share of the points, from the sums of the tallies. */
  merit?(sums: readonly number[]): { readonly share: number; readonly message: string };
}

export interface Project {
  readonly id: string;
  readonly title: string;
  readonly about: string;
  readonly questions: readonly Question[];
}

/** Rounded as scores are, so that points of 0.1 and 0.2 make 0.3. */
export function outOf({ questions }: { readonly questions: readonly { readonly points: number }[] }): number {
  const total = questions.reduce((sum, { points }) => sum + points, 0);
  return Math.round(100 * total) / 100;
}

/** A value of the student's, short enough for a sentence. */
export function shown(value: unknown): string {
  const text = typeof value === "number" ? `${Number(value.toPrecision(6))}` : (JSON.stringify(value) ?? "nothing");
  return text === "null" ? "nothing" : text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

export function isClose(got: unknown, expected: number): boolean {
  return typeof got === "number" && Math.abs(got - expected) <= 1e-6 * Math.max(1, Math.abs(expected));
}

/** The first place at which a list, or a dictionary by number, differs from the one expected, or -1. */
export function firstDifference(got: unknown, expected: readonly number[]): number {
  return expected.findIndex((value, index) => !isClose(Object(got)[index], value));
}

/** Of some wrong ways to do a sum, by their descriptions, the first that gives what the student got. */
export function mistakeAmong<Slip>(
  slips: Readonly<Record<string, Slip>>,
  gives: (slip: Slip) => boolean,
): string | undefined {
  return Object.keys(slips).find((words) => gives(slips[words]));
}
