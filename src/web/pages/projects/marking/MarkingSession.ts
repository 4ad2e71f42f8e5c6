/**
 * The marking of one assignment in this tab. It runs the same pipeline as `ghostlight project mark`, with a map in place
 * of the disk: each run reads the files of the run before, so late work is merged in the same way.
 *
 * Students' names and code stay in memory. The browser stores only the seed and the late penalty.
 */
import { signal } from "@preact/signals";
import { InputError } from "../../../../core/errors.ts";
import { type ProjectAssignment, projectOf } from "../../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../../course/assignments/file.ts";
import type { Gradebook } from "../../../../course/marks/gradebook.ts";
import { type Marking, type MarkingPlan, markClass, planMarking } from "../../../../course/marks/mark-class.ts";
import { outputsOf } from "../../../../course/marks/outputs.ts";
import { codeIn, type QuestionResult, RECORDS_PATH, resultOf } from "../../../../course/marks/records.ts";
import { checkCode } from "../../../../course/projects/student.ts";
import type { Quizzed } from "../../../../course/quiz/quiz-class.ts";
import type { Given } from "../../../../course/submissions/entries.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { assignmentsIn, rememberAssignment } from "../../../storage/items/project-assignments.ts";
import { QuizSession } from "./QuizSession.ts";
import { JOBS, keyOfRun } from "./runs.ts";
import { readShipped } from "./shipped-files.ts";
import { type SortedFiles, sortFiles } from "./sort-files.ts";

export const MARKS_FILE = "marks.csv";
export const { feedbackFolder: FEEDBACK_FOLDER, gradebook: GRADEBOOK_FILE } = outputsOf(MARKS_FILE);
const RECORDS_FILE = `${FEEDBACK_FOLDER}/${RECORDS_PATH}`;

/** The same as the command's flags of these names. */
export interface MarkingOptions {
  readonly seed?: number;
  readonly latePenalty?: number;
  readonly column?: string;
  readonly scale?: boolean;
}

export type Status =
  | { readonly kind: "idle" }
  | { readonly kind: "reading" }
  | { readonly kind: "stopped" }
  | { readonly kind: "checking"; readonly done: number; readonly total: number }
  | Failure;

interface Failure {
  readonly kind: "failed";
  readonly message: string;
  /** Only with "files" is it of no use to try the same files again. */
  readonly cause: "files" | "options" | "checker";
}

/** Files by their paths, as the command would leave them on the disk. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

export class MarkingSession {
  readonly status = signal<Status>({ kind: "idle" });
  /** The latest marking that was finished. */
  readonly result = signal<Marking | null>(null);
  readonly options = signal<MarkingOptions>({});
  readonly gradebook = signal<Gradebook | undefined>(undefined);
  /** The names of the earlier marks and feedback that were dropped. */
  readonly earlier = signal<{ readonly marks?: string; readonly records?: string }>({});
  readonly isDownloaded = signal(false);
  readonly quiz = new QuizSession();

  private readonly assignment: ProjectAssignment;
  /** The files that the teacher has: those that they dropped, or else last downloaded. */
  private saved: Files = new Map();
  /** The work that `saved` may lack, one list for each drop. It always holds the latest drop. */
  private drops: (readonly Given[])[] = [];
  /** By seed and code, so that marking again with a gradebook or after a stop checks nothing twice. */
  private readonly checked = new Map<string, QuestionResult[]>();
  /** Reads the code of each student of the latest marking whose files have been dropped. */
  private loaders = new Map<string, Quizzed["load"]>();
  /** Whether `result` follows from everything that has been dropped and chosen. */
  private readonly isUpToDate = signal(true);
  private running = new AbortController();

  constructor(assignment: ProjectAssignment) {
    this.assignment = assignment;
  }

  get isBusy(): boolean {
    return ["reading", "checking"].includes(this.status.value.kind);
  }

  /** Whether some work still waits to be marked, after a stop or a failure. */
  get canCarryOn(): boolean {
    return !this.isUpToDate.value;
  }

  /** Whether the earlier students' results and code are known, and not only their rows. */
  get hasRecords(): boolean {
    return this.saved.has(RECORDS_FILE);
  }

  get hasUnsavedMarks(): boolean {
    return this.isBusy || (this.result.value !== null && !this.isDownloaded.value);
  }

  /** A student who is known only from earlier results has the code that those keep, without any files of data. */
  studentsOf({ students }: Marking): Quizzed[] {
    return students.flatMap(({ row: { student }, record }) =>
      record ? { student, load: this.loaders.get(student) ?? (async () => codeIn(record)) } : [],
    );
  }

  /** Takes whatever was dropped, and marks again with it. Files that cannot be used leave everything as it was. */
  async take(dropped: readonly Given[]): Promise<void> {
    const sorted = await sortFiles(dropped);
    const before = { saved: this.saved, drops: this.drops, earlier: this.earlier.value };
    const isAllSaved = this.isDownloaded.value && this.isUpToDate.value;
    const wasUpToDate = this.isUpToDate.value;
    if (sorted.work.length > 0) this.drops = [...(isAllSaved ? [] : this.drops), sorted.work];
    this.saved = withEarlierFiles(this.saved, sorted);
    this.gradebook.value = sorted.gradebook ?? this.gradebook.value;
    this.earlier.value = {
      marks: sorted.marks?.name ?? before.earlier.marks,
      records: sorted.records?.name ?? before.earlier.records,
    };

    const failure = await this.mark();
    if (failure?.cause !== "files") return;
    this.isUpToDate.value = wasUpToDate;
    this.saved = before.saved;
    this.drops = before.drops;
    this.earlier.value = before.earlier;
  }

  async changeOptions(options: MarkingOptions): Promise<void> {
    this.options.value = options;
    await this.mark();
  }

  async removeGradebook(): Promise<void> {
    this.gradebook.value = undefined;
    await this.mark();
  }

  async removeEarlier(): Promise<void> {
    this.saved = new Map();
    this.earlier.value = {};
    await this.mark();
  }

  stop(): void {
    this.running.abort();
    this.status.value = { kind: "stopped" };
  }

  /** From now on, a table that the teacher drops is taken to be this one, with their edits. */
  noteDownload(marking: Marking): void {
    // After a stop or a failure, the marks on show are older than what has been dropped.
    if (!this.isUpToDate.value) return;
    this.saved = filesOf(marking);
    this.earlier.value = {};
    this.drops = this.drops.slice(-1);
    this.isDownloaded.value = true;
  }

  /** Takes the place of a run that is under way. A failure is returned, and shown in `status`. */
  async mark(): Promise<Failure | undefined> {
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    if (this.drops.length === 0) {
      this.status.value = { kind: "idle" };
      return;
    }
    this.isUpToDate.value = false;
    this.quiz.reset();
    try {
      const loaders = new Map<string, Quizzed["load"]>();
      let files = this.saved;
      let marking: Marking | undefined;
      for (const given of this.drops) {
        const plan = await this.plan(given, files, signal);
        for (const { submission, load } of plan.works) loaders.set(submission.student, load);
        marking = await this.markOnce(plan, signal);
        files = filesOf(marking);
      }
      this.loaders = loaders;
      this.result.value = marking ?? null;
      this.isUpToDate.value = true;
      this.isDownloaded.value = false;
      this.status.value = { kind: "idle" };
    } catch (error) {
      if (signal.aborted) return;
      const failure = failureOf(error, this.status.value);
      this.status.value = failure;
      return failure;
    }
  }

  private async plan(given: readonly Given[], files: Files, signal: AbortSignal): Promise<MarkingPlan> {
    this.status.value = { kind: "reading" };
    const file = writeAssignmentFile(this.assignment);
    const remembered = assignmentsIn("set").find((entry) => entry.file === file);
    const plan = await planMarking({
      ...this.options.value,
      assignment: this.assignment,
      toRemember: this.assignment,
      given,
      out: MARKS_FILE,
      gradebook: this.gradebook.value,
      latePenalty:
        this.options.value.latePenalty ?? (files.has(RECORDS_FILE) ? undefined : remembered?.latePenalty || undefined),
      readEarlier: async (path) => files.get(path)?.toString() ?? null,
      readShipped,
      freshSeed: () => remembered?.seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    });
    signal.throwIfAborted();
    rememberAssignment("set", { file, seed: plan.seed });
    return plan;
  }

  private async markOnce(plan: MarkingPlan, signal: AbortSignal): Promise<Marking> {
    const file = writeAssignmentFile(this.assignment);
    const total = plan.works.length;
    let done = 0;
    this.status.value = { kind: "checking", done, total };
    const marking = await markClass(plan, {
      jobs: JOBS,
      check: async (code, seed) => ({ questions: await this.check(code, seed, signal) }),
      onChecked: () => {
        if (!signal.aborted) this.status.value = { kind: "checking", done: ++done, total };
      },
    });
    signal.throwIfAborted();
    rememberAssignment("set", { file, latePenalty: marking.book.latePenalty });
    return marking;
  }

  private async check(code: GuestCode, seed: number, signal: AbortSignal): Promise<QuestionResult[]> {
    signal.throwIfAborted();
    const key = keyOfRun(code, seed);
    const known = this.checked.get(key);
    if (known) return known;
    const { questions } = await checkCode(projectOf(this.assignment), code, WORKER_LAUNCHER, seed, { signal });
    const results = questions.map(resultOf);
    this.checked.set(key, results);
    return results;
  }
}

function failureOf(error: unknown, during: Status): Failure {
  const needsOptions = error instanceof InputError && ["bad-column", "other-points", "no-penalty"].includes(error.code);
  const message = error instanceof Error ? error.message : String(error);
  if (needsOptions) return { kind: "failed", message, cause: "options" };
  return { kind: "failed", message, cause: during.kind === "checking" ? "checker" : "files" };
}

/** Everything that a marking writes. */
export function filesOf({ marksCsv, gradebookCsv, feedback }: Marking): Files {
  const files = new Map<string, string | Uint8Array>([[MARKS_FILE, marksCsv]]);
  if (gradebookCsv !== undefined) files.set(GRADEBOOK_FILE, gradebookCsv);
  for (const [path, content] of feedback) files.set(`${FEEDBACK_FOLDER}/${path}`, content);
  return files;
}

function withEarlierFiles(saved: Files, { marks, records }: SortedFiles): Files {
  const files = new Map(records ? [] : saved);
  const marksText = marks?.text ?? saved.get(MARKS_FILE);
  if (marksText !== undefined) files.set(MARKS_FILE, marksText);
  for (const [path, text] of records?.texts ?? []) files.set(`${FEEDBACK_FOLDER}/${path}`, text);
  return files;
}
