/**
 * The printed forms of a homework: a student's sheet, the same sheet with worked solutions, and the class's answer key.
 * A student's code, such as their student number, picks the numbers in their questions.
 */

import type { JSX } from "preact";
import { writeAssignment } from "../../../course/homework/assignment.ts";
import { questionFor, slotsOf } from "../../../course/homework/sheet.ts";
import { HOW_TO_ANSWER, type WorkedQuestion, writeAnswer } from "../../../course/lessons/question.ts";
import type { TitledHomework } from "../../storage/items/homework-plans.ts";
import { Blocks, unbroken } from "../lessons/parts/Blocks.tsx";
import { DiagramView } from "../lessons/parts/DiagramView.tsx";
import { PaperFigure } from "./PaperFigure.tsx";
import "./paper.css";

/** One student's sheet, with the solutions if `worked` is set. A slot is one question's place on every sheet. */
export function PaperSheet({
  assignment,
  title,
  code,
  worked,
}: TitledHomework & { code: string; worked: boolean }): JSX.Element {
  return (
    <article class="paper">
      <header>
        <h2>
          {title}
          {worked && ": worked key"}
        </h2>
        <span>
          Code <bdi>{code}</bdi>
        </span>
        {!worked && <span class="paper-blank">Name</span>}
      </header>
      <p class="paper-small">
        A tile is (column, row), counted from 0 at the top left. Practice, not a secure exam. Ghostlight homework{" "}
        {writeAssignment(assignment)}
      </p>
      <ol>
        {slotsOf(assignment).map((slot) => (
          <PaperQuestion key={slot.id} question={questionFor(assignment, code, slot)} code={code} worked={worked} />
        ))}
      </ol>
    </article>
  );
}

/** Each question shows the student's code, so that a page which comes loose can be put back. */
function PaperQuestion({
  question,
  code,
  worked,
}: {
  question: WorkedQuestion;
  code: string;
  worked: boolean;
}): JSX.Element {
  const { given, figure, ask, expected, explanation } = question;
  const note = `code ${code}`;
  return (
    <li>
      {"picture" in figure ? <DiagramView diagram={figure} note={note} /> : <PaperFigure figure={figure} note={note} />}
      <div>
        <Blocks blocks={given} />
        <p>
          <b>{unbroken(ask)}</b>{" "}
          {!worked &&
            (expected.kind === "choice" ? `Circle one: ${expected.options.join(" · ")}` : HOW_TO_ANSWER[expected.kind])}
        </p>
        {worked ? (
          <>
            <Blocks blocks={explanation} />
            <p class="paper-answer">Answer: {writeAnswer(expected)}</p>
          </>
        ) : (
          expected.kind !== "choice" && <p class="paper-blank">Answer</p>
        )}
      </div>
    </li>
  );
}

/**
 * The answer key has this many questions in each table. Six fit across a page, and are two topics of three questions.
 */
const KEY_COLUMNS = 6;

export function AnswerKey({ assignment, title, codes }: TitledHomework & { codes: readonly string[] }): JSX.Element {
  const slots = slotsOf(assignment);
  const tables = [...slots.keys()]
    .filter((first) => first % KEY_COLUMNS === 0)
    .map((first) => {
      const part = slots.slice(first, first + KEY_COLUMNS);
      return {
        caption: `Questions ${first + 1} to ${first + part.length}`,
        head: ["Code", ...part.map((_, index) => `${first + index + 1}`)],
        rows: codes.map((code) => [
          code,
          ...part.map((slot) => writeAnswer(questionFor(assignment, code, slot).expected)),
        ]),
      };
    });
  return (
    <article class="paper paper-key">
      <header>
        <h2>{title}: answer key</h2>
      </header>
      <p class="paper-small">
        Unless a whole number is asked for, a number counts if it is less than 0.01 away. Ghostlight homework{" "}
        {writeAssignment(assignment)}
      </p>
      <Blocks blocks={tables} />
    </article>
  );
}
