/** How values are written on a sheet, and which of them can be worked out by hand. */
import type { Language } from "../../guests/code.ts";

const DECIMAL = /-?\d+\.\d+(e[-+]?\d+)?|-?\d+e[-+]?\d+/g;
const LARGEST_DENOMINATOR = 12;
const TOLERANCE = 1e-9;

/** An argument as the student's code gets it. In Python, a list inside a list arrives as a tuple. */
export function argumentText(value: readonly unknown[], language: Language): string {
  const inner = (part: unknown): string =>
    language === "python" && Array.isArray(part) ? `(${part.map(inner).join(", ")})` : literal(part, language);
  return `[${value.map(inner).join(", ")}]`;
}

/** Data of JSON's kinds, as the language writes it. */
export function literal(value: unknown, language: Language): string {
  const isPython = language === "python";
  if (value === null || value === undefined) return isPython ? "None" : "null";
  if (typeof value === "boolean" && isPython) return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((part) => literal(part, language)).join(", ")}]`;
  const fields = Object.entries(value).map(
    ([key, part]) => `${isPython ? JSON.stringify(key) : key}: ${literal(part, language)}`,
  );
  return `{${fields.join(", ")}}`;
}

/** Writes 2.0 as 2, 0.30000000000000004 as 0.3, and 0.3333333333333333 as 1/3. Other numbers keep five digits. */
export function tidied(text: string): string {
  return text.replace(DECIMAL, (digits) => roundText(Number(digits)) ?? `${Number(digits).toPrecision(5)}…`);
}

/** Whether each number in a tidied text is a short decimal or a simple fraction. */
export function isRound(text: string): boolean {
  return !/…|\b(nan|NaN|undefined)\b/.test(text);
}

function roundText(number: number): string | undefined {
  const isWhole = (scaled: number): boolean => Math.abs(scaled - Math.round(scaled)) < TOLERANCE;
  // Eighths, such as 0.125, are as easy as hundredths.
  if (isWhole(100 * number) || isWhole(8 * number)) return `${Number(number.toFixed(3))}`;
  for (let denominator = 3; denominator <= LARGEST_DENOMINATOR; denominator++) {
    if (isWhole(denominator * number)) return `${Math.round(denominator * number)}/${denominator}`;
  }
  return undefined;
}

export function ordinal(count: number): string {
  return ["first", "second", "third", "fourth", "fifth"][count - 1];
}

/** A quiz's sentences have `code` between backticks. This splits one so that the parts at odd places are code. */
export function splitAtCode(sentence: string): string[] {
  return sentence.split("`");
}
