/**
 * Shows a lesson's step that has a toy, which is a figure that the student changes with taps and buttons. Each press
 * returns the toy's next state.
 */

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ToyStep } from "../../../course/lessons/units/lesson.ts";
import { Blocks, unbroken } from "./parts/Blocks.tsx";
import { FigureView } from "./parts/FigureView.tsx";
import { StepLayout } from "./parts/StepLayout.tsx";

/**
 * `step.given` is the text that introduces the toy. `data-repeats` lets quick presses through the app's filter of
 * accidental double taps, and `unbroken` keeps such things as (4, 7) on one line.
 */
export function ToyView({ step, children }: { step: ToyStep; children: ComponentChildren }): JSX.Element {
  const [toy, setToy] = useState(step.toy);
  const { tap } = toy;
  const figure = <FigureView figure={toy.figure} onTap={tap && ((tile) => setToy(tap(tile)))} />;
  return (
    <StepLayout title={step.title} given={step.given} figure={figure}>
      {toy.buttons.map((row) => (
        <div key={row[0].label} class="step-buttons" data-repeats>
          {row.map(({ label, pressed, press }) => (
            <button key={label} type="button" aria-pressed={pressed} onClick={() => setToy(press())}>
              {label}
            </button>
          ))}
        </div>
      ))}
      <p role="status" class="step-status">
        {unbroken(toy.status)}
      </p>
      <Blocks blocks={toy.explanation} />
      {children}
    </StepLayout>
  );
}
