/**
 * Small helpers that the topics in this folder share. They draw random inputs for a quiz question about a student's
 * code, picture those inputs, and turn what the code returned into an answer.
 */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { literalText, tidyNumbers } from "../notation.ts";

/** Draws a whole number from `min` to `max`, both included. */
export function drawInteger(random: Random, min: number, max: number): number {
  return min + random.below(max - min + 1);
}

/** The numbers from 0 to `count` - 1. */
export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** Draws again until the result is good. */
export function redrawUntil<Drawn>(draw: () => Drawn, isGood: (drawn: Drawn) => boolean): Drawn {
  for (;;) {
    const drawn = draw();
    if (isGood(drawn)) return drawn;
  }
}

export function tablePicture(columns: readonly string[], rows: readonly (readonly unknown[])[]): SinglePicture {
  const table = { title: "", columns: [...columns], rows: rows.map((cells) => ({ cells: cells.map(String) })) };
  return { kind: "tables", legend: "", frames: [{ caption: "", tables: [table] }] };
}

/**
 * The numbers in a list that the student's code has returned, or null if it is no such list. The project's checker also
 * accepts a dictionary whose keys are the indexes, so this does too.
 */
export function numbersIn(value: unknown): number[] | null {
  if (typeof value !== "object" || value === null) return null;
  const numbers = Object.values(value);
  return numbers.every((number) => typeof number === "number") ? numbers : null;
}

export const WHAT_IT_RETURNS = "What does it return?";

/** Writes a returned value as the answer to a question. Returns null if the value is null or an obvious guess. */
export function answerUnlessObvious(
  value: unknown,
  obviousGuesses: readonly unknown[],
  language: Language,
): string | null {
  const textOf = (each: unknown): string => tidyNumbers(literalText(each, language));
  return value === null || obviousGuesses.map(textOf).includes(textOf(value)) ? null : textOf(value);
}
