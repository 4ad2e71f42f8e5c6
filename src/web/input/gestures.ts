/**
 * Filters out accidental taps and clicks ("slips") on every page, so that a gesture acts only once, and on what was
 * under the finger when it began. These slips are stopped at the window, before any component hears of them:
 *
 * - A click on something that arrived after the finger came down.
 * - The second tap of a double tap, whatever it lands on.
 * - One press too many in a run of presses, after the run has put something else under the finger.
 * - The repeats of a held Enter key.
 *
 * A control that is meant to be pressed again and again, such as an arrow or Undo, says so with `data-repeats`. The
 * attribute may also be on a group of such controls.
 */

/** The longest pause within a double tap, from the end of one tap to the start of the next. */
const DOUBLE_TAP_MS = 350;
/**
 * How far apart a double tap's taps may be. It is less than a button's width, so quick taps on two neighbors both
 * count.
 */
const DOUBLE_TAP_PIXELS = 30;
/** About how long it takes someone who is pressing in a rhythm to see that the control has gone. */
const REACTION_MS = 600;

const ACTS_ONCE_SELECTOR = "a, button, label, summary, [type=checkbox], [type=radio]";
const CONTROL_SELECTOR = `${ACTS_ONCE_SELECTOR}, input, select, textarea, [contenteditable]`;
const REPEATS_SELECTOR = "[data-repeats]";

/** What a finger or a mouse came down on, as it was at that moment. */
interface Press {
  readonly x: number;
  readonly y: number;
  readonly isByMouse: boolean;
  readonly target: Element;
  /** The control at the very point. It may not be `target`, as a browser gives a near miss to the nearest button. */
  readonly controlAtPoint: Element | null;
  /** The first word of the target's label. */
  readonly verb: string;
  /** Where the control's group lies, if the control repeats. */
  readonly repeatArea: DOMRect | undefined;
  /** When the finger lifted, as an event's `timeStamp`. Until then, it is when the finger came down. */
  releasedAt: number;
}

/** Starts to filter out the slips that this file's header lists. Call it once, before anything else listens. */
export function guardGestures(): void {
  /** The gesture that is going on, until its click. */
  let press: Press | null = null;
  let isSlip = false;
  /** The latest tap that was allowed to act. */
  let lastTap: Press | null = null;

  listen("pointerdown", (event) => {
    if (!event.isPrimary) return;
    press = pressOf(event);
    isSlip = lastTap !== null && isSlipAfter(lastTap, event);
    if (isSlip) event.stopPropagation();
    else lastTap = null;
  });

  listen("mousedown", (event) => {
    // The system counts a mouse's clicks by the user's own settings, and first tells the count here.
    if (press?.isByMouse && event.detail === 1) isSlip = false;
    if (isSlip) drop(event);
  });

  listen("pointerup", (event) => {
    if (!event.isPrimary || !press) return;
    press.releasedAt = event.timeStamp;
    if (!isSlip) lastTap = isNear(press, event) ? press : null;
    // A run of presses goes on until the thumb rests.
    else if (lastTap?.repeatArea) lastTap.releasedAt = event.timeStamp;
  });

  // The browser has taken the gesture for a scroll.
  listen("pointercancel", () => {
    press = null;
  });

  listen("click", (event) => {
    // A key, a screen reader or a script clicks with no press just before.
    if (!press || event.detail === 0 || event.timeStamp - press.releasedAt > DOUBLE_TAP_MS) return;
    const target = controlOrSelf(event);
    // A dialog that opened under the finger closes as the finger lifts, and the click still goes to its hidden button.
    const isShown = target.getClientRects().length > 0;
    const isOnWhatWasPressed = target === press.target ? meansTheSame(press) : isShown && isStillThere(press);
    if (isSlip || !isOnWhatWasPressed) drop(event);
    press = null;
  });

  // A tap outside a dialog closes it, and the second tap on the button that opened it is often outside.
  listen("cancel", (event) => {
    if (isSlip && press) event.preventDefault();
  });

  listen("keydown", (event) => {
    press = null;
    const target = controlOrSelf(event);
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && target.matches?.(ACTS_ONCE_SELECTOR) && !target.closest(REPEATS_SELECTOR)) drop(event);
  });
}

/** Whether the press `next` is an accident, given the tap before it. */
function isSlipAfter(tap: Press, next: PointerEvent): boolean {
  const pause = next.timeStamp - tap.releasedAt;
  if (tap.repeatArea) {
    const isOnTheSameControl = controlOrSelf(next) === tap.target && meansTheSame(tap);
    return pause < REACTION_MS && isWithin(tap.repeatArea, next) && !isOnTheSameControl && !isStillThere(tap);
  }
  const isDoubleTap = pause < DOUBLE_TAP_MS && isNear(tap, next);
  // Text and boards may be tapped twice: that selects a word, or makes two moves.
  return isDoubleTap && (tap.target.matches(ACTS_ONCE_SELECTOR) || !isStillThere(tap));
}

function pressOf(event: PointerEvent): Press {
  const { clientX: x, clientY: y } = event;
  const target = controlOrSelf(event);
  return {
    x,
    y,
    isByMouse: event.pointerType === "mouse",
    target,
    controlAtPoint: controlAt(x, y),
    verb: verbOf(target),
    repeatArea: target.closest(REPEATS_SELECTOR)?.getBoundingClientRect(),
    releasedAt: event.timeStamp,
  };
}

/** Whether a tap in the same place would do now what it would have done then. */
function isStillThere(press: Press): boolean {
  return press.target.isConnected && meansTheSame(press) && controlAt(press.x, press.y) === press.controlAtPoint;
}

/**
 * Whether the pressed element still has the same job. Preact keeps a button's element when it renders another button in
 * its place, so the labels are compared.
 */
function meansTheSame({ target, verb, repeatArea }: Press): boolean {
  return Boolean(repeatArea && target.closest(REPEATS_SELECTOR)) || verbOf(target) === verb;
}

/** The first word of a button's label. The rest may be figures that change while it stays the same button. */
function verbOf(target: Element): string {
  if (!target.matches("a, button")) return "";
  return /\p{L}+/u.exec(target.getAttribute("aria-label") ?? target.textContent ?? "")?.[0] ?? "";
}

function controlOrSelf(event: Event): Element {
  const target = event.target as Element;
  return target.closest?.(CONTROL_SELECTOR) ?? target;
}

function controlAt(x: number, y: number): Element | null {
  return document.elementFromPoint(x, y)?.closest(CONTROL_SELECTOR) ?? null;
}

function isNear({ x, y }: Press, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(clientX - x, clientY - y) < DOUBLE_TAP_PIXELS;
}

function isWithin({ left, right, top, bottom }: DOMRect, { clientX, clientY }: PointerEvent): boolean {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

function listen<Type extends keyof WindowEventMap>(type: Type, handler: (event: WindowEventMap[Type]) => void): void {
  addEventListener(type, handler, { capture: true });
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
