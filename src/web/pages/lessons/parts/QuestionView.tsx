/**
 * One question on screen, with its figure and the form for the answer. The lessons and the homework both use it.
 *
 * A question has the facts (`given`), what to `ask` and the `expected` answer, whose kind may be a choice, a tile of
 * the board or a number. Its figure `solved` replaces `figure` once it is answered.
 */

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { capitalize } from "../../../../core/wording.ts";
import { MAX_TYPED_CHARACTERS } from "../../../../course/homework/answer-file.ts";
import { readTile } from "../../../../course/lessons/notation.ts";
import { HOW_TO_ANSWER, judge, type WorkedQuestion, writeAnswer } from "../../../../course/lessons/question.ts";
import { Blocks, unbroken } from "./Blocks.tsx";
import { FigureView } from "./FigureView.tsx";
import { StepLayout } from "./StepLayout.tsx";

interface QuestionProps {
  readonly title: string;
  readonly question: WorkedQuestion;
  /** What has been typed so far or, once the question is `answered`, what was submitted. */
  readonly answer: string;
  readonly answered: boolean;
  readonly submitLabel: string;
  /** Whether the solution may be shown with no answer given, as when a class has voted by a show of hands. */
  readonly isAnswerOptional?: boolean;
  /** What to show under the worked solution. */
  readonly children: ComponentChildren;
  onInput(answer: string): void;
  onSubmit(): void;
}

/** Asks for an answer, and only then shows the right one and its worked solution. */
export function QuestionView(props: QuestionProps): JSX.Element {
  const { title, question, answer, answered, children, onInput } = props;
  const { expected } = question;
  const isTile = expected.kind === "tile";
  const verdict = useRef<HTMLParagraphElement>(null);
  const wasUnanswered = useRef(!answered);
  useLayoutEffect(() => {
    // The button that had the focus is gone. The verdict takes it, so that a screen reader reads the verdict out.
    if (answered && wasUnanswered.current) verdict.current?.focus();
    wasUnanswered.current = !answered;
  }, [answered]);

  const right = judge(expected, answer) === "right";
  // Without its quotes, the direction in "the answer is right" would read as praise.
  const rightAnswer = unbroken(expected.kind === "choice" ? `“${expected.value}”` : writeAnswer(expected));
  const figure = (
    <FigureView
      figure={answered ? question.solved : question.figure}
      picked={isTile ? readTile(answer) : null}
      onTap={isTile && !answered ? ({ x, y }) => onInput(`${x}, ${y}`) : undefined}
    />
  );
  return (
    <StepLayout title={title} given={question.given} figure={figure}>
      {answered ? (
        <>
          <p class="step-ask">{unbroken(question.ask)}</p>
          {answer === "" ? (
            <p ref={verdict} tabIndex={-1} class="step-verdict">
              <b>The answer is {rightAnswer}.</b>
            </p>
          ) : (
            <p ref={verdict} tabIndex={-1} class={`step-verdict ${right ? "step-right" : "step-wrong"}`}>
              <b>{right ? `✓ Correct: ${rightAnswer}.` : `✗ Not quite: the answer is ${rightAnswer}.`}</b> You said “
              <bdi>{answer}</bdi>”.
            </p>
          )}
          <Blocks blocks={question.explanation} />
          {children}
        </>
      ) : (
        <AnswerForm {...props} />
      )}
    </StepLayout>
  );
}

function AnswerForm({
  question: { ask, expected },
  answer,
  submitLabel,
  isAnswerOptional,
  onInput,
  onSubmit,
}: QuestionProps): JSX.Element {
  const id = useId();
  // An answer is unclear if it cannot be read as the kind that was asked for.
  const [unclear, setUnclear] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    const isSkipped = isAnswerOptional && answer.trim() === "";
    if (!isSkipped && judge(expected, answer) === "unclear") setUnclear(true);
    else onSubmit();
  }
  function change(text: string): void {
    setUnclear(false);
    onInput(text);
  }
  const howToAnswer = HOW_TO_ANSWER[expected.kind] + (expected.kind === "tile" ? " Or pick it on the board." : "");
  return (
    <form class="step-form" onSubmit={submit}>
      {expected.kind === "choice" ? (
        <fieldset>
          <legend class="step-ask">{unbroken(ask)}</legend>
          {expected.options.map((option) => (
            <label key={option} class="button step-option">
              <input type="radio" name={id} checked={answer === option} onChange={() => change(option)} />
              {capitalize(option)}
            </label>
          ))}
        </fieldset>
      ) : (
        <>
          <label class="step-ask" for={id}>
            {unbroken(ask)}
          </label>
          <p id={`${id}-how`} class="dim step-how">
            {howToAnswer}
          </p>
          <input
            id={id}
            value={answer}
            inputMode={expected.kind === "whole" ? "numeric" : "text"}
            autocomplete="off"
            maxLength={MAX_TYPED_CHARACTERS}
            aria-describedby={`${id}-how`}
            aria-invalid={unclear}
            onInput={(event) => change(event.currentTarget.value)}
          />
        </>
      )}
      <button type="submit" class="primary">
        {submitLabel}
      </button>
      <p role="alert" class="step-unclear">
        {unclear &&
          `${answer.trim() ? "That does not count as an answer yet." : "Your answer comes first."} ${howToAnswer}`}
      </p>
    </form>
  );
}
