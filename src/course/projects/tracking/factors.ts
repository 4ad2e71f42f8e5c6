/**
 * Implements the factors of a Bayes net for the Tracking project, and compares a student's factor with the right one. A
 * factor is a list of rows, and each row pairs an assignment of values to variables with a number.
 */
import * as v from "valibot";
import { sum } from "../../../inference/distribution.ts";
import type { PictureTable } from "../pictures.ts";
import { formatValue, type WrongAnswer } from "../question.ts";

/** The numbers of a factor can be tiny, so this tolerance is relative. */
const TOLERANCE = 1e-6;
const MAX_ROWS_PICTURED = 40;

export type VariableValue = string | number;
export type VariableAssignment = Readonly<Record<string, VariableValue>>;
export type FactorRow = readonly [assignment: VariableAssignment, number: number];
export type Factor = readonly FactorRow[];

const ASSIGNMENT = v.pipe(
  v.custom((value) => !Array.isArray(value)),
  v.record(v.string(), v.union([v.string(), v.number()])),
);
const FACTOR = v.array(v.strictTuple([ASSIGNMENT, v.number()]));

export const FACTOR_IN_WORDS = "a list of rows, each a pair of an assignment and a number";

export function isFactor(answer: unknown): answer is Factor {
  return v.is(FACTOR, answer);
}

export function variablesOf(factor: Factor): string[] {
  if (factor.length === 0) return [];
  const [assignment] = factor[0];
  return Object.keys(assignment);
}

/** Whether two assignments give the same value to every variable that they share. */
export function assignmentsAgree(first: VariableAssignment, second: VariableAssignment): boolean {
  return Object.keys(first).every((name) => !(name in second) || `${first[name]}` === `${second[name]}`);
}

export function withoutVariables(assignment: VariableAssignment, names: readonly string[]): VariableAssignment {
  return Object.fromEntries(Object.entries(assignment).filter(([name]) => !names.includes(name)));
}

/** An assignment in words, which are the same for any order of its variables. */
export function assignmentInWords(assignment: VariableAssignment): string {
  const parts = Object.entries(assignment).map(([name, value]) => `${name} = ${value}`);
  return parts.sort().join(", ") || "the empty assignment";
}

/**
 * Pairs up the rows that match, and combines their numbers. The defaults give the correct join, and other arguments
 * imitate a student's mistake.
 */
export function joinFactors(
  first: Factor,
  second: Factor,
  match = assignmentsAgree,
  combine = (a: number, b: number) => a * b,
): Factor {
  const rows: FactorRow[] = [];
  for (const [left, leftNumber] of first) {
    for (const [right, rightNumber] of second) {
      if (match(left, right)) rows.push([{ ...left, ...right }, combine(leftNumber, rightNumber)]);
    }
  }
  return rows;
}

export function joinAll(factors: readonly Factor[]): Factor {
  const identity: Factor = [[{}, 1]];
  return factors.reduce((product, factor) => joinFactors(product, factor), identity);
}

/** Merges the rows that differ only in one variable. By default their numbers are added. */
export function sumOut(factor: Factor, variable: string, merge: (numbers: number[]) => number = sum): Factor {
  const groups = new Map<string, { rest: VariableAssignment; numbers: number[] }>();
  for (const [assignment, number] of factor) {
    const rest = withoutVariables(assignment, [variable]);
    const group = groups.get(assignmentInWords(rest)) ?? { rest, numbers: [] };
    group.numbers.push(number);
    groups.set(assignmentInWords(rest), group);
  }
  return [...groups.values()].map(({ rest, numbers }) => [rest, merge(numbers)]);
}

/** The factor, scaled so that its numbers sum to 1. */
export function scaledFactor(factor: Factor): Factor {
  const total = sum(factor.map(([, number]) => number));
  return factor.map(([assignment, number]) => [assignment, number / total]);
}

export function isNear(got: number, expected: number): boolean {
  return Math.abs(got - expected) <= TOLERANCE * Math.abs(expected);
}

/** The numbers of each assignment, in rising order and with no zeros. A valid factor has one at most for each. */
function numbersByAssignment(factor: Factor): Map<string, number[]> {
  const numbers = new Map<string, number[]>();
  for (const [assignment, number] of factor) {
    if (number === 0) continue;
    const words = assignmentInWords(assignment);
    const list = numbers.get(words) ?? [];
    list.push(number);
    numbers.set(words, list);
  }
  for (const list of numbers.values()) list.sort((a, b) => a - b);
  return numbers;
}

/** The first way in which a student's factor differs from ours, or null. Order and rows of 0 make no difference. */
export function differenceOf(studentFactor: Factor, right: Factor): Pick<WrongAnswer, "expected" | "got"> | null {
  const studentNumbers = numbersByAssignment(studentFactor);
  const rightNumbers = numbersByAssignment(right);
  for (const words of [...rightNumbers.keys(), ...studentNumbers.keys()]) {
    const got = studentNumbers.get(words) ?? [];
    const expected = rightNumbers.get(words) ?? [];
    if (got.length === expected.length && got.every((number, index) => isNear(number, expected[index]))) continue;
    return {
      expected: expected.length === 0 ? `no row for ${words}` : `${formatValue(expected[0])} for ${words}`,
      got: describeRows(got, studentFactor),
    };
  }
  return null;
}

function describeRows(numbers: readonly number[], factor: Factor): string {
  if (numbers.length === 1) return formatValue(numbers[0]);
  if (numbers.length > 1) return `${numbers.length} rows for it`;
  if (factor.length === 0) return "a factor with no rows";
  return `0 or no row for it, in a factor over ${variablesOf(factor).join(", ") || "no variables"}`;
}

/** A factor as a table for a picture, with its rows sorted. */
export function tableOf(title: string, factor: Factor): PictureTable {
  const variables = variablesOf(factor).sort();
  const rows = factor
    .map(([assignment, number]) => [...variables.map((name) => `${assignment[name] ?? ""}`), formatValue(number)])
    .sort()
    .slice(0, MAX_ROWS_PICTURED)
    .map((cells) => ({ cells }));
  const cut = factor.length > rows.length ? ` (${rows.length} of ${factor.length} rows)` : "";
  return { title: title + cut, columns: [...variables, "Number"], rows };
}
