/**
 * Shows one question of a student's practice quiz on their own code, and takes their answer. It then shows the right
 * answer, and a line-by-line trace of the run that gives it. A question asks what the code returns, what a variable
 * holds at some line, or which line has been changed.
 */

import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { matchesAnswer } from "../../../../course/quiz/answers.ts";
import { splitAtCode } from "../../../../course/quiz/notation.ts";
import type { QuizQuestion, QuizRunStep } from "../../../../course/quiz/question.ts";
import { PictureView } from "../PictureView.tsx";

interface PracticeQuestionProps {
  readonly question: QuizQuestion;
  readonly nextLabel: string;
  onNext(): void;
}

export function PracticeQuestion({ question, nextLabel, onNext }: PracticeQuestionProps): JSX.Element {
  // `facts` describe the input of the call, and `remark` is a note on the answer. Only a question about a variable has
  // `watched`, and only one about a changed line has `change`.
  const { kind, title, text, picture, facts, answer, remark, working: traceSteps, watched, change } = question;
  // The answer that was submitted, or null until then.
  const [typed, setTyped] = useState<string | null>(null);
  const top = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => top.current?.closest("section")?.scrollIntoView({ block: "start" }), []);

  function submit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTyped(String(new FormData(event.currentTarget).get("answer")));
  }

  const isRight = typed !== null && matchesAnswer(question, typed);
  const wordsIfNotRight = typed?.trim() ? "That does not match ours, which is" : "The answer is";
  // The line of a `watched` variable is part of the question.
  // A changed line is the answer, so it shows only afterwards.
  const revealedLine = typed === null ? undefined : change?.line;
  const markedLine = watched?.line ?? revealedLine;
  return (
    <>
      <p ref={top}>
        <b>{title}.</b> <Sentence text={text} />
      </p>
      {picture && <PictureView picture={picture} />}
      {facts.map((fact) => (
        <p key={fact} class="dim">
          <Sentence text={fact} />
        </p>
      ))}
      <Code question={question} markedLine={markedLine} />
      <form class="quiz-answer" onSubmit={submit}>
        <label>
          {kind === "find-the-change" ? "The line’s number, and then what it should say" : "Your answer"}
          <input name="answer" readOnly={typed !== null} autocomplete="off" autocapitalize="off" spellcheck={false} />
        </label>
        <button type="submit" class="primary" disabled={typed !== null}>
          Answer
        </button>
      </form>
      <p role="status">
        {typed !== null && (
          <>
            <b class={isRight ? "project-right" : "accent"}>{isRight ? "Right. The answer is" : wordsIfNotRight}</b>{" "}
            <code>{answer}</code>
            <br />
            {remark}
          </>
        )}
      </p>
      {typed !== null && (
        <>
          <button type="button" class="primary" onClick={onNext}>
            {nextLabel}
          </button>
          <TraceTable title={change ? "The run of the changed code" : "The run"} steps={traceSteps} />
        </>
      )}
    </>
  );
}

/** Sets the text between backticks as code. */
function Sentence({ text }: { text: string }): JSX.Element {
  return <>{splitAtCode(text).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

/** Shows the student's code. The first listing is from the main file, which is where `markedLine` is. */
function Code({ question, markedLine }: { question: QuizQuestion; markedLine?: number }): JSX.Element {
  return (
    <>
      {question.listings.map(({ file, lines }, index) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
        <pre key={file} class="quiz-code" tabIndex={0} data-scrolls>
          {index > 0 && <i>From {file}:</i>}
          {lines.map(({ number, text }) => (
            <code key={number} aria-current={index === 0 && number === markedLine}>
              <span class="dim">{`${number}`.padStart(3)}</span> {text}
            </code>
          ))}
        </pre>
      ))}
    </>
  );
}

function TraceTable({ title, steps }: { title: string; steps: readonly QuizRunStep[] }): JSX.Element {
  return (
    <table class="quiz-working">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th scope="col">Line</th>
          <th scope="col">What happens</th>
        </tr>
      </thead>
      <tbody>
        {steps.map(({ line, text }, index) => (
          <tr key={index}>
            <td>{line}</td>
            <td>
              <code>{text}</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
