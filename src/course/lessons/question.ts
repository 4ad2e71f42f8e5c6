/** The shape of a question in a lesson or in homework, and how a student's typed answer to it is judged. */
import type { Point } from "../../core/tiles.ts";
import { nameCell } from "../../games/ghost-buster/board.ts";
import { decimal, type Illustration, signed, type TextBlock } from "./content.ts";
import { readNumber, readTile } from "./notation.ts";

/** The right answer. The kind "whole" is an integer, "chance" a probability, and "bits" an amount of information. */
export type ExpectedAnswer =
  | { readonly kind: "choice"; readonly options: readonly string[]; readonly value: string }
  | { readonly kind: "tile"; readonly value: Point }
  | { readonly kind: "whole" | "number" | "chance" | "bits"; readonly value: number };

export interface WorkedQuestion {
  /** The facts that the student is told before the question is asked. */
  readonly given: readonly TextBlock[];
  readonly figure: Illustration;
  readonly ask: string;
  readonly expected: ExpectedAnswer;
  /** The worked solution, which is shown only once the student has answered. */
  readonly explanation: readonly TextBlock[];
  /** Replaces `figure` once the student has answered. */
  readonly solved: Illustration;
}

/** An answer is unclear if it cannot be read as the kind that was asked for. The page then asks again. */
export type AnswerJudgment = "right" | "wrong" | "unclear";

export const HOW_TO_ANSWER: Readonly<Record<ExpectedAnswer["kind"], string>> = {
  choice: "Pick one.",
  tile: "Give the column, then the row, as in 4, 7.",
  whole: "Give a whole number.",
  number: "Give a number, to two places or better.",
  chance: "Give a chance from 0 to 1, to two places or better: 0.25, 25% and 1/4 all count.",
  bits: "Give a number of bits, to two places or better.",
};

/** Just under 0.01, so that two places count whether rounded or cut, and 0.26 does not pass for 0.25. */
const TOLERANCE = 0.01 - 1e-9;

export function judge(expected: ExpectedAnswer, answer: string): AnswerJudgment {
  const right = matches(expected, answer);
  if (right === null) return "unclear";
  return right ? "right" : "wrong";
}

/** Whether the answer is right, or null if it is unclear. */
function matches(expected: ExpectedAnswer, answer: string): boolean | null {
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

export function writeAnswer({ kind, value }: ExpectedAnswer): string {
  if (kind === "choice") return value;
  if (kind === "tile") return nameCell(value);
  return kind === "bits" ? `${decimal(value)} ${decimal(value) === "1" ? "bit" : "bits"}` : signed(value);
}
