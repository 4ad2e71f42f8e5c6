import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { matchesAnswer } from "../../../../course/quiz/answers.ts";
import { splitAtCode } from "../../../../course/quiz/notation.ts";
import type { QuizQuestion, Step } from "../../../../course/quiz/question.ts";
import { PictureView } from "../PictureView.tsx";

interface PracticeQuestionProps {
  readonly question: QuizQuestion;
  readonly nextLabel: string;
  onNext(): void;
}

export function PracticeQuestion({ question, nextLabel, onNext }: PracticeQuestionProps): JSX.Element {
  const { kind, title, text, picture, facts, answer, remark, working, watched, change } = question;
  const [typed, setTyped] = useState<string | null>(null);
  const top = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => top.current?.closest("section")?.scrollIntoView({ block: "start" }), []);

  function submit(event: TargetedEvent<HTMLFormElement>): void {
    event.preventDefault();
    setTyped(String(new FormData(event.currentTarget).get("answer")));
  }

  const isRight = typed !== null && matchesAnswer(question, typed);
  const verdict = typed?.trim() ? "That does not match ours, which is" : "The answer is";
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
      <Code question={question} markedLine={watched?.line ?? (typed === null ? undefined : change?.line)} />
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
            <b class={isRight ? "project-right" : "accent"}>{isRight ? "Right. The answer is" : verdict}</b>{" "}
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
          <Working title={change ? "The run of the changed code" : "The run"} steps={working} />
        </>
      )}
    </>
  );
}

function Sentence({ text }: { text: string }): JSX.Element {
  return <>{splitAtCode(text).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part))}</>;
}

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

function Working({ title, steps }: { title: string; steps: readonly Step[] }): JSX.Element {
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
