/**
 * The Marks view of a programming project's page. It shows the progress of a check of the student's code, the total
 * score, and a card for each mark, which is the result of one question. It also opens a practice quiz on that code.
 */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { totalOf } from "../../../course/projects/check.ts";
import type { Project } from "../../../course/projects/question.ts";
import { useLazy } from "../../ui/useLoaded.ts";
import { codeHashOf } from "./files/student-files.ts";
import type { HandoutSection } from "./handout.ts";
import type { CheckedMark, ProjectChecker } from "./ProjectChecker.ts";
import type { ProjectSession } from "./ProjectSession.ts";
import { ResultCard } from "./ResultCard.tsx";

interface MarksViewProps {
  readonly session: ProjectSession;
  /** The sections of the project's instructions. Each card offers the one about its question. */
  readonly sections: readonly HandoutSection[];
}

export function MarksView({ session, sections }: MarksViewProps): JSX.Element {
  // The session is the page's state. `askedProject` has only the questions that are checked: those of the chosen part
  // of the project, or those of a teacher's assignment.
  const { checker, askedProject } = session;
  const marks = checker.marks.value;
  const [wantsQuiz, setWantsQuiz] = useState(false);
  const quiz = useLazy(wantsQuiz, () => import("./quiz/PracticeQuiz.tsx"));
  // A new check takes the place of a quiz, so that its marks are seen.
  if (wantsQuiz && checker.isBusy) setWantsQuiz(false);
  if (quiz)
    return <quiz.PracticeQuiz project={askedProject} files={session.files} onClose={() => setWantsQuiz(false)} />;
  if (marks.length === 0 && !checker.isBusy && !checker.wasStopped.value) {
    return <p class="dim">Press Check, and your marks show here.</p>;
  }
  const codeHash = codeHashOf(session.files);
  const staleCount = marks.filter((mark) => mark.codeHash !== codeHash).length;
  const firstWrong = marks.find(({ passed }) => !passed);
  const isPerfect = !firstWrong && marks.length === askedProject.questions.length;
  // The first wrong answer starts open. If there is none, the last card with a picture of the code at work does.
  const markToOpen = isPerfect ? marks.findLast(({ picture }) => picture) : firstWrong;
  return (
    <>
      <Heading checker={checker} project={askedProject} />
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
          startsOpen={mark === markToOpen}
        />
      ))}
    </>
  );
}

/** The heading is a component of its own, so that progress, which comes many times a second, renders nothing else. */
function Heading({ checker, project }: { checker: ProjectChecker; project: Project }): JSX.Element {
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
  readonly section: HandoutSection | undefined;
  readonly startsOpen: boolean;
}

function MarkCard({ session, mark, section, startsOpen }: MarkCardProps): JSX.Element {
  const debugScript = mark.debug;
  const actions = (
    <>
      {mark.isFromStorage && <p class="dim">Pictures and games are not stored. Check again to see them.</p>}
      <div class="row result-actions">
        {debugScript && (
          <button type="button" onClick={() => session.debug(debugScript)}>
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
