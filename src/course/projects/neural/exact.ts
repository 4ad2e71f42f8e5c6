/** Judges the questions whose answers are numbers that a formula fixes, in lists and dictionaries of any depth. */
import { itemOf } from "../answer-parts.ts";
import { causesAmong, isClose, type Judgment, shown } from "../question.ts";

export type Numbers = number | readonly Numbers[] | { readonly [key: string]: Numbers };
type Path = readonly (string | number)[];

/** An answer that takes more characters than this is shown only where it is wrong. */
const LONGEST_WHOLE_ANSWER = 90;

export interface ExactCheck<Method> {
  /** What the student's code returned to each call. */
  readonly values: readonly unknown[];
  /** What each call asks for, as in "the gradient". */
  readonly subjects: readonly string[];
  /** The ways to go wrong, by what a student is told of each. */
  readonly mistakes: Readonly<Record<string, Method>>;
  /** The answer to each call: the right one, or that of a mistaken method. */
  solve(method?: Method): readonly Numbers[];
}

export function judgeExactly<Method>({ values, subjects, mistakes, solve }: ExactCheck<Method>): Judgment {
  const fits = (method: Method): boolean => firstMismatch(values, solve(method)) === null;
  const right = solve();
  const mismatch = firstMismatch(values, right);
  if (!mismatch) return { ruledOut: () => causesAmong(mistakes, (method) => !fits(method)) };

  const call = Number(mismatch[0]);
  const isShort = written(right[call]).length <= LONGEST_WHOLE_ANSWER;
  const path = isShort ? [] : mismatch.slice(1);
  const place = path.length > 0 ? `at ${path.map((key) => `[${JSON.stringify(key)}]`).join("")} in` : "as";
  const failure = {
    expected: `${written(path.reduce<unknown>(itemOf, right[call]))} ${place} ${subjects[call]}`,
    got: written(path.reduce(itemOf, values[call])),
    causes: causesAmong(mistakes, fits),
    calls: [call],
  };
  return { failure };
}

/** The keys that lead to the first place where an answer differs from the one expected, or null if there is none. */
export function firstMismatch(got: unknown, expected: Numbers): Path | null {
  if (typeof expected === "number") {
    // JSON has no NaN, so a guest sends it as text.
    const isSame = Number.isNaN(expected) ? /^nan$/i.test(String(got)) : isClose(got, expected);
    return isSame ? null : [];
  }
  const keys = Array.isArray(expected) ? [...expected.keys()] : Object.keys(expected);
  if (typeof got !== "object" || got === null || Object.keys(got).length !== keys.length) return [];
  for (const key of keys) {
    const rest = firstMismatch(itemOf(got, key), itemOf(expected, key) as Numbers);
    if (rest) return [key, ...rest];
  }
  return null;
}

/** A value for a message, with every number in it cut to six digits. */
export function written(value: unknown): string {
  const shorten = (_: string, part: unknown): unknown =>
    typeof part === "number" ? Number(part.toPrecision(6)) : part;
  const text = shown(JSON.parse(JSON.stringify(value ?? null, shorten)));
  return text.replaceAll(",", ", ").replaceAll('":', '": ');
}

/** Shorter lists for shrinking a case: each half, and then the list without each item. None is empty. */
export function* shorterLists<Item>(items: readonly Item[]): Generator<Item[]> {
  if (items.length < 2) return;
  const middle = Math.floor(items.length / 2);
  yield items.slice(0, middle);
  yield items.slice(middle);
  // A long list would use up all the tries that shrinking has.
  if (items.length === 2 || items.length > 30) return;
  for (const index of items.keys()) yield items.toSpliced(index, 1);
}
