/**
 * Writes values for a printed quiz in the syntax of the student's language, Python or JavaScript. It also tells whether
 * the numbers in a text are round enough to be worked out by hand.
 */
import type { Language } from "../../guests/code.ts";

/** Matches a number that has a decimal point or an exponent. */
const DECIMAL = /-?\d+\.\d+(e[-+]?\d+)?|-?\d+e[-+]?\d+/g;
const MAX_DENOMINATOR = 12;
const TOLERANCE = 1e-9;

/** Writes a list as the student's code receives it. In Python, a list inside a list arrives as a tuple. */
export function argumentText(value: readonly unknown[], language: Language): string {
  const itemText = (part: unknown): string =>
    language === "python" && Array.isArray(part) ? `(${part.map(itemText).join(", ")})` : literalText(part, language);
  return `[${value.map(itemText).join(", ")}]`;
}

/** Writes a JSON value as a literal of the language. */
export function literalText(value: unknown, language: Language): string {
  const isPython = language === "python";
  if (value === null || value === undefined) return isPython ? "None" : "null";
  if (typeof value === "boolean" && isPython) return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((part) => literalText(part, language)).join(", ")}]`;
  const fields = Object.entries(value).map(
    ([key, part]) => `${isPython ? JSON.stringify(key) : key}: ${literalText(part, language)}`,
  );
  return `{${fields.join(", ")}}`;
}

/** Writes 2.0 as 2, 0.30000000000000004 as 0.3, and 0.3333333333333333 as 1/3. Other numbers keep five digits. */
export function tidyNumbers(text: string): string {
  return text.replace(DECIMAL, (digits) => roundText(Number(digits)) ?? `${Number(digits).toPrecision(5)}…`);
}

/** Whether each number in a text from `tidyNumbers` is a short decimal or a simple fraction. */
export function hasRoundNumbers(text: string): boolean {
  return !/…|\b(nan|NaN|undefined)\b/.test(text);
}

/** Writes a number as a short decimal or a simple fraction. Returns undefined if it is neither. */
function roundText(number: number): string | undefined {
  const isWhole = (scaled: number): boolean => Math.abs(scaled - Math.round(scaled)) < TOLERANCE;
  // Eighths, such as 0.125, are as easy as hundredths.
  if (isWhole(100 * number) || isWhole(8 * number)) return `${Number(number.toFixed(3))}`;
  for (let denominator = 3; denominator <= MAX_DENOMINATOR; denominator++) {
    if (isWhole(denominator * number)) return `${Math.round(denominator * number)}/${denominator}`;
  }
  return undefined;
}

/** `count` is from 1 to 5. */
export function ordinal(count: number): string {
  return ["first", "second", "third", "fourth", "fifth"][count - 1];
}

/** A quiz's sentences have `code` between backticks. In the result, the parts at odd indexes are that code. */
export function splitAtCode(sentence: string): string[] {
  return sentence.split("`");
}
