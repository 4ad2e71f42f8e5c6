/**
 * The page on which a teacher prints a homework's question sheets, one key with all the answers, or a worked key (a
 * sheet with its solutions) for each student. Each student's code, such as their student number, gives a sheet with its
 * own numbers.
 */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { InputError } from "../../../core/errors.ts";
import { codesIn } from "../../../course/homework/roster.ts";
import { href } from "../../router.ts";
import { homeworkPlans, type TitledHomework } from "../../storage/items/homework-plans.ts";
import { TopBar } from "../../ui/Page.tsx";
import { AnswerKey, PaperSheet } from "./Papers.tsx";

const MAX_CODES = 300;
const TYPING_PAUSE_MS = 600;
const PRINTOUTS = ["Sheets", "Answer key", "Worked keys"] as const;
const EXAMPLE_CODES = ["A", "B", "C"];

export function PrintView({ assignment, title }: TitledHomework): JSX.Element {
  const [shown, setShown] = useState<(typeof PRINTOUTS)[number]>("Sheets");
  // The roster is the list of students as the teacher pasted it. The browser stores it.
  const { roster } = homeworkPlans.value;
  // The sheets of a large class take a moment to make, so they are made only when the typing pauses.
  const [settledRoster, setSettledRoster] = useState(roster);
  useEffect(() => {
    const timer = setTimeout(() => setSettledRoster(roster), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [roster]);
  const { codes, problem } = useMemo(() => readRoster(settledRoster), [settledRoster]);
  const paper = useMemo(() => {
    if (problem) return null;
    if (shown === "Answer key") return <AnswerKey assignment={assignment} title={title} codes={codes} />;
    return codes.map((code) => (
      <PaperSheet key={code} assignment={assignment} title={title} code={code} worked={shown === "Worked keys"} />
    ));
  }, [settledRoster, shown, title]);

  return (
    <div class="page paper-page">
      <TopBar title={`Print: ${title}`} back={{ href: href("homework"), label: "Homework" }} />
      <main>
        <div class="homework-form paper-controls">
          <label>
            Your students’ codes
            <span class="dim">
              Paste student numbers, with or without names. With none, you get three versions: A, B and C.
            </span>
            <textarea
              rows={4}
              dir="auto"
              value={roster}
              onInput={(event) => {
                homeworkPlans.value = { ...homeworkPlans.value, roster: event.currentTarget.value };
              }}
              onBlur={(event) => setSettledRoster(event.currentTarget.value)}
            />
          </label>
          <div class="row">
            {PRINTOUTS.map((each) => (
              <button key={each} type="button" aria-pressed={each === shown} onClick={() => setShown(each)}>
                {each}
              </button>
            ))}
            <button type="button" class="primary" disabled={problem !== null} onClick={() => print()}>
              Print
            </button>
          </div>
          <p role="status" class="homework-wrap">
            {problem ?? `${shown} for ${describeCodes(codes)}`}
          </p>
        </div>
        {paper}
      </main>
    </div>
  );
}

/** Counts the codes and names the first three. */
function describeCodes(codes: readonly string[]): string {
  const noun = codes.length === 1 ? "code" : "codes";
  const ending = codes.length > 3 ? "…" : ".";
  return `${codes.length} ${noun}: ${codes.slice(0, 3).join(", ")}${ending}`;
}

function readRoster(roster: string): { codes: readonly string[]; problem: string | null } {
  try {
    const codes = codesIn(roster);
    const problem =
      codes.length > MAX_CODES ? `That is ${codes.length} codes, and the limit is ${MAX_CODES} at a time.` : null;
    return { codes: codes.length > 0 ? codes : EXAMPLE_CODES, problem };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { codes: [], problem: error.message };
  }
}
