/** Factors as lists of rows, and how a student's factor is compared with ours. */
import * as v from "valibot";
import { sum } from "../../../inference/distribution.ts";
import type { Table } from "../pictures.ts";
import { type Failure, shown } from "../question.ts";

/** The numbers of a factor can be tiny, so they are compared by their share of difference. */
const TOLERANCE = 1e-6;
const MAX_ROWS_DRAWN = 40;

export type Value = string | number;
export type Assignment = Readonly<Record<string, Value>>;
export type Row = readonly [assignment: Assignment, number: number];
export type Factor = readonly Row[];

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
  return factor.length === 0 ? [] : Object.keys(factor[0][0]);
}

/** Whether two assignments give the same value to every variable that they share. */
export function agree(first: Assignment, second: Assignment): boolean {
  return Object.keys(first).every((name) => !(name in second) || `${first[name]}` === `${second[name]}`);
}

export function without(assignment: Assignment, names: readonly string[]): Assignment {
  return Object.fromEntries(Object.entries(assignment).filter(([name]) => !names.includes(name)));
}

/** An assignment in words, which are the same for any order of its variables. */
export function inWords(assignment: Assignment): string {
  const parts = Object.entries(assignment).map(([name, value]) => `${name} = ${value}`);
  return parts.sort().join(", ") || "the empty assignment";
}

/** Pairs up the rows that match, and combines their numbers. The defaults are those of a right join. */
export function join(first: Factor, second: Factor, match = agree, combine = (a: number, b: number) => a * b): Factor {
  const rows: Row[] = [];
  for (const [left, leftNumber] of first) {
    for (const [right, rightNumber] of second) {
      if (match(left, right)) rows.push([{ ...left, ...right }, combine(leftNumber, rightNumber)]);
    }
  }
  return rows;
}

export function joinAll(factors: readonly Factor[]): Factor {
  return factors.reduce((product, factor) => join(product, factor), [[{}, 1]]);
}

/** Merges the rows that differ only in one variable. By default their numbers are added. */
export function sumOut(factor: Factor, variable: string, merge: (numbers: number[]) => number = sum): Factor {
  const groups = new Map<string, { rest: Assignment; numbers: number[] }>();
  for (const [assignment, number] of factor) {
    const rest = without(assignment, [variable]);
    const group = groups.get(inWords(rest)) ?? { rest, numbers: [] };
    group.numbers.push(number);
    groups.set(inWords(rest), group);
  }
  return [...groups.values()].map(({ rest, numbers }) => [rest, merge(numbers)]);
}

export function scaledFactor(factor: Factor): Factor {
  const total = sum(factor.map(([, number]) => number));
  return factor.map(([assignment, number]) => [assignment, number / total]);
}

export function isNear(got: number, expected: number): boolean {
  return Math.abs(got - expected) <= TOLERANCE * Math.abs(expected);
}

/** The numbers of each assignment, in rising order and with no zeros. A sound factor has one at most for each. */
function numbersByAssignment(factor: Factor): Map<string, number[]> {
  const numbers = new Map<string, number[]>();
  for (const [assignment, number] of factor) {
    if (number === 0) continue;
    const words = inWords(assignment);
    const list = numbers.get(words) ?? [];
    list.push(number);
    numbers.set(words, list);
  }
  for (const list of numbers.values()) list.sort((a, b) => a - b);
  return numbers;
}

/** The first way in which a student's factor differs from ours, or null. Order and rows of 0 make no difference. */
export function differenceOf(own: Factor, right: Factor): Pick<Failure, "expected" | "got"> | null {
  const ownNumbers = numbersByAssignment(own);
  const rightNumbers = numbersByAssignment(right);
  for (const words of [...rightNumbers.keys(), ...ownNumbers.keys()]) {
    const got = ownNumbers.get(words) ?? [];
    const expected = rightNumbers.get(words) ?? [];
    if (got.length === expected.length && got.every((number, index) => isNear(number, expected[index]))) continue;
    return {
      expected: expected.length === 0 ? `no row for ${words}` : `${shown(expected[0])} for ${words}`,
      got: describeRows(got, own),
    };
  }
  return null;
}

function describeRows(numbers: readonly number[], factor: Factor): string {
  if (numbers.length === 1) return shown(numbers[0]);
  if (numbers.length > 1) return `${numbers.length} rows for it`;
  if (factor.length === 0) return "a factor with no rows";
  return `0 or no row for it, in a factor over ${variablesOf(factor).join(", ") || "no variables"}`;
}

export function tableOf(title: string, factor: Factor): Table {
  const variables = variablesOf(factor).sort();
  const rows = factor
    .map(([assignment, number]) => [...variables.map((name) => `${assignment[name] ?? ""}`), shown(number)])
    .sort()
    .slice(0, MAX_ROWS_DRAWN)
    .map((cells) => ({ cells }));
  const cut = factor.length > rows.length ? ` (${rows.length} of ${factor.length} rows)` : "";
  return { title: title + cut, columns: [...variables, "Number"], rows };
}
