/** The app's line icons as inline SVG, and the button that shows one in place of its label. */

import type { JSX } from "preact";

/** Each icon's SVG path, as strokes on a 24 × 24 grid. */
const PATHS = {
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  left: "M15 6l-6 6 6 6",
  right: "M9 6l6 6-6 6",
  back: "M11 5l-7 7 7 7M4 12h16",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  "step-back": "M17 6l-8 6 8 6zM6 6v12",
  step: "M7 6l8 6-8 6zM18 6v12",
  fork: "M12 21v-8L6 5M12 13l6-8M5 9l1-4 4 1M19 9l-1-4-4 1",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6",
  help: "M9 9a3 3 0 1 1 4.5 2.6q-1.5.9-1.5 2.4M12 17.5v.1M12 2a10 10 0 1 0 .01 0",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly disabled?: boolean;
  /** Set for a button that is pressed again and again, so that every quick tap counts. */
  readonly repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, disabled, repeats, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="quiet square"
      aria-label={label}
      title={label}
      disabled={disabled}
      data-repeats={repeats || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
