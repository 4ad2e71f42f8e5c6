/**
 * The table of a class's homework marks, in which the teacher can change a mark, add a comment or remove a student.
 *
 * In a row, `score` is the automatic mark, an `override` is a mark that the teacher typed in its place, and `marks` has
 * the points for each question. `student` is a label that no other row has, such as the `name` with an id. `keys`
 * identify the student in storage, the present key first. `cells` has the other columns, such as the `code` that the
 * student signed in with, and the score on the `first_try`.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { finalMarkOf } from "../../../course/marks/mark-book.ts";
import { numberInCell } from "../../../course/marks/table.ts";
import { setRemark, type TeacherRemark } from "../../storage/items/homework-marks.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { type HomeworkMarks, removeRows, type StoredHomeworkRow } from "./mark-books.ts";

export function MarkTable({ book }: { book: HomeworkMarks }): JSX.Element {
  // Rows with a note come first, because the teacher has to look at them.
  const inOrder = book.rows.toSorted((a, b) => Number(b.cells.note !== "") - Number(a.cells.note !== ""));
  return (
    <table class="sums homework-marks">
      <caption class="visually-hidden">Marks</caption>
      <thead>
        <tr>
          <th scope="col">Student</th>
          <th scope="col">Mark</th>
          <th scope="col">First try</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {inOrder.map((row) => (
          <StudentRow key={`${book.homework} ${row.keys[0]}`} book={book} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function StudentRow({ book, row }: { book: HomeworkMarks; row: StoredHomeworkRow }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const { name, student, late, marks, override, score, comment, cells, files } = row;
  // The app has no late penalty.
  const final = finalMarkOf(row, 0);
  return (
    <>
      <tr>
        <th scope="row" class="homework-wrap">
          <bdi>{name}</bdi> <bdi class="dim">{cells.code}</bdi> {late && <b>Late</b>}
          <small class="dim">
            <bdi>{cells.file}</bdi> · {files[0].date}
          </small>
          {cells.note && <div class="homework-note">{cells.note}</div>}
          {override !== null && <small>You changed the mark from {score ?? "none"}.</small>}
          {comment && <small dir="auto">“{comment}”</small>}
        </th>
        <td>
          <button
            type="button"
            aria-expanded={isOpen}
            title="Change the mark, or add a comment"
            onClick={() => setIsOpen(!isOpen)}
          >
            {formatMark(final, marks.length)}
            <span class="visually-hidden">: change the mark of {student}</span>
          </button>
        </td>
        <td>{cells.first_try}</td>
        <td>
          <IconButton
            icon="close"
            label={`Remove ${student}`}
            onClick={() => removeRows(book, [row], `${student}, in ${book.title}`)}
          />
        </td>
      </tr>
      {isOpen && (
        <tr>
          <td colSpan={4} class="homework-remark">
            <RemarkFields homework={book.homework} row={row} />
          </td>
        </tr>
      )}
    </>
  );
}

function formatMark(mark: number | null, outOf: number): string {
  if (mark === null) return "none";
  return outOf > 0 ? `${mark}\u00A0/\u00A0${outOf}` : `${mark}`;
}

/** The fields for a remark, which is the teacher's own mark and comment. What is typed is stored at once. */
function RemarkFields({ homework, row }: { homework: string; row: StoredHomeworkRow }): JSX.Element {
  const [typed, setTyped] = useState(`${row.override ?? ""}`);
  const isNumber = !Number.isNaN(numberInCell(typed));
  function change(changes: Partial<TeacherRemark>): void {
    setRemark({ homework, student: row.keys[0], override: row.override, comment: row.comment, ...changes }, row.keys);
  }
  function typeMark(text: string): void {
    setTyped(text);
    const override = numberInCell(text);
    if (!Number.isNaN(override)) change({ override });
  }
  return (
    <div class="homework-form">
      <label>
        Your mark, in place of the score
        <input
          inputMode="decimal"
          value={typed}
          aria-invalid={!isNumber}
          onInput={({ currentTarget }) => typeMark(currentTarget.value)}
        />
      </label>
      {!isNumber && (
        <p role="alert" class="homework-note">
          Type a number of points, or nothing.
        </p>
      )}
      <label>
        Comment
        <input
          dir="auto"
          value={row.comment}
          onInput={({ currentTarget }) => change({ comment: currentTarget.value })}
        />
      </label>
    </div>
  );
}
