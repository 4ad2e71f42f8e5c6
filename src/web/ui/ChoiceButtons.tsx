/** A form control for picking among a few options, each of which is a button. */

import type { JSX } from "preact";
import "./choices.css";

interface ChoicesProps<Value extends string> {
  readonly label: string;
  /** The text of each button, by the value that it stands for. */
  readonly choices: Readonly<Record<Value, string>>;
  isChosen(value: Value): boolean;
  onChoose(value: Value): void;
}

/** A row of buttons, of which the chosen ones are lit. */
export function ChoiceButtons<Value extends string>({
  label,
  choices,
  isChosen,
  onChoose,
}: ChoicesProps<Value>): JSX.Element {
  return (
    <fieldset class="choices" aria-label={label}>
      {(Object.keys(choices) as Value[]).map((value) => (
        <button key={value} type="button" aria-pressed={isChosen(value)} onClick={() => onChoose(value)}>
          {choices[value]}
        </button>
      ))}
    </fieldset>
  );
}
