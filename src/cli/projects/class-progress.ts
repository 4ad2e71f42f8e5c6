/**
 * Shows progress and handles Ctrl-C for the commands `project mark` and `project quiz`, which work through many
 * students' submissions.
 */
import { onInterrupt } from "../interrupt.ts";
import { terminalSafe } from "../output.ts";
import { ProgressBar } from "../reports/progress.ts";

/**
 * Runs `work`, which calls `onDone` for each student. It must cache its results, because the message after Ctrl-C says
 * that the same command carries on.
 */
export function withClassProgress<Result>(
  studentCount: number,
  work: (onDone: (student: string) => void) => Promise<Result>,
): Promise<Result> {
  const progress = new ProgressBar(studentCount, "submissions");
  onInterrupt(() => {
    progress.end();
    console.error("Stopped. The same command carries on from here.");
    process.exit();
  });
  function onDone(student: string): void {
    progress.done++;
    if (!process.stderr.isTTY) console.error(terminalSafe(`${progress.done} of ${progress.total}: ${student}`));
  }
  return work(onDone).finally(() => progress.end());
}
