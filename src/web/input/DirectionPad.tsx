/** The on-screen arrows with which a player steers by touch in the maze games. */

import type { ComponentChildren, JSX } from "preact";
import type { Heading } from "../../core/directions.ts";
import { capitalize } from "../../core/wording.ts";
import { Icon } from "../ui/Icon.tsx";
import "./direction-pad.css";

const BUTTON_ORDER: readonly Heading[] = ["left", "up", "down", "right"];

interface DirectionPadProps {
  /** A fifth button, such as "Wait". */
  readonly children?: ComponentChildren;
  onPress(heading: Heading): void;
}

/**
 * Four arrow buttons: a cross where the pad is given the height for one, else a row. `data-repeats` tells the app's
 * guard against accidental double taps that every quick tap counts here.
 */
export function DirectionPad({ children, onPress }: DirectionPadProps): JSX.Element {
  return (
    <div class="pad">
      <div class="pad-keys" data-repeats>
        {BUTTON_ORDER.map((heading) => (
          <button
            key={heading}
            type="button"
            class={heading}
            aria-label={capitalize(heading)}
            // A finger steers as it lands. A click with `detail` 0 comes from a keyboard or a screen reader, with no
            // finger.
            onPointerDown={() => onPress(heading)}
            onClick={(event) => event.detail === 0 && onPress(heading)}
          >
            <Icon name={heading} />
          </button>
        ))}
        {children}
      </div>
    </div>
  );
}
