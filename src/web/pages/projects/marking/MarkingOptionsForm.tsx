/**
 * The form of options for a teacher who marks students' projects in the browser: the late penalty, which column of a
 * Canvas or Moodle gradebook to fill, and the random seed from which the test cases are drawn.
 */

import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MarkingSession } from "./MarkingSession.ts";

/**
 * The fields match the flags of `ghostlight project mark`. An empty field keeps the value of the last marking. `title`
 * is the assignment's, and names the column by default.
 */
export function MarkingOptionsForm({ session, title }: { session: MarkingSession; title: string }): JSX.Element {
  const options = session.options.value;
  const marking = session.result.value;
  const status = session.status.value;
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (details.current && status.kind === "failed" && status.cause === "options") details.current.open = true;
  }, [status]);

  function apply({ currentTarget: form }: TargetedEvent<HTMLFormElement>): void {
    if (!form.reportValidity()) return;
    const fields = new FormData(form);
    const textIn = (name: string): string | undefined => fields.get(name)?.toString().trim() || undefined;
    const numberIn = (name: string): number | undefined => (textIn(name) ? Number(textIn(name)) : undefined);
    session.changeOptions({
      latePenalty: numberIn("latePenalty"),
      seed: numberIn("seed"),
      column: textIn("column"),
      scale: fields.has("scale"),
    });
  }

  return (
    <details ref={details}>
      <summary>Late penalty, gradebook column and seed</summary>
      <form class="assignment-form" onChange={apply}>
        <label>
          Late penalty, in percent
          <input
            name="latePenalty"
            type="number"
            min={0}
            max={100}
            step="any"
            placeholder={String(marking?.book.latePenalty ?? "")}
            defaultValue={options.latePenalty}
          />
        </label>
        <label>
          The gradebook’s column to fill
          <input name="column" dir="auto" placeholder={title} defaultValue={options.column} />
        </label>
        <label class="marking-check">
          <input name="scale" type="checkbox" defaultChecked={options.scale} />
          Scale the marks to the gradebook’s points
        </label>
        <label>
          Seed, which draws the cases
          <input
            name="seed"
            type="number"
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            placeholder={String(marking?.seed ?? "")}
            defaultValue={options.seed}
          />
        </label>
      </form>
    </details>
  );
}
