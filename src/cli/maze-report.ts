/** Formats what `ghostlight maze check` found in one maze file, in the style of a compiler's error messages. */

import { splitLines } from "../maze/lines.ts";
import { counted, isError, type MazeProblem } from "../maze/problems.ts";
import { terminalSafe, withFileLocation } from "./output.ts";

const MAX_PROBLEMS_DRAWN = 100;
/** A longer row is shown around the problem only, as a row that wraps would put the mark in the wrong place. */
const MAX_EXCERPT_CHARACTERS = 70;

/** Every problem with the row that it is in and a mark under its column, then the verdict. */
export function drawReport(file: string, text: string, problems: readonly MazeProblem[]): string {
  const lines = splitLines(text);
  const drawn = problems.slice(0, MAX_PROBLEMS_DRAWN).flatMap(({ line, column, severity, code, message }) => {
    const heading = withFileLocation(file, { message: `${severity}: ${message} (${code})`, place: { line, column } });
    return [heading, ...drawPlace(lines[line - 1] ?? "", line, column)];
  });
  if (problems.length > MAX_PROBLEMS_DRAWN) {
    drawn.push(`And ${problems.length - MAX_PROBLEMS_DRAWN} more, which --json lists.`);
  }
  return [...drawn, `${file}: ${verdict(problems)}`].map(terminalSafe).join("\n");
}

function drawPlace(row: string, line: number, column: number): string[] {
  if (row === "") return [];
  const start = row.length > MAX_EXCERPT_CHARACTERS ? Math.max(0, column - MAX_EXCERPT_CHARACTERS / 2) : 0;
  const end = start + MAX_EXCERPT_CHARACTERS;
  const ellipsis = start > 0 ? "…" : "";
  const excerpt = ellipsis + row.slice(start, end).replaceAll("\t", "→") + (end < row.length ? "…" : "");
  return [`${String(line).padStart(5)} | ${excerpt}`, `      | ${"^".padStart(ellipsis.length + column - start)}`];
}

function verdict(problems: readonly MazeProblem[]): string {
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  const outcome = errors > 0 ? counted(errors, "error") : "ok";
  return warnings > 0 ? `${outcome}, ${counted(warnings, "warning")}` : outcome;
}
