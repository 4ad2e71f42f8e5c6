/**
 * Shows messages to the user, one at a time. `notify` shows a passing remark, and `complain` shows a problem that stays
 * until it is dismissed. The `Notices` component is where they appear.
 */

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../core/errors.ts";
import { route } from "../router.ts";
import { IconButton } from "./Icon.tsx";

/** A button on a notice, such as "Undo". */
export interface NoticeAction {
  readonly label: string;
  onChoose(): void;
}

interface Notice {
  readonly text: string;
  readonly isProblem: boolean;
  readonly action?: NoticeAction;
}

const NOTICE_MS = 3500;
const NOTICE_WITH_ACTION_MS = 8000;
const notice = signal<Notice | null>(null);

function dismiss(): void {
  notice.value = null;
}

// A complaint does not follow the user to another page.
const currentPath = computed(() => route.value.path.join());
currentPath.subscribe(() => {
  if (notice.peek()?.isProblem) dismiss();
});

/** Shows a passing remark, such as "Link copied." */
export function notify(text: string, action?: NoticeAction): void {
  const shown = { text, isProblem: false, action };
  notice.value = shown;
  setTimeout(() => notice.value === shown && dismiss(), action ? NOTICE_WITH_ACTION_MS : NOTICE_MS);
}

/** Shows what went wrong until it is dismissed. */
export function complain(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  const line = error instanceof InputError && error.place ? `Line ${error.place.line}: ` : "";
  notice.value = { text: line + message, isProblem: true };
}

function choose(action?: NoticeAction): void {
  dismiss();
  action?.onChoose();
}

/**
 * The `Notices` components that are rendered. The page has one, and so has each dialog, as a dialog dims and disables
 * whatever is outside it. Only the last one shows the notice.
 */
const places = signal<readonly object[]>([]);

/** Tells the style sheet how tall a problem is, so that a game's screen can start below it. Returns a way to stop. */
function makeRoomFor(box: HTMLElement): (() => void) | undefined {
  if (box.closest("dialog")) return undefined;
  const { style } = document.body;
  const resizeObserver = new ResizeObserver(() => style.setProperty("--problem-height", `${box.offsetHeight}px`));
  resizeObserver.observe(box);
  return () => {
    resizeObserver.disconnect();
    style.removeProperty("--problem-height");
  };
}

export function Notices(): JSX.Element {
  const place = useRef(null);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    places.value = [...places.value, place];
    return () => {
      places.value = places.value.filter((other) => other !== place);
    };
  }, []);
  const shown = places.value.at(-1) === place && notice.value;
  const isProblem = shown ? shown.isProblem : false;
  useLayoutEffect(() => (isProblem ? makeRoomFor(box.current as HTMLElement) : undefined), [isProblem]);
  return (
    <div ref={box} class="notices" aria-live="polite">
      {shown && (
        <div class={shown.isProblem ? "notice problem" : "notice"} role={shown.isProblem ? "alert" : "status"}>
          <span>{shown.text}</span>
          {shown.action && (
            <button type="button" class="quiet" onClick={() => choose(shown.action)}>
              {shown.action.label}
            </button>
          )}
          {shown.isProblem && <IconButton icon="close" label="Dismiss" onClick={dismiss} />}
        </div>
      )}
    </div>
  );
}
