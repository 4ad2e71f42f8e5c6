/**
 * The form on the teacher's homework page that writes the class's marks into a gradebook, which is a CSV file exported
 * from Canvas or Moodle. Moodle calls that file a grading worksheet. The `book` is the app's own table of the marks.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { homeworkBookOf } from "../../../course/homework/book.ts";
import {
  type ColumnChoice,
  chooseColumn,
  type FilledGradebook,
  fillGradebook,
} from "../../../course/marks/fill-gradebook.ts";
import { type Gradebook, MAX_GRADEBOOK_MEGABYTES, readGradebook } from "../../../course/marks/gradebook.ts";
import { downloadFile, readFileBytes } from "../../ui/files.ts";
import { complain } from "../../ui/notices.tsx";
import type { HomeworkMarks } from "./mark-books.ts";
import "../../ui/file-button.css";

/** Shows what will be filled in before the file is saved. */
export function GradebookForm({ book }: { book: HomeworkMarks }): JSX.Element {
  const [gradebook, setGradebook] = useState<Gradebook>();
  const [column, setColumn] = useState("");
  const [scale, setScale] = useState(false);

  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = "";
    if (file) setGradebook(readGradebook(await readFileBytes(file, MAX_GRADEBOOK_MEGABYTES), file.name));
  }
  const filled = gradebook && tryToFill(gradebook, book, { title: book.title, column: column || undefined, scale });
  return (
    <details class="homework-gradebook">
      <summary>Put the marks into Canvas or Moodle</summary>
      <div class="homework-form">
        <p>
          Export Canvas’s gradebook, or download Moodle’s grading worksheet. You get it back with the marks filled in.
        </p>
        <div class="row">
          <label class="button file-button">
            Choose the gradebook
            <input
              class="visually-hidden"
              type="file"
              accept=".csv,.txt"
              onChange={({ currentTarget }) => open(currentTarget).catch(complain)}
            />
          </label>
        </div>
        {gradebook && filled && (
          <>
            <label>
              The column to fill
              <input
                value={column}
                placeholder={gradebook.site === "canvas" ? book.title : "Grade"}
                onInput={({ currentTarget }) => setColumn(currentTarget.value)}
              />
            </label>
            <fieldset>
              <label>
                <input
                  type="checkbox"
                  checked={scale}
                  onChange={({ currentTarget }) => setScale(currentTarget.checked)}
                />
                Scale the marks to the column’s points
              </label>
            </fieldset>
            <div role="status" class="homework-form homework-wrap">
              {filled.messages.map((message) => (
                <p key={message}>{message}</p>
              ))}
            </div>
            <div class="row">
              <button
                type="button"
                class="primary"
                disabled={filled.text === ""}
                onClick={() => downloadFile("marks-gradebook.csv", filled.text)}
              >
                Download the filled gradebook
              </button>
            </div>
          </>
        )}
      </div>
    </details>
  );
}

/** If the column cannot be filled, the text is empty and the one message says why. */
function tryToFill(gradebook: Gradebook, { homework, rows }: HomeworkMarks, choice: ColumnChoice): FilledGradebook {
  const book = homeworkBookOf(rows, homework);
  try {
    return fillGradebook(gradebook, book, chooseColumn(gradebook, book.outOf, choice));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { text: "", messages: [error.message] };
  }
}
