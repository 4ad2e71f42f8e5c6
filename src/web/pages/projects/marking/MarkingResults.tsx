/**
 * Shows a teacher the results of marking the students' projects in the browser: the files to download, notes on the
 * marking, and the pages of feedback. The mark book is the table with each student's marks.
 */

import { zipSync } from "fflate";
import type { JSX } from "preact";
import { encodeText } from "../../../../core/text.ts";
import type { Marking } from "../../../../course/marks/mark-class.ts";
import { counted } from "../../../../maze/problems.ts";
import { downloadFile } from "../../../ui/files.ts";
import { ClassPages } from "./ClassPages.tsx";
import { GRADEBOOK_FILE, MARKS_FILE, type MarkingSession, outputFilesOf } from "./MarkingSession.ts";
import { QuizSheets } from "./QuizSheets.tsx";

export function MarkingResults({ session, marking }: { session: MarkingSession; marking: Marking }): JSX.Element {
  const { assignment, students, seed, messages, marksCsv, gradebookCsv, feedback } = marking;
  // These zips hold the feedback in the form in which a course site, such as Moodle, takes it.
  const uploads = [...feedback].filter(([path]) => path.endsWith(".zip"));

  function downloadAll(): void {
    const files = [...outputFilesOf(marking)].map(([path, content]) => [
      path,
      typeof content === "string" ? encodeText(content) : content,
    ]);
    downloadFile(`${assignment.project}-results.zip`, zipSync(Object.fromEntries(files)));
    session.noteDownload(marking);
  }

  function downloadMarks(): void {
    downloadFile(MARKS_FILE, marksCsv);
    session.noteDownload(marking);
  }

  return (
    <>
      <p role="status">
        <b>
          The mark book has {counted(students.length, "student")}, with the seed {seed}.
        </b>{" "}
        {!session.isDownloaded.value && "It is kept only until this tab closes, so download the results."}
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={downloadAll}>
          Download all the results
        </button>
        <button type="button" onClick={downloadMarks}>
          {MARKS_FILE}
        </button>
        {gradebookCsv !== undefined && (
          <button type="button" onClick={() => downloadFile(GRADEBOOK_FILE, gradebookCsv)}>
            {GRADEBOOK_FILE}
          </button>
        )}
        {uploads.map(([name, content]) => (
          <button key={name} type="button" onClick={() => downloadFile(name, content)}>
            {name}
          </button>
        ))}
      </div>
      {messages.length > 0 && (
        <ul aria-label="Notes on the marking">
          {messages.map((message, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
      )}
      <QuizSheets session={session} marking={marking} />
      <ClassPages pages={feedback} />
    </>
  );
}
