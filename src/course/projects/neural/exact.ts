/**
 * Judges the Neural networks project's questions that have one right answer: numbers, in lists and dictionaries of any
 * depth. It finds the first wrong number, and the known mistakes that would give the student's answer.
 *
 * A failure's `causes` are those mistakes, and its `calls` are the indexes of the wrong calls. A pass lists as
 * `ruledOut` the mistakes that would have failed.
 */
import { itemOf } from "../answer-parts.ts";
import { causesAmong, formatValue, isClose, type Judgment } from "../question.ts";

export type Numbers = number | readonly Numbers[] | { readonly [key: string]: Numbers };
/** The indexes and keys that lead to one place in an answer. */
type Path = readonly (string | number)[];

/** An answer that takes more characters than this is shown only where it is wrong. */
const MAX_WHOLE_ANSWER_CHARACTERS = 90;
/** To leave out each item of a longer list in turn would use up all the tries that the checker has for shrinking. */
const MAX_ITEMS_TRIED_SINGLY = 30;

export interface ExactCheck<Mistake> {
  /** What the student's code returned to each call. */
  readonly values: readonly unknown[];
  /** What each call asks for, as in "the gradient". */
  readonly subjects: readonly string[];
  /** The ways to go wrong, by what a student is told of each. */
  readonly mistakes: Readonly<Record<string, Mistake>>;
  /** The answer to each call: the right one, or the one that code with this mistake gives. */
  solve(mistake?: Mistake): readonly Numbers[];
}

export function judgeExactly<Mistake>({ values, subjects, mistakes, solve }: ExactCheck<Mistake>): Judgment {
  const fits = (mistake: Mistake): boolean => firstMismatch(values, solve(mistake)) === null;
  const right = solve();
  const mismatch = firstMismatch(values, right);
  if (!mismatch) return { ruledOut: () => causesAmong(mistakes, (mistake) => !fits(mistake)) };

  // The first key of the path says which call was wrong, and the rest lead into that call's answer.
  const call = Number(mismatch[0]);
  const isShort = formatRounded(right[call]).length <= MAX_WHOLE_ANSWER_CHARACTERS;
  const path = isShort ? [] : mismatch.slice(1);
  const subscripts = path.map((key) => `[${JSON.stringify(key)}]`).join("");
  const place = path.length > 0 ? `at ${subscripts} in` : "as";
  const failure = {
    expected: `${formatRounded(path.reduce<unknown>(itemOf, right[call]))} ${place} ${subjects[call]}`,
    got: formatRounded(path.reduce(itemOf, values[call])),
    causes: causesAmong(mistakes, fits),
    calls: [call],
  };
  return { failure };
}

/** The keys that lead to the first place where an answer differs from the one expected, or null if there is none. */
export function firstMismatch(got: unknown, expected: Numbers): Path | null {
  if (typeof expected === "number") {
    // JSON has no NaN, so a NaN from the student's code arrives as text.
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
export function formatRounded(value: unknown): string {
  const shorten = (_: string, part: unknown): unknown =>
    typeof part === "number" ? Number(part.toPrecision(6)) : part;
  const text = formatValue(JSON.parse(JSON.stringify(value ?? null, shorten)));
  return text.replaceAll(",", ", ").replaceAll('":', '": ');
}

/** Shorter lists, to shrink a failing test case: each half, and then the list without each item. None is empty. */
export function* shorterLists<Item>(items: readonly Item[]): Generator<Item[]> {
  if (items.length < 2) return;
  const middle = Math.floor(items.length / 2);
  yield items.slice(0, middle);
  yield items.slice(middle);
  if (items.length === 2 || items.length > MAX_ITEMS_TRIED_SINGLY) return;
  for (const index of items.keys()) yield items.toSpliced(index, 1);
}
