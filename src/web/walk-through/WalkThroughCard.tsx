/**
 * The card that shows a walk-through, the tutorial that Hunt and Ghost Buster give during play, with a button to go on
 * or skip it.
 */

import type { JSX } from "preact";
import type { WalkThrough } from "./WalkThrough.ts";
import "./walk-through.css";

/**
 * Shows the current step. It covers nothing, so put it beside the game's own message. It is as tall as its longest step
 * throughout, so that nothing moves under the player's finger.
 */
export function WalkThroughCard({ walkThrough }: { walkThrough: WalkThrough }): JSX.Element | null {
  const { steps } = walkThrough;
  const index = walkThrough.index.value;
  if (index === null) return null;
  const isLast = index === steps.length - 1;
  // A step's `until` lists the player's actions that end it. A step with none needs the button Next.
  const asksForNoAction = !steps[index].until;
  const labelBeforeLastStep = asksForNoAction ? "Next" : "Skip";
  return (
    <section class="walk-through" aria-label="Walk-through">
      <div aria-live="polite">
        {steps.map(({ text }, stepIndex) => (
          <p key={text} aria-hidden={stepIndex !== index}>
            <b class="accent">
              {stepIndex + 1}/{steps.length}
            </b>{" "}
            {text}
          </p>
        ))}
      </div>
      <button type="button" class="quiet" onClick={() => (asksForNoAction ? walkThrough.next() : walkThrough.finish())}>
        {isLast ? "Got it" : labelBeforeLastStep}
      </button>
    </section>
  );
}
