/** Progress messages and Ctrl-C handling for `project mark` and `project quiz`, which work through a whole class. */
import { onInterrupt } from "../interrupt.ts";
import { plain } from "../output.ts";
import { Progress } from "../reports/progress.ts";

/** Shows how far the work on a class has got. `work` calls `onDone` for each student, and must cache what it has done. */
export function withClassProgress<Result>(
  studentCount: number,
  work: (onDone: (student: string) => void) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress(studentCount, "submissions");
  onInterrupt(() => {
    progress.end();
    console.error("Stopped. The same command carries on from here.");
    process.exit();
  });
  function onDone(student: string): void {
    progress.done++;
    if (!process.stderr.isTTY) console.error(plain(`${progress.done} of ${progress.total}: ${student}`));
  }
  return work(onDone).finally(() => progress.end());
}
