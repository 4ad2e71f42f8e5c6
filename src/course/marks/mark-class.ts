/**
 * Marks a programming project for a class of students, from the files that they handed in to the files that the teacher
 * gets. The command `project mark` and the app both use it, and differ only in where code runs and files are kept.
 * `planMarking` reads and checks all the input. `markClass` does the slow work, and returns what is to be written.
 *
 * The book is our own table of marks, which the teacher may edit. A gradebook is an export from Canvas or Moodle, which
 * is filled in from the book. Records are the results that a run stores for the next run.
 */
import { BYTE_ORDER_MARK } from "../../core/csv.ts";
import { InputError } from "../../core/errors.ts";
import { pageNameOf } from "../../core/html.ts";
import { counted } from "../../maze/problems.ts";
import type { ProjectAssignment } from "../assignments/assignment.ts";
import { writeAssignmentFile } from "../assignments/file.ts";
import { outOf } from "../projects/question.ts";
import { comparableOf } from "../similarity/comparable.ts";
import { findSimilar, type SimilarPair, type StudentCode } from "../similarity/compare.ts";
import { similarPages, similarSection } from "../similarity/pages.ts";
import { type ReadShipped, type ShippedCode, shippedCodeOf } from "../similarity/shipped.ts";
import { readClass } from "../submissions/class.ts";
import type { GivenPath } from "../submissions/entries.ts";
import { describeUnused, type UnusedFile } from "../submissions/unused.ts";
import { projectFile } from "../submissions/wanted.ts";
import { type CodeChecker, checkWorks, readWorks, type StudentWork } from "./check-class.ts";
import { classPage } from "./class-page.ts";
import { feedbackZips } from "./feedback-zips.ts";
import { chooseColumn, fillGradebook, type GradebookColumn } from "./fill-gradebook.ts";
import type { Gradebook } from "./gradebook.ts";
import { assumedLatePenalty } from "./mark-book.ts";
import { writeMarkBook } from "./mark-book-csv.ts";
import { didNotLoad, type MarkedClass } from "./marked-class.ts";
import { outputsOf } from "./outputs.ts";
import {
  checkSameAssignment,
  type EarlierBook,
  outdatedAmong,
  PROJECT_BOOK,
  readEarlierBook,
  updateBook,
} from "./project-book.ts";
import {
  ASSIGNMENT_PATH,
  type ClassRecords,
  codeIn,
  RECORDS_PATH,
  readRecords,
  readSeed,
  SEED_PATH,
  writeRecords,
  writeSeed,
} from "./records.ts";
import { studentPage } from "./student-feedback.ts";

/** The teacher's overview, in the folder of feedback. */
export const CLASS_PAGE = "index.html";

export interface MarkingRequest {
  /** The questions and points to mark by, after any changes that the command's flags make. */
  readonly assignment: ProjectAssignment;
  /** The assignment that the teacher set, if there is one. It is kept with the marks, for a run that names none. */
  readonly toRemember?: ProjectAssignment;
  /** The folders, zips and files that hold the students' work. */
  readonly given: readonly GivenPath[];
  /** The path of the marks CSV, such as marks.csv. `outputsOf` names the other outputs after it. */
  readonly out: string;
  /** The text of an output of an earlier run, by its path, or null if there is none. */
  readEarlier(path: string): Promise<string | null>;
  /** Reads Ghostlight's own starter files and solutions, with which the students' code is compared. */
  readonly readShipped: ReadShipped;
  /** The seed of the test cases. By default it is that of the earlier run, or else a fresh one. */
  readonly seed?: number;
  freshSeed(): number;
  /** The percentage that late work loses. By default it is that of the earlier run, or else 0. */
  readonly latePenalty?: number;
  readonly gradebook?: Gradebook;
  /** The heading of the gradebook's column that gets the marks. */
  readonly column?: string;
  /** Whether to convert the marks to the points that the gradebook has for that column. */
  readonly scale?: boolean;
}

export interface MarkingPlan {
  readonly request: MarkingRequest;
  readonly seed: number;
  readonly latePenalty: number;
  /** The work of each student in the given files. */
  readonly works: readonly StudentWork[];
  /** The files that are not marked. */
  readonly unused: readonly UnusedFile[];
  /** The records of the earlier run, if there was one. */
  readonly stored: ClassRecords | null;
  readonly column: GradebookColumn | undefined;
  readonly shipped: readonly ShippedCode[];
}

export interface Marking extends MarkedClass {
  /** The pairs of submissions whose code is alike. */
  readonly similar: readonly SimilarPair[];
  readonly marksCsv: string;
  /** The filled gradebook, if one was given. */
  readonly gradebookCsv: string | undefined;
  /** What goes in the folder of feedback, by its path there. Write these after the marks CSV, in this order. */
  readonly feedback: ReadonlyMap<string, string | Uint8Array>;
  /** The paths in that folder that an earlier run wrote, and that are no longer true. */
  readonly obsolete: readonly string[];
  /** Sentences for the teacher. */
  readonly messages: readonly string[];
}

/** Throws an InputError if any input cannot be used. */
export async function planMarking(request: MarkingRequest): Promise<MarkingPlan> {
  const { assignment, given, gradebook, out } = request;
  async function readStored<Value>(name: string, read: (text: string, file: string) => Value): Promise<Value | null> {
    const path = `${outputsOf(out).feedbackFolder}/${name}`;
    const text = await request.readEarlier(path);
    return text === null ? null : read(text, path);
  }
  const column = gradebook && chooseColumn(gradebook, outOf(assignment), { ...request, title: assignment.title });
  const stored = await readStored(RECORDS_PATH, readRecords);
  const earlier = await earlierBookOf(request, stored);
  const seed = request.seed ?? (await readStored(SEED_PATH, readSeed)) ?? request.freshSeed();
  // `assumedLatePenalty` gives a penalty of 0, but throws if the earlier marks show that there was one.
  const latePenalty = request.latePenalty ?? stored?.latePenalty ?? assumedLatePenalty(earlier.book, out);

  const { submissions, unused } = await readClass(given, projectFile(assignment.project));
  if (submissions.length === 0) {
    throw new InputError("no-files", `There are no submissions in ${given.map(({ path }) => path).join(", ")}.`);
  }
  const outdated = outdatedAmong(submissions, earlier);
  const current = submissions.filter((each) => !outdated.has(each));
  const superseded = [...outdated].map(({ path }) => ({ path, reason: "a later attempt has been marked already" }));
  checkSameAssignment(earlier, assignment, current);
  const works = await readWorks(current, assignment.project);
  const shipped = await shippedCodeOf(assignment.project, request.readShipped);
  return { request, seed, latePenalty, works, unused: [...unused, ...superseded], stored, column, shipped };
}

async function earlierBookOf({ out, readEarlier }: MarkingRequest, stored: ClassRecords | null): Promise<EarlierBook> {
  return readEarlierBook(await readEarlier(out), out, stored);
}

export async function markClass(plan: MarkingPlan, checker: CodeChecker): Promise<Marking> {
  const { request, seed, latePenalty, stored, unused, column } = plan;
  const { assignment, gradebook } = request;
  const fresh = await checkWorks(plan.works, assignment, seed, checker);

  // The book is read again, because the teacher may have typed in it while the checks ran.
  const earlier = await earlierBookOf(request, stored);
  const { book, students, messages } = updateBook(earlier, { assignment, latePenalty, gradebook, fresh });
  const marked = { assignment, seed, book, students, unused };
  const similar = findSimilar(codeOf(marked, plan.works), plan.shipped);
  const filled = gradebook && column && fillGradebook(gradebook, book, column);
  const { zips, leftOut } = feedbackZips(marked);

  const feedback = new Map<string, string | Uint8Array>([...zips, ...similarPages(similar)]);
  for (const student of students) {
    if (student.record) feedback.set(pageNameOf(student.row.student), studentPage(student, marked));
  }
  feedback.set(CLASS_PAGE, classPage(marked, similarSection(similar)));
  const files = [...feedback.keys()];
  const records = writeRecords({ latePenalty, students: students.flatMap(({ record }) => record ?? []), files });
  const remembered = new Map([
    [RECORDS_PATH, records],
    [SEED_PATH, writeSeed(seed)],
  ]);
  if (request.toRemember) remembered.set(ASSIGNMENT_PATH, writeAssignmentFile(request.toRemember));

  return {
    ...marked,
    similar,
    marksCsv: BYTE_ORDER_MARK + writeMarkBook(book, PROJECT_BOOK),
    gradebookCsv: filled?.text,
    feedback: new Map([...remembered, ...feedback]),
    obsolete: (stored?.files ?? []).filter((path) => !feedback.has(path)),
    messages: [
      ...describeUnused(unused),
      ...describeClass(marked, similar, leftOut),
      ...messages,
      ...(filled?.messages ?? []),
    ],
  };
}

/** Students of an earlier run are compared too, from the code that their records keep. */
function codeOf({ students }: MarkedClass, works: readonly StudentWork[]): StudentCode[] {
  const fresh = new Map(works.map(({ submission, comparable }) => [submission.student, comparable]));
  return students.flatMap(({ row: { student }, record }) => {
    const kept = record && codeIn(record);
    return kept ? { student, code: fresh.get(student) ?? comparableOf(kept) } : [];
  });
}

function describeClass(
  { students, book, seed }: MarkedClass,
  similar: readonly SimilarPair[],
  notInZips: readonly string[],
): string[] {
  const records = students.flatMap(({ record }) => record ?? []);
  const notLoaded = records.filter(didNotLoad).map(({ student }) => student);
  const otherSeedCount = records.filter((record) => record.seed !== seed).length;
  const late = book.rows.filter((row) => row.late).length;
  const penalty = book.latePenalty > 0 ? `with a penalty of ${book.latePenalty}%` : "with no penalty";
  return [
    notLoaded.length > 0 && `No code could be loaded, and the note says why: ${notLoaded.join("; ")}.`,
    notInZips.length > 0 && `Not in the zip of feedback, as the site would not take it: ${notInZips.join("; ")}.`,
    otherSeedCount > 0 &&
      `Warning: the marks of ${counted(otherSeedCount, "student")} are from another seed. Give their files too.`,
    late > 0 && `${counted(late, "student")} handed in late, ${penalty}.`,
    similar.length > 0 && `The class's page shows ${counted(similar.length, "pair")} of similar work.`,
  ].filter((message) => message !== false);
}
