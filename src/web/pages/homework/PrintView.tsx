import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { writeAssignment } from "../../../lessons/homework/assignment.ts";
import { codesIn, questionFor, slotsOf } from "../../../lessons/homework/sheet.ts";
import { HOW_TO_ANSWER, type Question, writeAnswer } from "../../../lessons/question.ts";
import { href } from "../../router.ts";
import { TopBar } from "../../ui/Page.tsx";
import { Blocks, unbroken } from "../lessons/parts/Blocks.tsx";
import { PaperFigure } from "./PaperFigure.tsx";
import { changePlan, plan, type SetHomework } from "./plan.ts";
import "./paper.css";

const MAX_CODES = 300;
const PRINTS = ["Sheets", "Answer key", "Worked keys"] as const;
const EXAMPLE_CODES = ["A", "B", "C"];

export function PrintView({ assignment, title }: SetHomework): JSX.Element {
  const [shown, setShown] = useState<(typeof PRINTS)[number]>("Sheets");
  const { roster } = plan.value;
  // A large class takes a moment to set, so the paper follows the list when the typing is done.
  const [settled, setSettled] = useState(roster);
  const listed = codesIn(settled);
  const tooMany = listed.length > MAX_CODES;
  const codes = listed.length > 0 ? listed : EXAMPLE_CODES;
  const paper = useMemo(() => {
    if (tooMany) return null;
    if (shown === "Answer key") return <AnswerKey assignment={assignment} title={title} codes={codes} />;
    return codes.map((code) => (
      <PaperSheet key={code} assignment={assignment} title={title} code={code} worked={shown === "Worked keys"} />
    ));
  }, [settled, shown, title]);

  return (
    <div class="page paper-page">
      <TopBar title={`Print: ${title}`} back={{ href: href("homework"), label: "Homework" }} />
      <main>
        <div class="homework-form paper-controls">
          <label>
            Your students’ codes, one on each line
            <span class="dim">Paste a column of student numbers. With none, you get three versions: A, B and C.</span>
            <textarea
              rows={4}
              dir="auto"
              value={roster}
              onInput={(event) => changePlan({ roster: event.currentTarget.value })}
              onBlur={(event) => setSettled(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            {PRINTS.map((each) => (
              <button key={each} type="button" aria-pressed={each === shown} onClick={() => setShown(each)}>
                {each}
              </button>
            ))}
            <button type="button" class="primary" disabled={tooMany} onClick={() => print()}>
              Print
            </button>
          </div>
          <p role="status">
            {tooMany
              ? `That is ${codes.length} codes, and the limit is ${MAX_CODES} at a time.`
              : `${shown} for ${codes.length} ${codes.length === 1 ? "code" : "codes"}.`}
          </p>
        </div>
        {paper}
      </main>
    </div>
  );
}

function PaperSheet({ assignment, title, code, worked }: SetHomework & { code: string; worked: boolean }): JSX.Element {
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
          <PaperQuestion key={slot.id} question={questionFor(assignment, code, slot)} worked={worked} />
        ))}
      </ol>
    </article>
  );
}

function PaperQuestion({ question, worked }: { question: Question; worked: boolean }): JSX.Element {
  const { given, figure, ask, expected, working } = question;
  return (
    <li>
      <PaperFigure figure={figure} />
      <div>
        <Blocks blocks={given} />
        <p>
          <b>{unbroken(ask)}</b>{" "}
          {!worked &&
            (expected.kind === "choice" ? `Circle one: ${expected.options.join(" · ")}` : HOW_TO_ANSWER[expected.kind])}
        </p>
        {worked ? (
          <>
            <Blocks blocks={working} />
            <p class="paper-answer">Answer: {writeAnswer(expected)}</p>
          </>
        ) : (
          expected.kind !== "choice" && <p class="paper-blank">Answer</p>
        )}
      </div>
    </li>
  );
}

/** As many as fit across a page, and two whole topics when each has three. */
const KEY_COLUMNS = 6;

function AnswerKey({ assignment, title, codes }: SetHomework & { codes: readonly string[] }): JSX.Element {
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
        A chance or a number of bits counts if it is less than 0.01 away. Ghostlight homework{" "}
        {writeAssignment(assignment)}
      </p>
      <Blocks blocks={tables} />
    </article>
  );
}
