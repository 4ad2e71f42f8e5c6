/** The shape of a question in a lesson or in homework, and how a student's typed answer to it is judged. */
import type { Point } from "../../core/tiles.ts";
import { nameCell } from "../../games/ghost-buster/board.ts";
import { type Block, decimal, type Illustration, signed } from "./content.ts";
import { readNumber, readTile } from "./notation.ts";

export type Expected =
  | { readonly kind: "choice"; readonly options: readonly string[]; readonly value: string }
  | { readonly kind: "tile"; readonly value: Point }
  | { readonly kind: "whole" | "number" | "chance" | "bits"; readonly value: number };

export interface Question {
  readonly given: readonly Block[];
  readonly figure: Illustration;
  readonly ask: string;
  readonly expected: Expected;
  /** These two are held back until an answer is in. */
  readonly working: readonly Block[];
  readonly solved: Illustration;
}

/** An unclear answer is no answer of the kind asked for. The page asks again rather than marking it. */
export type Judgment = "right" | "wrong" | "unclear";

export const HOW_TO_ANSWER: Readonly<Record<Expected["kind"], string>> = {
  choice: "Pick one.",
  tile: "Give the column, then the row, as in 4, 7.",
  whole: "Give a whole number.",
  number: "Give a number, to two places or better.",
  chance: "Give a chance from 0 to 1, to two places or better: 0.25, 25% and 1/4 all count.",
  bits: "Give a number of bits, to two places or better.",
};

/** Just under 0.01, so that two places count whether rounded or cut, and 0.26 does not pass for 0.25. */
const TOLERANCE = 0.01 - 1e-9;

export function judge(expected: Expected, answer: string): Judgment {
  const right = matches(expected, answer);
  if (right === null) return "unclear";
  return right ? "right" : "wrong";
}

function matches(expected: Expected, answer: string): boolean | null {
  if (expected.kind === "choice") {
    const picked = expected.options.find((option) => option.toLowerCase() === answer.trim().toLowerCase());
    return picked === undefined ? null : picked === expected.value;
  }
  if (expected.kind === "tile") {
    const tile = readTile(answer);
    return tile && tile.x === expected.value.x && tile.y === expected.value.y;
  }
  const number = readNumber(expected.kind === "whole" || expected.kind === "bits" ? withoutUnit(answer) : answer);
  if (number === null) return null;
  if (expected.kind === "whole") return Number.isInteger(number) ? number === expected.value : null;
  if (expected.kind === "chance" && (number < 0 || number > 1)) return null;
  return Math.abs(number - expected.value) < TOLERANCE;
}

function withoutUnit(answer: string): string {
  return answer.trim().replace(/(bit|step)s?\.?$/i, "");
}

export function writeAnswer({ kind, value }: Expected): string {
  if (kind === "choice") return value;
  if (kind === "tile") return nameCell(value);
  return kind === "bits" ? `${decimal(value)} ${decimal(value) === "1" ? "bit" : "bits"}` : signed(value);
}
