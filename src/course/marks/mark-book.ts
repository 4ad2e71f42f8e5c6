/**
 * A mark book is the table of marks for one piece of work, with a row for each student. Homework and projects both use
 * it. The teacher may edit the saved table, so this file merges the rows of a new run of marking (fresh rows) with the
 * saved ones, and loses nothing that the teacher typed.
 */
import { InputError } from "../../core/errors.ts";
import { groupBy } from "../../core/group-by.ts";
import type { CourseSite } from "../submissions/site-names.ts";

export interface MarkRow {
  /** The student's label in messages, such as a name with an id. It is different for each row of a book. */
  readonly student: string;
  readonly name: string;
  readonly id: string;
  /** The course's site, such as Canvas, that the id comes from, if that is known. */
  readonly site?: CourseSite | null;
  readonly late: boolean;
  /** The automatic total of `marks`. It is null if nothing could be marked, and the teacher has to look. */
  readonly score: number | null;
  /** The points for each question, or null where there was no answer. */
  readonly marks: readonly (number | null)[];
  /** A mark that the teacher typed. It counts in place of the score. */
  readonly override: number | null;
  /** The teacher's comment for the student. */
  readonly comment: string;
  /** The cells of all other columns by their headings, such as `note` and any that the teacher added. */
  readonly cells: Readonly<Record<string, string>>;
}

export interface MarkBook {
  /** The headings of the questions' columns. */
  readonly questions: readonly string[];
  /** The maximum score. */
  readonly outOf: number;
  /** The percentage that is taken from the score of late work. */
  readonly latePenalty: number;
  /** The headings of the columns that the teacher added. */
  readonly addedColumns: readonly string[];
  readonly rows: readonly MarkRow[];
}

/** A row as it was read from a file, with the final mark (the one that counts) and the maximum that the file showed. */
export interface SavedRow extends MarkRow {
  readonly final: number | null;
  readonly outOf: number | null;
}

export interface SavedBook extends Pick<MarkBook, "questions" | "addedColumns"> {
  readonly rows: readonly SavedRow[];
}

export const EMPTY_BOOK: SavedBook = { questions: [], addedColumns: [], rows: [] };

/** What marking last wrote in a row. Comparing with it shows which cells the teacher has changed. */
export interface WrittenMarks {
  /** Every score that the row has had, the present one last. So an older copy of the file is not taken for an edit. */
  readonly scores: readonly number[];
  readonly marks: readonly (number | null)[];
  readonly final: number | null;
}

export function roundPoints(points: number): number {
  return Math.round(100 * points) / 100;
}

/** The mark that counts: the override if there is one, or else the score less any penalty. */
export function finalMarkOf({ override, score, late }: MarkRow, latePenalty: number): number | null {
  if (override !== null || score === null) return override;
  return late ? roundPoints(score * (1 - latePenalty / 100)) : score;
}

/**
 * The late penalty to assume when none is given or remembered, which is 0. Throws an InputError if the saved final
 * marks show that there was a penalty, so that it is not dropped by accident.
 */
export function assumedLatePenalty({ rows }: SavedBook, file: string): 0 {
  const penalized = rows.find(
    ({ late, override, score, final }) => late && override === null && (final ?? Number.NaN) < (score ?? 0),
  );
  if (!penalized) return 0;
  const problem = `${file} has a late penalty, as in the row of ${penalized.student}.`;
  throw new InputError("no-penalty", `${problem} Give its percentage again, or 0 to drop it.`);
}

/**
 * A teacher may type over a mark itself. What they typed is moved to `override`, where no later run touches it.
 * `writtenTo` gives what was last written in a row, if that is known.
 */
export function withEditsAsOverrides(
  saved: readonly SavedRow[],
  writtenTo: (row: SavedRow) => WrittenMarks | undefined = () => undefined,
): { rows: SavedRow[]; messages: string[] } {
  const messages: string[] = [];
  const rows = saved.map((row) => {
    const written = writtenTo(row);
    const typed = markTypedIn(row, written);
    // The score and the marks go back to what marking gave.
    const original = written ? { score: written.scores.at(-1) ?? null, marks: written.marks } : { score: sumOf(row) };
    if (typed === null) return written ? { ...row, ...original } : row;
    const override = row.override ?? typed;
    messages.push(
      override === typed
        ? `${row.student}: the mark of ${typed} that you typed is kept in the column "override".`
        : `${row.student}: you typed a mark of ${typed}, but the override of ${override} counts.`,
    );
    return { ...row, ...original, override, final: override };
  });
  return { rows, messages };
}

/** The mark that the teacher typed over the final mark, the score or a question's mark. It is null if they did not. */
function markTypedIn(row: SavedRow, written: WrittenMarks | undefined): number | null {
  const sum = sumOf(row);
  if (!written) return row.score === (sum ?? 0) ? null : row.score;
  if (row.final !== written.final && row.final !== row.override && row.score === written.scores.at(-1)) {
    return row.final;
  }
  if (row.score !== null && !written.scores.includes(row.score)) return row.score;
  if (sum === row.score) return null;
  // The score is one that the row has had, so either it was typed back in or a question's mark was changed.
  return row.score === written.scores.at(-1) ? sum : row.score;
}

function sumOf({ marks }: MarkRow): number | null {
  if (marks.every((mark) => mark === null)) return null;
  return roundPoints(marks.reduce<number>((total, mark) => total + (mark ?? 0), 0));
}

export interface MergedRows {
  readonly rows: MarkRow[];
  /** The earlier rows that no fresh row took the place of. */
  readonly kept: readonly SavedRow[];
  /** For each merged row's `student`, the row that they had in the earlier file. */
  readonly earlier: ReadonlyMap<string, SavedRow>;
}

/** A way to recognize a student. It returns an empty string for a row that it cannot be used on. */
export type RowKey = (row: MarkRow) => string;

/**
 * Each fresh row takes the place of the student's earlier one, and keeps what the teacher typed there. All other
 * earlier rows stay. The keys are tried in turn, and one that fits several rows on either side pairs none of them.
 */
export function mergeRows(saved: readonly SavedRow[], fresh: readonly MarkRow[], keys: readonly RowKey[]): MergedRows {
  const unpairedSaved = new Set(saved);
  const pairs = new Map<MarkRow, SavedRow>();
  for (const keyOf of keys) {
    const savedByKey = groupBy(unpairedSaved, keyOf);
    const unpairedFresh = fresh.filter((row) => !pairs.has(row));
    for (const [key, [row, secondRow]] of groupBy(unpairedFresh, keyOf)) {
      const candidates = savedByKey.get(key) ?? [];
      if (key === "" || secondRow || candidates.length !== 1 || areDifferentStudents(row, candidates[0])) continue;
      pairs.set(row, candidates[0]);
      unpairedSaved.delete(candidates[0]);
    }
  }

  const earlier = new Map([...unpairedSaved].map((row) => [row.student, row]));
  const rows: MarkRow[] = [...unpairedSaved];
  for (const row of fresh) {
    const old = pairs.get(row);
    if (old) earlier.set(row.student, old);
    rows.push(old ? withTeachersWork(row, old) : row);
  }
  return { rows, kept: [...unpairedSaved], earlier };
}

function withTeachersWork(row: MarkRow, { id, override, comment, cells }: SavedRow): MarkRow {
  return { ...row, id: row.id || id, override, comment, cells: { ...cells, ...row.cells } };
}

/** Whether two rows are certainly different students, although a key matched them. */
function areDifferentStudents(a: MarkRow, b: MarkRow): boolean {
  return a.student !== b.student && a.id !== "" && b.id !== "" && a.id !== b.id;
}

/** A sentence for each student whose mark is not what the earlier file showed. */
export function describeChanges({ rows, latePenalty }: MarkBook, earlier: MergedRows["earlier"]): string[] {
  return rows.flatMap((row) => {
    const old = earlier.get(row.student);
    if (!old) return [];
    const final = finalMarkOf(row, latePenalty);
    const change = (from: number | null, to: number | null): string => `from ${from ?? "none"} to ${to ?? "none"}`;
    if (row.override !== null && row.score !== old.score) {
      return `${row.student}: the score changed ${change(old.score, row.score)}, and your override of ${final} still counts.`;
    }
    return final === old.final ? [] : `${row.student}: the mark changed ${change(old.final, final)}.`;
  });
}
