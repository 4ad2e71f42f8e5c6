/**
 * A drop-down list for an option of a game, such as Arcade's starting level. The choice goes into the page's address.
 */

import type { JSX } from "preact";
import { startNewGame } from "../session/on-screen.ts";

interface OptionSelectProps {
  readonly label: string;
  /** The option's name in the address. */
  readonly name: string;
  readonly value: string | number;
  /** The first choice is the default, which the address leaves out. */
  readonly choices: readonly (readonly [value: string | number, text: string])[];
}

/** One of a game's options. Choosing one starts a new game. */
export function OptionSelect({ label, name, value, choices }: OptionSelectProps): JSX.Element {
  function choose(chosen: string): void {
    const [defaultValue] = choices[0];
    startNewGame({ [name]: chosen === `${defaultValue}` ? null : chosen });
  }
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => choose(event.currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
