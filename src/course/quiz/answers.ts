/**
 * In the app, a student can practice a quiz about their own code. This file compares the answer that they type with the
 * right one. It allows for other spacing, punctuation and forms of numbers, but it can miss a right answer that is
 * worded in an unusual way.
 */
import type { QuizQuestion } from "./question.ts";

/** Numbers this close count as equal, so that a third may be typed as 0.333. */
const TOLERANCE = 0.001;

/** `text` is the question's wording, `answer` is the right answer, and `typed` is the student's. */
export function matchesAnswer(
  { kind, text, answer }: Pick<QuizQuestion, "kind" | "text" | "answer">,
  typed: string,
): boolean {
  const given = typed.replaceAll("−", "-");
  // This kind of question asks which line of the code was changed, so its answer is a line's number and text.
  if (kind === "find-the-change") return normalizeLineAnswer(given) === normalizeLineAnswer(answer);

  const isSet = /^\{[^{]*\}$/.test(answer);
  const isUnordered = isSet || /in any order|never evaluate/.test(text);
  const expected = tokensOf(answer, isUnordered);
  // Single letters, such as the names of states, may be typed with nothing between them.
  const areLetters = expected.every((token) => /^[a-z]$/.test(token));
  const actual = tokensOf(areLetters ? [...given].join(",") : given, isUnordered);
  return actual.length === expected.length && actual.every((token, index) => isSameToken(token, expected[index]));
}

/** Reduces "Line 4: x = y + 1;" to "4:x=y+1". */
function normalizeLineAnswer(line: string): string {
  return line.replace(/^\s*(line)?\s*(\d+)\s*[:.,]?/i, "$2:").replace(/[\s;]/g, "");
}

/** Splits an answer into words and numbers. An unordered answer is sorted, and a key stays with its value. */
function tokensOf(text: string, isUnordered: boolean): string[] {
  const items = text.toLowerCase().split(text.includes(":") ? "," : /[,\s]/);
  const tokens = items.map((item) => item.match(/-?[\w.]+(\/\d+)?/g) ?? []);
  return (isUnordered ? tokens.sort() : tokens).flat();
}

function isSameToken(one: string, other: string): boolean {
  return one === other || Math.abs(numberOf(one) - numberOf(other)) < TOLERANCE;
}

/** Reads a decimal, or a fraction such as 1/3. Returns NaN for a word. */
function numberOf(token: string): number {
  const [numerator, denominator = 1] = token.split("/").map(Number);
  return numerator / denominator;
}
