/**
 * The section of the teacher's page that makes and downloads printable quizzes, once an assignment has been marked.
 * Each student gets a sheet of questions on their own code, and the teacher gets an answer key.
 */

import type { JSX, TargetedEvent } from "preact";
import type { Marking } from "../../../../course/marks/mark-class.ts";
import { KEY_PAGE, keyPage, SHEETS_PAGE, sheetsPage } from "../../../../course/quiz/pages.ts";
import { type ClassQuiz, describeSheets } from "../../../../course/quiz/quiz-class.ts";
import { counted } from "../../../../maze/problems.ts";
import { downloadFile } from "../../../ui/files.ts";
import type { MarkingSession } from "./MarkingSession.ts";

/** `session` is the state of the teacher's page, and `marking` is the finished marking of the students' work. */
export function QuizSheets({ session, marking }: { session: MarkingSession; marking: Marking }): JSX.Element {
  const { quiz } = session;
  const status = quiz.status.value;

  function make(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    quiz.seed.value = Number(new FormData(event.currentTarget).get("seed"));
    void quiz.make(marking, session.studentsOf(marking));
  }

  return (
    <details open={status.kind !== "idle" || undefined}>
      <summary>A quiz on each student’s own code</summary>
      <p>
        Each student gets one page, with three questions to work by hand. It shows whether they can follow their code,
        and is no proof of who wrote it.
      </p>
      {status.kind === "working" ? (
        <div class="marking-progress">
          <label>
            Made {status.done} of {status.total}. <progress max={status.total} value={status.done} />
          </label>
          <button type="button" onClick={() => quiz.stop()}>
            Stop
          </button>
        </div>
      ) : (
        <form class="assignment-form" onSubmit={make}>
          <label>
            The quiz’s seed. The same seed gives the same sheets.
            <input
              name="seed"
              type="number"
              required
              min={0}
              max={Number.MAX_SAFE_INTEGER}
              defaultValue={quiz.seed.value}
            />
          </label>
          <div class="row">
            <button type="submit">{status.kind === "stopped" ? "Carry on with the sheets" : "Make the sheets"}</button>
          </div>
        </form>
      )}
      {status.kind === "failed" && (
        <p class="marking-failure" role="alert">
          {status.message}
        </p>
      )}
      {status.kind === "done" && <Downloads quiz={status.quiz} />}
    </details>
  );
}

function Downloads({ quiz }: { quiz: ClassQuiz }): JSX.Element {
  const { sheets, seed } = quiz;
  return (
    <>
      <p role="status">
        <b>
          Made {counted(sheets.length, "sheet")}, with the seed {seed}.
        </b>{" "}
        {describeSheets(sheets).join(" ")} Download both files, and open them to print.
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={() => downloadFile(SHEETS_PAGE, sheetsPage(quiz))}>
          {SHEETS_PAGE}
        </button>
        <button type="button" class="primary" onClick={() => downloadFile(KEY_PAGE, keyPage(quiz))}>
          {KEY_PAGE}
        </button>
      </div>
    </>
  );
}
