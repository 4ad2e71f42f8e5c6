/** `project mark`: a class's marks as CSV, and a page of feedback for each student. */
import { stat } from "node:fs/promises";
import { dirname, join, resolve, sep } from "node:path";
import { csvText } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { html, htmlPage, pageNameOf } from "../../core/html.ts";
import { BYTE_ORDER_MARK } from "../../course/homework/csv.ts";
import type { HandIn } from "../../course/homework/hand-ins.ts";
import type { Mark } from "../../course/projects/check.ts";
import { outOf, type Project } from "../../course/projects/question.ts";
import { makeFolder, openOutput, openOutputFolder, textKind } from "../files.ts";
import { ownPath } from "../installation.ts";
import { onInterrupt } from "../interrupt.ts";
import { plain } from "../output.ts";
import { Progress } from "../reports/progress.ts";
import { keyOf, Shelf } from "../shelf.ts";
import { type Choices, chosenProject, freshSeed } from "./choices.ts";
import { submissionsIn } from "./submissions.ts";
import { checkWork, feedbackOf, workAmong } from "./work.ts";

const VERSION = 1;
const MARKS = textKind("a table of project marks", /^student[,;]score[,;]outOf[,;]/);

interface Result {
  readonly score: number;
  readonly questions: readonly Omit<Mark, "picture">[];
  /** Why nothing could be checked. */
  readonly note?: string;
}

export async function mark(
  name: string,
  paths: readonly string[],
  flags: Choices & { out: string; jobs: number },
): Promise<void> {
  const project = chosenProject(name, flags);
  if (!/\.csv$/i.test(flags.out)) throw new InputError("bad-flag", plain(`--out names a .csv file, not ${flags.out}.`));
  const folder = flags.out.replace(/\.csv$/i, "-feedback");
  const isOurs = ({ file }: HandIn): boolean => resolve(file).startsWith(resolve(folder) + sep);
  const submissions = [...(await submissionsIn(project, paths))].filter(([, files]) => !files.every(isOurs));
  if (submissions.length === 0)
    throw new InputError("no-files", plain(`There are no submissions in ${paths.join(", ")}.`));
  await makeFolder(dirname(flags.out));
  const output = await openOutput(flags.out, MARKS);
  const feedback = await openOutputFolder(folder, { name: "a folder of feedback", marker: ".marked" });

  const marked = new Shelf(join(folder, ".marked"), VERSION);
  const seed = flags.seed ?? (await marked.keep("seed", async () => freshSeed()));
  const { mtimeMs: checkerBuilt } = await stat(ownPath("dist/lib/course/projects/check.js"));

  let checked = 0;
  async function resultOf(files: readonly HandIn[]): Promise<Result> {
    const work = await workAmong(project, files).catch((error) =>
      error instanceof InputError ? error : Promise.reject(error),
    );
    if (work instanceof InputError) return { score: 0, questions: [], note: work.message };
    const key = keyOf([work, seed, checkerBuilt, project.questions.map(({ id, points }) => [id, points])]);
    return marked.keep(key, async () => {
      const { score, questions } = await checkWork(project, work, seed, flags.wrap);
      checked++;
      return { score, questions: questions.map(({ picture: _, ...rest }) => rest) };
    });
  }

  const progress = new Progress(submissions.length, "submissions");
  onInterrupt(() => {
    progress.end();
    console.error("Stopped. The same command carries on from here.");
    process.exit();
  });
  const rows: string[] = [];
  const waiting = submissions.entries();
  async function markInTurn(): Promise<void> {
    for (const [at, [student, files]] of waiting) {
      const result = await resultOf(files);
      const page = pageNameOf(student);
      await feedback.write(page, feedbackPage(project, student, result));
      const scores = project.questions.map((_, index) => result.questions[index]?.score ?? 0);
      rows[at] = [
        csvText(student),
        result.score,
        outOf(project),
        ...scores,
        csvText(page),
        csvText(result.note ?? ""),
      ].join();
      progress.done++;
      if (!process.stderr.isTTY) console.error(plain(`${progress.done} of ${submissions.length}: ${student}`));
    }
  }
  await Promise.all(Array.from({ length: flags.jobs }, markInTurn)).finally(() => progress.end());

  const head = ["student", "score", "outOf", ...project.questions.map(({ id }) => id), "feedback", "note"].join();
  await output.write(`${BYTE_ORDER_MARK}${[head, ...rows].join("\r\n")}\r\n`);
  console.error(
    plain(
      `Wrote ${rows.length} marks to ${flags.out}, and feedback to ${folder}. Checked ${checked} anew, with the seed ${seed}.`,
    ),
  );
}

function feedbackPage(project: Project, student: string, { score, questions, note = "" }: Result): string {
  const sections = questions.map(
    (each) =>
      html`<h2>${each.passed ? "✓" : "✗"} ${each.title}: ${each.score} of ${each.outOf}</h2><pre>${feedbackOf(each)}</pre>`,
  );
  return htmlPage(
    `${project.title}: ${student}`,
    html`<p><b>${score} of ${outOf(project)}.</b> ${note}</p>${sections}`,
  );
}
