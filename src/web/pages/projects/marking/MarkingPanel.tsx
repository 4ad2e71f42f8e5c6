/**
 * The section of an assignment's page in which a teacher drops the students' submissions, follows the progress of the
 * marking, and downloads the results. A `MarkingSession` does the work and holds the state.
 */

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ProjectAssignment } from "../../../../course/assignments/assignment.ts";
import { writeAssignmentFile } from "../../../../course/assignments/file.ts";
import type { GivenPath } from "../../../../course/submissions/entries.ts";
import { complain } from "../../../ui/notices.tsx";
import { SubmissionPicker } from "../../../ui/SubmissionPicker.tsx";
import { takeFilesSentToMarking } from "./hand-over.ts";
import { MarkingOptionsForm } from "./MarkingOptionsForm.tsx";
import { MarkingResults } from "./MarkingResults.tsx";
import { MarkingSession } from "./MarkingSession.ts";
import "./marking.css";

/** Each assignment's session. It outlives its page, so that a look at another page loses no marks. */
const sessions = new Map<string, MarkingSession>();

addEventListener("beforeunload", (event) => {
  if ([...sessions.values()].some((session) => session.hasUnsavedMarks)) event.preventDefault();
});

function sessionOf(assignment: ProjectAssignment): MarkingSession {
  const key = writeAssignmentFile(assignment);
  const session = sessions.get(key) ?? new MarkingSession(assignment);
  sessions.set(key, session);
  return session;
}

export function MarkingPanel({ assignment }: { assignment: ProjectAssignment }): JSX.Element {
  const [session] = useState(() => sessionOf(assignment));
  const buttons = useRef<HTMLDivElement>(null);
  const result = session.result.value;

  function markFiles(dropped: readonly GivenPath[]): void {
    if (dropped.length === 0) return;
    buttons.current?.scrollIntoView({ block: "start" });
    session.take(dropped).catch(complain);
  }
  // The files may have been dropped on the students' page, which then sent the teacher here.
  useEffect(() => markFiles(takeFilesSentToMarking()), []);

  return (
    <>
      <p>
        Drop the class’s zip from Canvas, Moodle or Blackboard on this page, or a folder with everyone’s work. The code
        runs in a sandbox in this browser, and nothing leaves your device.
      </p>
      <p>
        Drop your gradebook’s CSV too, and you get it back with the marks filled in. To add late work, also drop the
        results that you downloaded before: your overrides and comments are kept.
      </p>
      <div class="marking">
        <div ref={buttons} class="row">
          <SubmissionPicker filesLabel="Choose files" onFiles={markFiles} />
        </div>
        <FilesInUse session={session} />
        <Progress session={session} />
        <MarkingOptionsForm session={session} title={assignment.title} />
        {result && !session.isBusy && <MarkingResults session={session} marking={result} />}
      </div>
    </>
  );
}

/** Names the gradebook and the earlier results that were dropped, each with a button that takes it out again. */
function FilesInUse({ session }: { session: MarkingSession }): JSX.Element {
  const gradebook = session.gradebook.value;
  // These are the names of files from an earlier marking: its table of marks, and its stored results and code.
  const { marks, records } = session.earlier.value;
  const isWaiting = session.status.value.kind === "idle" && !session.result.value;
  return (
    <>
      {gradebook && (
        <p class="row">
          Gradebook: {gradebook.file}
          <button type="button" class="quiet" onClick={() => session.removeGradebook()}>
            Leave it out
          </button>
        </p>
      )}
      {(marks || records) && (
        <p class="row">
          Earlier marks: {[marks, records].filter(Boolean).join(" and ")}
          <button type="button" class="quiet" onClick={() => session.removeEarlier()}>
            Leave them out
          </button>
        </p>
      )}
      {marks && !session.hasRecords && (
        <p class="dim">
          Every row is kept. To keep the same seed on another computer, and to compare new work with the earlier
          students’, drop the whole zip of results too.
        </p>
      )}
      {isWaiting && (gradebook || marks || records) && <p class="accent">Now drop the students’ files.</p>}
    </>
  );
}

function Progress({ session }: { session: MarkingSession }): JSX.Element | null {
  const status = session.status.value;
  const olderMarksNote = session.result.value && " The marks below are from before that.";
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" onClick={onClick}>
      {label}
    </button>
  );
  switch (status.kind) {
    case "idle":
      return null;
    case "reading":
      return (
        <div key="reading" class="marking-progress">
          <label>
            Reading the files… <progress />
          </label>
          {button("Stop", () => session.stop())}
        </div>
      );
    case "checking":
      return (
        <div key="checking" class="marking-progress">
          <label>
            Marked {status.done} of {status.total}. <progress max={status.total} value={status.done} />
          </label>
          {button("Stop", () => session.stop())}
        </div>
      );
    case "stopped":
      return (
        <p class="row" role="status">
          Stopped.{olderMarksNote} {button("Carry on", () => session.mark())}
        </p>
      );
    case "failed":
      // If the cause is in the "options", such as the gradebook's column, the teacher must change those first.
      return (
        <p class="row marking-failure" role="alert">
          {status.message}
          {olderMarksNote}{" "}
          {session.canCarryOn && status.cause !== "options" && button("Carry on", () => session.mark())}
        </p>
      );
  }
}
