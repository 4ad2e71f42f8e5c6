/**
 * The layout of one step of a lesson or one homework question, and the row of numbered buttons that moves between them.
 */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TextBlock } from "../../../../course/lessons/content.ts";
import { Blocks } from "./Blocks.tsx";
import "./step.css";

interface StepProps {
  readonly title: string;
  /** The facts that the student is told before the question. */
  readonly given: readonly TextBlock[];
  /** The board or diagram that the step is about. */
  readonly figure: JSX.Element;
  /** What the student is asked, or is given to work with. */
  readonly children: ComponentChildren;
}

/** On a phone the board sits between what is given and what is asked. On a wide screen it has the left half. */
export function StepLayout({ title, given, figure, children }: StepProps): JSX.Element {
  return (
    <section class="step">
      <div class="step-given">
        <StepHeading>{title}</StepHeading>
        <Blocks blocks={given} />
      </div>
      <div class="step-figure">{figure}</div>
      <div class="step-work">{children}</div>
    </section>
  );
}

/** Each step starts at its heading, for the eye, the keyboard and a screen reader alike. */
export function StepHeading({ children }: { children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}

/** One numbered button of a Stepper. A step is "open" until the student has done it. */
export interface StepperItem {
  readonly label: string;
  readonly state: "open" | "done" | "right" | "wrong";
}

const SIGNS = { open: "", done: "", right: "✓", wrong: "✗" };

interface StepperProps {
  readonly label: string;
  /** One item for each step. */
  readonly stops: readonly StepperItem[];
  readonly current: number;
  onPick(index: number): void;
}

export function Stepper({ label, stops, current, onPick }: StepperProps): JSX.Element {
  return (
    <nav class="stepper" aria-label={label}>
      {stops.map(({ label, state }, index) => (
        <button
          key={label}
          type="button"
          class={`step-${state}`}
          title={label}
          aria-label={`${index + 1}: ${label}${state === "open" ? "" : ` (${state})`}`}
          aria-current={index === current ? "step" : undefined}
          onClick={() => onPick(index)}
        >
          {index + 1}
          {SIGNS[state] && <small>{SIGNS[state]}</small>}
        </button>
      ))}
    </nav>
  );
}
