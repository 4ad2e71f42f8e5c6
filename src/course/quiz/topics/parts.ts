/** What the topics build their cases from. */
import type { Random } from "../../../core/random.ts";
import type { Language } from "../../../guests/code.ts";
import type { SinglePicture } from "../../projects/pictures.ts";
import { literal, tidied } from "../notation.ts";

/** A whole number from `least` to `most`. */
export function between(random: Random, least: number, most: number): number {
  return least + random.below(most - least + 1);
}

export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** Draws again until the result is good. */
export function drawUntil<Drawn>(draw: () => Drawn, isGood: (drawn: Drawn) => boolean): Drawn {
  for (;;) {
    const drawn = draw();
    if (isGood(drawn)) return drawn;
  }
}

export function tablePicture(columns: readonly string[], rows: readonly (readonly unknown[])[]): SinglePicture {
  const table = { title: "", columns: [...columns], rows: rows.map((cells) => ({ cells: cells.map(String) })) };
  return { kind: "tables", legend: "", frames: [{ caption: "", tables: [table] }] };
}

/** A list of numbers that the code has returned. The checker also takes a dictionary by number, so this does too. */
export function numbersIn(value: unknown): number[] | null {
  if (typeof value !== "object" || value === null) return null;
  const numbers = Object.values(value);
  return numbers.every((number) => typeof number === "number") ? numbers : null;
}

export const WHAT_IT_RETURNS = "What does it return?";

/** The value as an answer, or null if it is one of the obvious guesses. */
export function unlessAmong(value: unknown, guesses: readonly unknown[], language: Language): string | null {
  const textOf = (each: unknown): string => tidied(literal(each, language));
  return value === null || guesses.map(textOf).includes(textOf(value)) ? null : textOf(value);
}
