/** Marks a class's answer files. The app and `ghostlight grade` both come here. */
import { InputError } from "../../core/errors.ts";
import { judge } from "../lessons/question.ts";
import { MAX_ATTEMPTS, readAnswerFile, type Work } from "./answer-file.ts";
import { writeAssignment } from "./assignment.ts";
import { canonicalCode, questionFor, slotsOf } from "./sheet.ts";

export interface Mark {
  /** Whether the last attempt was right. Null if there was none. */
  readonly right: boolean | null;
  readonly rightFirstTime: boolean;
}

/** A draft counts if it is right, and is otherwise no try at all. */
export function markWork({ assignment, code, answers, drafts = {} }: Work): Mark[] {
  return slotsOf(assignment).map((slot) => {
    const isRight = (answer: string, attempt: number): boolean =>
      judge(questionFor(assignment, code, slot, attempt).expected, answer) === "right";
    const checked = answers[slot.id] ?? [];
    const draft = drafts[slot.id];
    const attempts =
      draft && checked.length < MAX_ATTEMPTS && isRight(draft, checked.length) ? [...checked, draft] : checked;
    const last = attempts.length - 1;
    if (last < 0) return { right: null, rightFirstTime: false };
    return { right: isRight(attempts[last], last), rightFirstTime: isRight(attempts[0], 0) };
  });
}

/** One file's line in the mark book. */
export interface Entry {
  readonly file: string;
  /** Null for a file that could not be marked. */
  readonly result: Result | null;
  /** Why not, or what a teacher should look into. */
  readonly note: string;
}

export interface Result {
  readonly name: string;
  readonly code: string;
  readonly homework: string;
  readonly score: number;
  readonly firstTry: number;
  readonly marks: readonly Mark[];
}

/** A file that cannot be read gets an entry that says why, and costs no other file its marks. */
export async function markFile(file: string, read: () => Promise<string>): Promise<Entry> {
  try {
    const work = readAnswerFile(await read());
    const marks = markWork(work);
    const score = marks.filter(({ right }) => right).length;
    const firstTry = marks.filter(({ rightFirstTime }) => rightFirstTime).length;
    const { name, code } = work;
    return {
      file,
      note: "",
      result: { name, code, homework: writeAssignment(work.assignment), score, firstTry, marks },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { file, note: error.message, result: null };
  }
}

/** Adds the notes that take the whole class to see. */
export function crossCheck<Row extends Entry>(entries: readonly Row[]): Row[] {
  const results = entries.flatMap(({ result }) => result ?? []);
  const sheetOf = ({ homework, code }: Result): string => `${homework} ${canonicalCode(code)}`;
  const perSheet = tally(results.map(sheetOf));
  const perHomework = tally(results.map(({ homework }) => homework));
  const most = [...perHomework.values()].reduce((a, b) => Math.max(a, b), 0);
  return entries.map((entry) => {
    if (!entry.result) return entry;
    const twins = perSheet.get(sheetOf(entry.result)) as number;
    const notes = [
      twins > 1 && `${twins} files have this code.`,
      (perHomework.get(entry.result.homework) as number) < most && "Most files are for another homework.",
    ];
    return { ...entry, note: notes.filter(Boolean).join(" ") };
  });
}

function tally(keys: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
