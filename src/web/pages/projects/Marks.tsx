/** The Marks view of a project's page: the progress of a check, the total, and a card for each question's result. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { totalOf } from "../../../course/projects/check.ts";
import type { Project } from "../../../course/projects/question.ts";
import { useLazy } from "../../ui/useLoaded.ts";
import type { CheckedMark, Checker } from "./Checker.ts";
import { hashOf } from "./files/student-files.ts";
import type { Section } from "./handout.ts";
import type { ProjectSession } from "./ProjectSession.ts";
import { ResultCard } from "./ResultCard.tsx";

interface MarksProps {
  readonly session: ProjectSession;
  readonly sections: readonly Section[];
}

export function Marks({ session, sections }: MarksProps): JSX.Element {
  const { checker, asked } = session;
  const marks = checker.marks.value;
  const [wantsQuiz, setWantsQuiz] = useState(false);
  const quiz = useLazy(wantsQuiz, () => import("./quiz/PracticeQuiz.tsx"));
  // A new check takes the place of a quiz, so that its marks are seen.
  if (wantsQuiz && checker.isBusy) setWantsQuiz(false);
  if (quiz) return <quiz.PracticeQuiz project={asked} files={session.files} onClose={() => setWantsQuiz(false)} />;
  if (marks.length === 0 && !checker.isBusy && !checker.wasStopped.value) {
    return <p class="dim">Press Check, and your marks show here.</p>;
  }
  const codeHash = hashOf(session.files);
  const staleCount = marks.filter((mark) => mark.codeHash !== codeHash).length;
  const firstWrong = marks.find(({ passed }) => !passed);
  const isPerfect = !firstWrong && marks.length === asked.questions.length;
  // Full marks earn a look at the code at work.
  const opened = isPerfect ? marks.findLast(({ picture }) => picture) : firstWrong;
  return (
    <>
      <Heading checker={checker} project={asked} />
      {staleCount > 0 && !checker.isBusy && (
        <p class="accent">
          Your code has changed since {staleCount === marks.length ? "this check" : "some questions were checked"}.
        </p>
      )}
      <div class="row">
        {isPerfect && session.part === 1 && session.hasTwoParts && !session.assignment && (
          <button type="button" onClick={() => session.choosePart(2)}>
            Go on to part 2
          </button>
        )}
        {!checker.isBusy && marks.some(({ passed }) => passed) && (
          <button type="button" onClick={() => setWantsQuiz(true)}>
            Quiz me
          </button>
        )}
      </div>
      {marks.map((mark) => (
        <MarkCard
          key={mark.id}
          session={session}
          mark={mark}
          section={sections.find(({ question }) => question === mark.id)}
          startsOpen={mark === opened}
        />
      ))}
    </>
  );
}

/** Progress comes many times a second, and renders only this. */
function Heading({ checker, project }: { checker: Checker; project: Project }): JSX.Element {
  const marks = checker.marks.value;
  const progress = checker.progress.value;
  const { questions } = project;
  const index = questions.findIndex(({ id }) => id === progress?.question);
  const score = `${totalOf(marks, "score")} of ${totalOf(marks, "outOf")}`;
  const outcome = marks.length < questions.length ? "Stopped" : score;
  return (
    <div class="marks-heading" data-busy={progress !== null}>
      <h2 aria-live="polite">{progress ? `Checking: ${questions[index].title}…` : outcome}</h2>
      {progress && (
        <progress aria-label="Checking" max={questions.length} value={index + progress.done / progress.total} />
      )}
    </div>
  );
}

interface MarkCardProps {
  readonly session: ProjectSession;
  readonly mark: CheckedMark;
  readonly section: Section | undefined;
  readonly startsOpen: boolean;
}

function MarkCard({ session, mark, section, startsOpen }: MarkCardProps): JSX.Element {
  const { debug } = mark;
  const actions = (
    <>
      {mark.isFromStorage && <p class="dim">Pictures and games are not stored. Check again to see them.</p>}
      <div class="row result-actions">
        {debug && (
          <button type="button" onClick={() => session.debug(debug)}>
            Debug this case
          </button>
        )}
        <button type="button" disabled={session.checker.isBusy} onClick={() => session.check(mark.id)}>
          Check again
        </button>
      </div>
    </>
  );
  return (
    <ResultCard result={mark} startsOpen={startsOpen} actions={actions} onOpenLine={(frame) => session.goTo(frame)}>
      {section && (
        <details class="result-question">
          <summary>What the handout says</summary>
          <div class="handout prose" dangerouslySetInnerHTML={{ __html: section.body }} />
        </details>
      )}
    </ResultCard>
  );
}
