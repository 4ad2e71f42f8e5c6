/**
 * Marks the students' submissions for one assignment in the browser, and holds the state of the teacher's page. It runs
 * the same pipeline as `ghostlight project mark`, with a map of files in place of the disk. Each run reads the files
 * that the run before wrote, which is how late work is merged in.
 *
 * A drop is one batch of files that the teacher dropped or picked. A gradebook is a CSV from Canvas or Moodle to fill
 * in. Students' names and code stay in memory: the browser stores only the seed and the late penalty.
 *
 * A marking writes a CSV of marks (its `book`), and "records", which are files with each student's results and code.
 * The seed picks the test cases.
 */

import { signal } from "@preact/signals";
import { InputError } from "../../../../core/errors.ts";
import { type ProjectAssignment, projectOf } from "../../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../../course/assignments/file.ts";
import type { Gradebook } from "../../../../course/marks/gradebook.ts";
import { type Marking, type MarkingPlan, markClass, planMarking } from "../../../../course/marks/mark-class.ts";
import { outputsOf } from "../../../../course/marks/outputs.ts";
import { codeIn, type QuestionResult, RECORDS_PATH, storedResultOf } from "../../../../course/marks/records.ts";
import { checkCode } from "../../../../course/projects/student.ts";
import type { QuizStudent } from "../../../../course/quiz/quiz-class.ts";
import type { GivenPath } from "../../../../course/submissions/entries.ts";
import type { GuestCode } from "../../../../guests/code.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { assignmentsIn, rememberAssignment } from "../../../storage/items/project-assignments.ts";
import { QuizSession } from "./QuizSession.ts";
import { cacheKeyOf, PARALLEL_JOBS } from "./runs.ts";
import { readShipped } from "./shipped-files.ts";
import { type SortedFiles, sortFiles } from "./sort-files.ts";

export const MARKS_FILE = "marks.csv";
export const { feedbackFolder: FEEDBACK_FOLDER, gradebook: GRADEBOOK_FILE } = outputsOf(MARKS_FILE);
/** The file in which a marking records each student's results and code, for the next marking to read. */
const RECORDS_FILE = `${FEEDBACK_FOLDER}/${RECORDS_PATH}`;

/** These options mean the same as the flags of `ghostlight project mark`. */
export interface MarkingOptions {
  readonly seed?: number;
  readonly latePenalty?: number;
  /** The heading of the gradebook's column that gets the marks. */
  readonly column?: string;
  /** Whether to convert the marks to the points that the gradebook has for that column. */
  readonly scale?: boolean;
}

export type MarkingStatus =
  | { readonly kind: "idle" }
  | { readonly kind: "reading" }
  | { readonly kind: "stopped" }
  | { readonly kind: "checking"; readonly done: number; readonly total: number }
  | MarkingFailure;

interface MarkingFailure {
  readonly kind: "failed";
  readonly message: string;
  /** What was at fault. Unless it was the files, marking the same files again may succeed. */
  readonly cause: "files" | "options" | "checker";
}

/** Files by their paths, as the command would leave them on the disk. */
export type MarkingFiles = ReadonlyMap<string, string | Uint8Array>;

export class MarkingSession {
  readonly status = signal<MarkingStatus>({ kind: "idle" });
  /** The latest marking that was finished. */
  readonly result = signal<Marking | null>(null);
  readonly options = signal<MarkingOptions>({});
  readonly gradebook = signal<Gradebook | undefined>(undefined);
  /** The names of the earlier marks and feedback that were dropped. */
  readonly earlier = signal<{ readonly marks?: string; readonly records?: string }>({});
  /** Whether the teacher has downloaded `result`. */
  readonly isDownloaded = signal(false);
  readonly quiz = new QuizSession();

  private readonly assignment: ProjectAssignment;
  /** The earlier results that the next marking starts from: those that the teacher dropped, or last downloaded. */
  private savedResults: MarkingFiles = new Map();
  /** The submissions that `savedResults` may not cover yet, one list for each drop. The latest drop is always here. */
  private drops: (readonly GivenPath[])[] = [];
  /**
   * The results so far, by seed and code, so that marking again with a gradebook or after a stop checks nothing
   * twice.
   */
  private readonly cachedResults = new Map<string, QuestionResult[]>();
  /** For each student whose files were dropped, by name, the function that reads their code. The quiz uses these. */
  private codeLoaders = new Map<string, QuizStudent["load"]>();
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

  /** Whether the earlier students' results and code are known, and not only their rows in the CSV of marks. */
  get hasRecords(): boolean {
    return this.savedResults.has(RECORDS_FILE);
  }

  get hasUnsavedMarks(): boolean {
    return this.isBusy || (this.result.value !== null && !this.isDownloaded.value);
  }

  /**
   * Lists the students to quiz, each with a way to load their code. For a student who is known only from earlier
   * results, that is the code in the records, which lacks any data files.
   */
  studentsOf({ students }: Marking): QuizStudent[] {
    return students.flatMap(({ row: { student }, record }) => {
      if (!record) return [];
      const load = this.codeLoaders.get(student) ?? (async () => codeIn(record));
      return { student, load };
    });
  }

  /** Takes whatever was dropped, and marks again with it. Files that cannot be used leave everything as it was. */
  async take(dropped: readonly GivenPath[]): Promise<void> {
    const sorted = await sortFiles(dropped);
    const before = { savedResults: this.savedResults, drops: this.drops, earlier: this.earlier.value };
    const isAllSaved = this.isDownloaded.value && this.isUpToDate.value;
    const wasUpToDate = this.isUpToDate.value;
    const unsavedDrops = isAllSaved ? [] : this.drops;
    if (sorted.work.length > 0) this.drops = [...unsavedDrops, sorted.work];
    this.savedResults = withEarlierFiles(this.savedResults, sorted);
    this.gradebook.value = sorted.gradebook ?? this.gradebook.value;
    this.earlier.value = {
      marks: sorted.marks?.name ?? before.earlier.marks,
      records: sorted.records?.name ?? before.earlier.records,
    };

    const failure = await this.mark();
    if (failure?.cause !== "files") return;
    this.isUpToDate.value = wasUpToDate;
    this.savedResults = before.savedResults;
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
    this.savedResults = new Map();
    this.earlier.value = {};
    await this.mark();
  }

  stop(): void {
    this.running.abort();
    this.status.value = { kind: "stopped" };
  }

  /** Notes that the teacher has these results. A CSV of marks that they drop later is taken for their edited copy. */
  noteDownload(marking: Marking): void {
    // After a stop or a failure, the marks on show are older than what has been dropped.
    if (!this.isUpToDate.value) return;
    this.savedResults = outputFilesOf(marking);
    this.earlier.value = {};
    this.drops = this.drops.slice(-1);
    this.isDownloaded.value = true;
  }

  /**
   * Marks every drop in turn, after stopping any marking that is under way. A failure is returned, and shown in
   * `status`.
   */
  async mark(): Promise<MarkingFailure | undefined> {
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
      const codeLoaders = new Map<string, QuizStudent["load"]>();
      let files = this.savedResults;
      let marking: Marking | undefined;
      for (const given of this.drops) {
        const plan = await this.plan(given, files, signal);
        for (const { submission, load } of plan.works) codeLoaders.set(submission.student, load);
        marking = await this.markOnce(plan, signal);
        files = outputFilesOf(marking);
      }
      this.codeLoaders = codeLoaders;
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

  private async plan(given: readonly GivenPath[], files: MarkingFiles, signal: AbortSignal): Promise<MarkingPlan> {
    this.status.value = { kind: "reading" };
    const file = writeAssignmentFile(this.assignment);
    // "set" is the browser's list of the assignments that this teacher has set.
    const remembered = assignmentsIn("set").find((entry) => entry.file === file);
    // Earlier records carry their own late penalty, which comes before the one that the browser remembers.
    const rememberedPenalty = files.has(RECORDS_FILE) ? undefined : remembered?.latePenalty || undefined;
    const plan = await planMarking({
      ...this.options.value,
      assignment: this.assignment,
      // This is kept with the marks, for a later run that names no assignment.
      toRemember: this.assignment,
      given,
      out: MARKS_FILE,
      gradebook: this.gradebook.value,
      latePenalty: this.options.value.latePenalty ?? rememberedPenalty,
      readEarlier: async (path) => files.get(path)?.toString() ?? null,
      // This reads the project's own starter code and solutions, for the search for copied work.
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
      jobs: PARALLEL_JOBS,
      check: async (code, seed) => ({ questions: await this.check(code, seed, signal) }),
      onChecked: () => {
        if (signal.aborted) return;
        done++;
        this.status.value = { kind: "checking", done, total };
      },
    });
    signal.throwIfAborted();
    rememberAssignment("set", { file, latePenalty: marking.book.latePenalty });
    return marking;
  }

  private async check(code: GuestCode, seed: number, signal: AbortSignal): Promise<QuestionResult[]> {
    signal.throwIfAborted();
    const key = cacheKeyOf(code, seed);
    const known = this.cachedResults.get(key);
    if (known) return known;
    const { questions } = await checkCode(projectOf(this.assignment), code, WORKER_LAUNCHER, seed, { signal });
    const results = questions.map(storedResultOf);
    this.cachedResults.set(key, results);
    return results;
  }
}

function failureOf(error: unknown, during: MarkingStatus): MarkingFailure {
  // These errors are mended in the options: the gradebook's column is unusable, it has fewer points than the marks, or
  // the late penalty of the earlier marks has to be given again.
  const needsOptions = error instanceof InputError && ["bad-column", "other-points", "no-penalty"].includes(error.code);
  const message = error instanceof Error ? error.message : String(error);
  if (needsOptions) return { kind: "failed", message, cause: "options" };
  return { kind: "failed", message, cause: during.kind === "checking" ? "checker" : "files" };
}

/** Returns every file that a marking writes. */
export function outputFilesOf({ marksCsv, gradebookCsv, feedback }: Marking): MarkingFiles {
  const files = new Map<string, string | Uint8Array>([[MARKS_FILE, marksCsv]]);
  if (gradebookCsv !== undefined) files.set(GRADEBOOK_FILE, gradebookCsv);
  for (const [path, content] of feedback) files.set(`${FEEDBACK_FOLDER}/${path}`, content);
  return files;
}

/** Returns `saved` with any dropped marks and records in place of its own. */
function withEarlierFiles(saved: MarkingFiles, { marks, records }: SortedFiles): MarkingFiles {
  const files = new Map(records ? [] : saved);
  const marksText = marks?.text ?? saved.get(MARKS_FILE);
  if (marksText !== undefined) files.set(MARKS_FILE, marksText);
  for (const [path, text] of records?.texts ?? []) files.set(`${FEEDBACK_FOLDER}/${path}`, text);
  return files;
}
