import { csvText } from "../../core/csv.ts";
import type { Entry } from "./marks.ts";

/** Excel reads a CSV as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** A row for each file. A question's column has 1 for right, 0 for wrong, and nothing if it was not answered. */
export function marksCsv(entries: readonly Entry[]): string {
  const longest = entries.reduce((most, { result }) => Math.max(most, result?.marks.length ?? 0), 0);
  const questions = Array.from({ length: longest }, (_, index) => index);
  const head = ["name", "code", "score", "out_of", "first_try", "homework", "file", "note"];
  const rows = entries.map(({ file, note, result }) => [
    csvText(result?.name ?? ""),
    csvText(result?.code ?? ""),
    result?.score,
    result?.marks.length,
    result?.firstTry,
    result?.homework,
    csvText(file),
    csvText(note),
    ...questions
      .map((index) => result?.marks[index]?.right ?? null)
      .map((right) => (right === null ? "" : Number(right))),
  ]);
  return [[...head, ...questions.map((index) => `q${index + 1}`)], ...rows].map((row) => `${row.join(",")}\n`).join("");
}
