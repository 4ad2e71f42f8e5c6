/**
 * The marking section of the teacher's homework page. It takes the students' answer files, marks them in the browser,
 * and shows the mark book, which is the table of every student's marks. Each homework has a book of its own.
 */

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { GivenPath } from "../../../course/submissions/entries.ts";
import { markedFiles, remarks } from "../../storage/items/homework-marks.ts";
import { homeworkPlans } from "../../storage/items/homework-plans.ts";
import { downloadFile } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import { SubmissionPicker } from "../../ui/SubmissionPicker.tsx";
import { GradebookForm } from "./GradebookForm.tsx";
import { MarkTable } from "./MarkTable.tsx";
import { type HomeworkMarks, marksCsvOf, removeRows, storedBooks, takeFiles } from "./mark-books.ts";

export function MarkingSection(): JSX.Element {
  const buttons = useRef<HTMLDivElement>(null);
  const [chosenHomework, setChosenHomework] = useState<string>();
  const [messages, setMessages] = useState<readonly string[]>([]);
  const [isMarking, setIsMarking] = useState(false);
  // The books are built from three stored values, and again whenever one of those changes.
  const books = useMemo(storedBooks, [markedFiles.value, remarks.value, homeworkPlans.value]);
  const book = books.find(({ homework }) => homework === chosenHomework) ?? books.at(0);

  async function markFiles(given: readonly GivenPath[]): Promise<void> {
    if (given.length === 0) return;
    setIsMarking(true);
    try {
      const taken = await takeFiles(given);
      setChosenHomework(taken.homework);
      setMessages(taken.messages);
      // The page is long enough to scroll that far only after the table has been rendered.
      setTimeout(() => buttons.current?.scrollIntoView({ block: "start" }));
    } catch (error) {
      complain(error);
    } finally {
      setIsMarking(false);
    }
  }

  return (
    <>
      <p>
        Choose the answer files that students hand in, or a zip or folder of them, or drop them on this page. Every
        question is worked out again, so a file cannot claim its own marks. <code>ghostlight grade FILES</code> does the
        same.
      </p>
      <div ref={buttons} class="row homework-marking">
        <SubmissionPicker filesLabel="Choose answer files" onFiles={markFiles} />
        {book && (
          <>
            <button type="button" class="primary" onClick={() => downloadFile("marks.csv", marksCsvOf(book))}>
              Download the marks as CSV
            </button>
            <button type="button" class="quiet" onClick={() => removeRows(book, book.rows, book.title)}>
              Clear
            </button>
          </>
        )}
      </div>
      {books.length > 1 && (
        <div class="homework-form">
          <label>
            Marks for
            <select value={book?.homework} onChange={({ currentTarget }) => setChosenHomework(currentTarget.value)}>
              {books.map(({ homework, title, rows }) => (
                <option key={homework} value={homework}>
                  {title} ({rows.length})
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
      <div role="status" class="homework-wrap">
        <p>{isMarking ? "Marking…" : book && summaryOf(book)}</p>
        {book && messages.map((message) => <p key={message}>{message}</p>)}
      </div>
      {book?.homework && <GradebookForm key={book.homework} book={book} />}
      {book && <MarkTable book={book} />}
    </>
  );
}

function summaryOf({ title, rows }: HomeworkMarks): string {
  const marked = rows.filter(({ score }) => score !== null).length;
  const storageNote = markedFiles.isSaved
    ? "The marks stay in this browser until you clear them."
    : "The marks are not saved, so download them.";
  return `${title}: marked ${marked} of ${rows.length} ${rows.length === 1 ? "student" : "students"}. ${storageNote}`;
}
