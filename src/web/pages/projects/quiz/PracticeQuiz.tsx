/**
 * A practice quiz on a programming project's page. It runs the student's own code in a worker to make three questions
 * about it, and shows them one at a time. After the last, the student can ask for another round.
 */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Project } from "../../../../course/projects/question.ts";
import { quizCode } from "../../../../course/quiz/make-quiz.ts";
import type { Quiz } from "../../../../course/quiz/question.ts";
import { WORKER_LAUNCHER } from "../../../guests/launcher.ts";
import { complain } from "../../../ui/notices.tsx";
import { guestCodeOf, type StudentFiles } from "../files/student-files.ts";
import { PracticeQuestion } from "./PracticeQuestion.tsx";
import "./quiz.css";

interface PracticeQuizProps {
  readonly project: Project;
  readonly files: StudentFiles;
  onClose(): void;
}

export function PracticeQuiz({ project, files, onClose }: PracticeQuizProps): JSX.Element {
  const [round, setRound] = useState(0);
  const [quiz, setQuiz] = useState<Quiz | null>(null);
  const [index, setIndex] = useState(0);

  // The questions stay on the code as it was when they were drawn, whatever is typed in the editor meanwhile.
  useEffect(() => {
    const running = new AbortController();
    const { signal } = running;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    quizCode(project, guestCodeOf(files), WORKER_LAUNCHER, seed, { signal }).then(setQuiz, (error) => {
      if (signal.aborted) return;
      complain(error);
      onClose();
    });
    return () => running.abort();
  }, [round]);

  const count = quiz?.questions.length ?? 0;
  const isLast = index + 1 === count;
  function showNextQuestion(): void {
    setIndex(isLast ? 0 : index + 1);
    if (!isLast) return;
    setQuiz(null);
    setRound(round + 1);
  }

  return (
    <section class="quiz" aria-label="Quiz">
      <header class="row">
        <h2 aria-live="polite">{count > 0 ? `Question ${index + 1} of ${count}` : "Quiz"}</h2>
        <button type="button" onClick={onClose}>
          Back to the marks
        </button>
      </header>
      {!quiz && (
        <label>
          Drawing questions from your code… <progress />
        </label>
      )}
      {quiz && count === 0 && <p role="status">{whyNoQuestions(quiz)}</p>}
      {quiz && count > 0 && (
        <PracticeQuestion
          key={index}
          question={quiz.questions[index]}
          nextLabel={isLast ? "More questions" : "Next question"}
          onNext={showNextQuestion}
        />
      )}
    </section>
  );
}

function whyNoQuestions({ hasPassed }: Quiz): string {
  return hasPassed
    ? "The code of yours that passes is too long or too unusual to follow by hand. Try again when more of it passes."
    : "A quiz asks about code that passes, and only where a case can be worked by hand. Try again when more of it passes.";
}
