/** Reads each student's code, and has it checked. */
import type { GuestCode } from "../../guests/code.ts";
import type { ProjectAssignment } from "../assignments/assignment.ts";
import { workOn } from "../projects/folder.ts";
import { type ComparableCode, comparableOf } from "../similarity/comparable.ts";
import type { Submission } from "../submissions/class.ts";
import { readCode } from "../submissions/code.ts";
import type { Wanted } from "../submissions/wanted.ts";
import { mapInJobs } from "./jobs.ts";
import { didNotLoad } from "./marked-class.ts";
import { type QuestionResult, resultOf, type StudentRecord } from "./records.ts";

/** Code and data up to this size wait in memory to be checked. Anything larger is read again when its turn comes. */
const MAX_HELD_BYTES = 32 * 1024;

/** One student's work, after it has been read and before it is checked. */
export interface Work {
  readonly submission: Submission;
  readonly note: string;
  readonly unused: StudentRecord["unused"];
  readonly mainPath: string | undefined;
  /** Null if there is no code to check. */
  readonly comparable: ComparableCode | null;
  load(): Promise<GuestCode | null>;
}

export interface Checker {
  /** A fault of the machine must be thrown. It stops the marking. */
  check(code: GuestCode, seed: number): Promise<{ readonly questions: readonly QuestionResult[] }>;
  /** How many checks may run at once. The default is 1. */
  readonly jobs?: number;
  /** Is called when a student's work has been checked. */
  onChecked?(student: string): void;
}

/** Reads every file that will be needed, so that a damaged zip is found before anything is checked or written. */
export async function readWorks(submissions: readonly Submission[], projectId: string): Promise<Work[]> {
  const wanted = workOn(projectId);
  const works: Work[] = [];
  for (const submission of submissions) {
    const { code, note, unused, mainPath } = await readCode(submission, wanted);
    const bytes = Object.values(code?.files ?? {}).reduce((sum, file) => sum + file.length, 0);
    const load = loaderOf(submission, wanted, bytes <= MAX_HELD_BYTES ? code : undefined);
    works.push({ submission, note, unused, mainPath, comparable: code && comparableOf(code), load });
  }
  return works;
}

function loaderOf(submission: Submission, wanted: Wanted, held: GuestCode | null | undefined): Work["load"] {
  return async () => (held === undefined ? (await readCode(submission, wanted)).code : held);
}

export async function checkWorks(
  works: readonly Work[],
  { due }: ProjectAssignment,
  seed: number,
  checker: Checker,
): Promise<StudentRecord[]> {
  return mapInJobs(works, checker.jobs ?? 1, async (work) => {
    const code = await work.load();
    const questions = code ? (await checker.check(code, seed)).questions.map(resultOf) : [];
    checker.onChecked?.(work.submission.student);
    return recordOf(work, questions, seed, due);
  });
}

function recordOf(
  work: Work,
  questions: StudentRecord["questions"],
  seed: number,
  due: string | undefined,
): StudentRecord {
  const { student, name, id, site, late, handedIn, order } = work.submission;
  const loadFault = didNotLoad({ questions }) ? questions[0]?.message : undefined;
  // The due date starts with the time on the teacher's clock, which is taken to be the site's too.
  const isPastDue = handedIn !== null && due !== undefined && handedIn > due.slice(0, handedIn.length);
  return {
    student,
    name,
    id,
    site,
    late: late || isPastDue,
    order,
    seed,
    note: [loadFault, work.note].filter(Boolean).join(" "),
    questions,
    code: work.comparable && { language: work.comparable.language, files: work.comparable.files },
    upload: site === "canvas" ? uploadOf(work) : null,
    unused: work.unused,
    scores: [],
    final: null,
  };
}

/** The upload that is, or that holds, the file that was marked. Failing that it is the first. */
function uploadOf({ submission, mainPath }: Work): string | null {
  const uploads = submission.parts.filter(({ siteName }) => siteName?.upload).map(({ item }) => item);
  const upload = uploads.find(({ path }) => `${mainPath}/`.startsWith(`${path}/`)) ?? uploads[0];
  if (!upload) return null;
  // A folder among Canvas's files is a zip that the teacher has unpacked.
  return upload.file ? upload.name : `${upload.name}.zip`;
}
