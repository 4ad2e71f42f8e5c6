/**
 * `ghostlight grade`: marks the homework answer files that students saved in the app. It prints the marks, or merges
 * them into a mark book, which is our own CSV of marks that the teacher may edit. It can also fill in a gradebook,
 * which is the table that Canvas or Moodle exports.
 */
import { BYTE_ORDER_MARK } from "../core/csv.ts";
import { InputError } from "../core/errors.ts";
import { groupBy } from "../core/group-by.ts";
import { readAssignment, writeAssignment } from "../course/homework/assignment.ts";
import {
  commonestHomework,
  defaultTitleOf,
  HOMEWORK_BOOK,
  homeworkBookOf,
  homeworkRowsOf,
  PRINTED_HOMEWORK_BOOK,
  updateHomeworkBook,
} from "../course/homework/book.ts";
import { type MarkedFile, markAnswerFiles } from "../course/homework/class.ts";
import { chooseColumn, fillGradebook } from "../course/marks/fill-gradebook.ts";
import { assumedLatePenalty, EMPTY_BOOK, type MarkRow } from "../course/marks/mark-book.ts";
import { readMarkBook, writeMarkBook } from "../course/marks/mark-book-csv.ts";
import { outputsOf } from "../course/marks/outputs.ts";
import { describeUnused } from "../course/submissions/unused.ts";
import { counted } from "../maze/problems.ts";
import { openOutput } from "./files.ts";
import { findGivenFiles } from "./given-files.ts";
import { GRADEBOOK_FILE, type GradebookFlags, gradebookIn, markBookFile, readEarlier } from "./mark-book-files.ts";
import { EXIT_USAGE, terminalSafe } from "./output.ts";

interface GradeFlags extends GradebookFlags {
  readonly out?: string;
  readonly homework?: string;
}

export async function grade(paths: readonly string[], flags: GradeFlags): Promise<void> {
  const { out } = flags;
  // With `--out *.json`, the shell would make the first student's answer file the output.
  if (out && /\.json$/i.test(out))
    throw new InputError("bad-flag", terminalSafe(`--out names the CSV to write, not ${out}.`));
  if (!out && (flags.gradebook ?? flags.column ?? flags.scale ?? flags.latePenalty) !== undefined) {
    throw new InputError("bad-flag", "A gradebook or a late penalty needs a mark book. Add --out marks.csv.");
  }
  // A mistyped path gets a row in a printed table, but must not get a lasting one in a mark book.
  const { files, unused } = await markAnswerFiles(await findGivenFiles(paths, { mayBeMissing: !out }));
  if (files.length === 0)
    throw new InputError("no-files", terminalSafe(`There are no answer files in ${paths.join(", ")}.`));
  const homework = chosenHomework(files, flags);
  const rows = homeworkRowsOf(files, homework);

  // The teacher is told of the files that were not marked (`unused`), and of anything in the rows' `note` column.
  const messages = describeUnused(unused.filter(({ path }) => !/\.csv$/i.test(path)));
  for (const { cells } of rows) {
    if (cells.note) messages.push(cells.note.includes(cells.file) ? cells.note : `${cells.file}: ${cells.note}`);
  }
  messages.push(...describeOtherHomework(files, homework));
  if (out) messages.push(...(await updateBookAt(out, rows, homework, flags)));
  else process.stdout.write(writeMarkBook(homeworkBookOf(rows, homework), PRINTED_HOMEWORK_BOOK));

  // A file that could not be read has no result.
  const readCount = files.filter(({ result }) => result).length;
  const markedCount = files.filter(({ result }) => result && result.homework === homework).length;
  if (out || markedCount < files.length) messages.push(`Marked ${markedCount} of ${files.length} files.`);
  for (const message of messages) console.error(terminalSafe(message));
  if (readCount < files.length) process.exitCode = EXIT_USAGE;
}

/** The id of the homework to mark: the one that `--homework` names, or else the one that most files are for. */
function chosenHomework(files: readonly MarkedFile[], { homework: idOrLink }: GradeFlags): string | undefined {
  const found = files.map(({ result }) => result?.homework);
  if (idOrLink === undefined) return commonestHomework(found);
  const typedId = /[?&]set=([^&]*)/.exec(idOrLink)?.[1] ?? idOrLink;
  // Reading an id and writing it again checks it, and gives it the spelling that the answer files have.
  const homework = writeAssignment(readAssignment(typedId));
  if (found.includes(homework)) return homework;
  throw new InputError("no-files", `None of the files is for the homework ${homework}.`);
}

function describeOtherHomework(files: readonly MarkedFile[], homework: string | undefined): string[] {
  const others = files.flatMap(({ result }) => (result && result.homework !== homework ? result.homework : []));
  return [...groupBy(others, (id) => id)].map(
    ([id, all]) =>
      `Not marked: ${counted(all.length, "file")} for another homework. To mark those, add --homework ${id}.`,
  );
}

/**
 * Merges the `fresh` rows into the mark book at `out`, and fills in any gradebook. Returns messages for the teacher.
 */
async function updateBookAt(
  out: string,
  fresh: readonly MarkRow[],
  homework: string | undefined,
  flags: GradeFlags,
): Promise<string[]> {
  const output = await openOutput(out, markBookFile(HOMEWORK_BOOK));
  const gradebook = await gradebookIn(flags);
  const earlier = await readEarlier(out);
  const saved = earlier?.trim() ? readMarkBook(earlier, out, HOMEWORK_BOOK) : EMPTY_BOOK;
  // `assumedLatePenalty` gives 0, or throws if the saved marks had a late penalty, which would be dropped by accident.
  const latePenalty = flags.latePenalty ?? assumedLatePenalty(saved, out);
  const { book, messages } = updateHomeworkBook(saved, out, { homework, fresh, gradebook, latePenalty });
  const marksCsv = BYTE_ORDER_MARK + writeMarkBook(book, HOMEWORK_BOOK);
  if (!gradebook || !homework) {
    await output.write(marksCsv);
    return messages;
  }

  const column = chooseColumn(gradebook, book.outOf, { ...flags, title: defaultTitleOf(homework) });
  const filled = fillGradebook(gradebook, book, column);
  const gradebookPath = outputsOf(out).gradebook;
  const gradebookOutput = await openOutput(gradebookPath, GRADEBOOK_FILE);
  await output.write(marksCsv);
  await gradebookOutput.write(filled.text);
  return [...messages, ...filled.messages, `For the course's site: ${gradebookPath}.`];
}
