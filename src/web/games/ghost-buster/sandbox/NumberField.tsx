/** The number input of the dialog in which a user sets their own rules for Ghost Buster. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: 1 | "any";
  /** Called with the typed number, or with NaN while the field holds none. */
  onValue(value: number): void;
}

/**
 * A field for a number. Its text is rewritten only when the value changes elsewhere, so "0.0" survives on its way to
 * "0.05".
 */
export function NumberField({ label, value, onValue, ...range }: NumberFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && !Object.is(input.current.valueAsNumber, value)) input.current.valueAsNumber = value;
  }, [value]);
  return (
    <input
      ref={input}
      type="number"
      inputMode={range.step === 1 ? "numeric" : "decimal"}
      required
      aria-label={label}
      {...range}
      onInput={(event) => onValue(event.currentTarget.valueAsNumber)}
    />
  );
}
