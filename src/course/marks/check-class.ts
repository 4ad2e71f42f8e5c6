/**
 * Reads the code that each student handed in for a programming project, and has it tested on the assignment's
 * questions. The result is one record for each student, from which marks and feedback are made. The caller provides the
 * checker, because the command line and the app run code in different ways.
 */
import type { GuestCode } from "../../guests/code.ts";
import type { ProjectAssignment } from "../assignments/assignment.ts";
import { projectWorkFiles } from "../projects/folder.ts";
import { withStudentInKillError } from "../projects/student.ts";
import { type ComparableCode, comparableOf } from "../similarity/comparable.ts";
import type { Submission } from "../submissions/class.ts";
import { readCode } from "../submissions/code.ts";
import type { WantedFile } from "../submissions/wanted.ts";
import { mapInJobs } from "./jobs.ts";
import { didNotLoad } from "./marked-class.ts";
import { type QuestionResult, type StudentRecord, storedResultOf } from "./records.ts";

/** Code and data up to this size wait in memory to be checked. Anything larger is read again when its turn comes. */
const MAX_HELD_BYTES = 32 * 1024;

/** One student's submission, after its files have been read and before its code is checked. */
export interface StudentWork {
  readonly submission: Submission;
  /** Why there is no code, or what the teacher should know about the choice of files. It is often empty. */
  readonly note: string;
  /** The student's files that play no part in the mark. */
  readonly unused: StudentRecord["unused"];
  /** The path of the file that is marked. */
  readonly mainPath: string | undefined;
  /** The code, prepared for the search for similar work. It is null if there is no code. */
  readonly comparable: ComparableCode | null;
  load(): Promise<GuestCode | null>;
}

export interface CodeChecker {
  /** Tests one student's code. It must throw if the machine is at fault, which stops the marking. */
  check(code: GuestCode, seed: number): Promise<{ readonly questions: readonly QuestionResult[] }>;
  /** How many checks may run at once. The default is 1. */
  readonly jobs?: number;
  /** Is called when a student's work has been checked. */
  onChecked?(student: string): void;
}

/** Reads every file that will be needed, so that a damaged zip is found before anything is checked or written. */
export async function readWorks(submissions: readonly Submission[], projectId: string): Promise<StudentWork[]> {
  const wanted = projectWorkFiles(projectId);
  const works: StudentWork[] = [];
  for (const submission of submissions) {
    const { code, note, unused, mainPath } = await readCode(submission, wanted);
    const bytes = Object.values(code?.files ?? {}).reduce((sum, file) => sum + file.length, 0);
    const load = loaderOf(submission, wanted, bytes <= MAX_HELD_BYTES ? code : undefined);
    works.push({ submission, note, unused, mainPath, comparable: code && comparableOf(code), load });
  }
  return works;
}

/** `held` is the code that is kept in memory: null if there is no code, and undefined if it must be read again. */
function loaderOf(submission: Submission, wanted: WantedFile, held: GuestCode | null | undefined): StudentWork["load"] {
  return async () => (held === undefined ? (await readCode(submission, wanted)).code : held);
}

export async function checkWorks(
  works: readonly StudentWork[],
  { due }: ProjectAssignment,
  seed: number,
  checker: CodeChecker,
): Promise<StudentRecord[]> {
  return mapInJobs(works, checker.jobs ?? 1, async (work) => {
    const code = await work.load();
    const { student } = work.submission;
    const report = code && (await withStudentInKillError(student, checker.check(code, seed)));
    checker.onChecked?.(student);
    return recordOf(work, report?.questions.map(storedResultOf) ?? [], seed, due);
  });
}

function recordOf(
  work: StudentWork,
  questions: StudentRecord["questions"],
  seed: number,
  due: string | undefined,
): StudentRecord {
  // `student` is a label that no other student has. `id` is from the course's `site`, such as Canvas. Of two
  // submissions by one student, the later has the higher `order`.
  const { student, name, id, site, late, handedIn, order } = work.submission;
  const loadError = didNotLoad({ questions }) ? questions[0]?.message : undefined;
  // Both are ISO times, so they compare as text. The course's site is taken to be in the teacher's time zone.
  const isPastDue = handedIn !== null && due !== undefined && handedIn > due.slice(0, handedIn.length);
  return {
    student,
    name,
    id,
    site,
    late: late || isPastDue,
    order,
    seed,
    note: [loadError, work.note].filter(Boolean).join(" "),
    questions,
    code: work.comparable && { language: work.comparable.language, files: work.comparable.files },
    upload: site === "canvas" ? uploadOf(work) : null,
    unused: work.unused,
    // These are filled in later: every score that has been written for the student, and the mark that counted.
    scores: [],
    final: null,
  };
}

/**
 * Canvas takes feedback only under the name of one of the student's uploads. This picks the upload that is, or that
 * holds, the marked file, or else the first one.
 */
function uploadOf({ submission, mainPath }: StudentWork): string | null {
  // The parts are the submission's files, folders and zips. `siteName` is what the site put into a part's name.
  const uploads = submission.parts.filter(({ siteName }) => siteName?.upload).map(({ item }) => item);
  const upload = uploads.find(({ path }) => `${mainPath}/`.startsWith(`${path}/`)) ?? uploads[0];
  if (!upload) return null;
  // A folder among Canvas's files is a zip that the teacher has unpacked.
  return upload.file ? upload.name : `${upload.name}.zip`;
}
