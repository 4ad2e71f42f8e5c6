/** Declares `ghostlight grade`, which marks students' homework answer files. The work is done in ../grade.ts. */
import type { Command } from "commander";
import { withGradebookFlags } from "../mark-book-files.ts";

export function register(program: Command): void {
  const grade = program
    .command("grade")
    .description("mark homework answer files, as CSV")
    .argument("<files...>", "answer files saved by students, or folders or zips of them")
    .option("--out <file>", "keep the marks in this CSV, merged with those that it has")
    .option("--homework <id|link>", "the homework to mark (default: the one that most files are for)");
  withGradebookFlags(grade).action(async (paths, flags) => (await import("../grade.ts")).grade(paths, flags));
}
