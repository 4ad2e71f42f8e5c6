/** Recognizes a right answer as a student types it. A right answer can be worded so that this misses it. */
import type { QuizQuestion } from "./question.ts";

/** A third may be typed as 0.333. */
const TOLERANCE = 0.001;

export function matchesAnswer(
  { kind, text, answer }: Pick<QuizQuestion, "kind" | "text" | "answer">,
  typed: string,
): boolean {
  const given = typed.replaceAll("−", "-");
  if (kind === "find-the-change") return signsOf(given) === signsOf(answer);

  const isSet = /^\{[^{]*\}$/.test(answer);
  const isUnordered = isSet || /in any order|never evaluate/.test(text);
  const expected = tokensOf(answer, isUnordered);
  // Single letters, such as the names of states, may be typed with nothing between them.
  const areLetters = expected.every((token) => /^[a-z]$/.test(token));
  const got = tokensOf(areLetters ? [...given].join(",") : given, isUnordered);
  return got.length === expected.length && got.every((token, index) => isSame(token, expected[index]));
}

function signsOf(line: string): string {
  return line.replace(/^\s*(line)?\s*(\d+)\s*[:.,]?/i, "$2:").replace(/[\s;]/g, "");
}

/** The words and numbers. If their order is free, a key stays with its value. */
function tokensOf(text: string, isUnordered: boolean): string[] {
  const items = text.toLowerCase().split(text.includes(":") ? "," : /[,\s]/);
  const tokens = items.map((item) => item.match(/-?[\w.]+(\/\d+)?/g) ?? []);
  return (isUnordered ? tokens.sort() : tokens).flat();
}

function isSame(one: string, other: string): boolean {
  return one === other || Math.abs(numberOf(one) - numberOf(other)) < TOLERANCE;
}

function numberOf(token: string): number {
  const [numerator, denominator = 1] = token.split("/").map(Number);
  return numerator / denominator;
}
