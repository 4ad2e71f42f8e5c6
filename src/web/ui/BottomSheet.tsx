/** A panel that a phone's user drags up from the bottom of a game's page, to read more of what it holds. */

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "./Icon.tsx";
import "./bottom-sheet.css";

/** A finger that moves less than this has tapped. */
const DRAG_PIXELS = 8;

interface BottomSheetProps {
  readonly label: string;
  readonly class?: string;
  /** Controls that stay in view under the content. */
  readonly actions?: ComponentChildren;
  /** The content, which scrolls. */
  readonly children: ComponentChildren;
}

/**
 * Explanations under a board. The page gives it a place and a size, and what it holds never changes those: pulled up,
 * it slides over the board. On a wide screen it is a plain panel.
 */
export function BottomSheet({ label, class: className = "", actions, children }: BottomSheetProps): JSX.Element {
  const [isRaised, setIsRaised] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  /** Where the finger came down, and the panel's height at that time. */
  const dragStart = useRef<{ readonly y: number; readonly height: number } | null>(null);

  function grab(event: PointerEvent): void {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    dragStart.current = { y: event.clientY, height: panel.current?.offsetHeight ?? 0 };
  }

  function drag({ clientY }: PointerEvent): void {
    if (!dragStart.current) return;
    panel.current?.style.setProperty("--dragged-to", `${dragStart.current.height + dragStart.current.y - clientY}px`);
  }

  function letGo({ clientY }: PointerEvent): void {
    if (!dragStart.current) return;
    const lift = dragStart.current.y - clientY;
    setIsRaised(Math.abs(lift) < DRAG_PIXELS ? !isRaised : lift > 0);
  }

  function endDrag(): void {
    dragStart.current = null;
    panel.current?.style.removeProperty("--dragged-to");
  }

  return (
    <aside class={`bottom-sheet ${className}`} aria-label={label}>
      <div ref={panel} class={isRaised ? "raised" : ""}>
        <button
          type="button"
          class="quiet bottom-sheet-handle"
          aria-label={isRaised ? "Push the sheet down" : "Pull the sheet up"}
          aria-expanded={isRaised}
          onPointerDown={grab}
          onPointerMove={drag}
          onPointerUp={letGo}
          onLostPointerCapture={endDrag}
          // Only a keyboard or a screen reader clicks with no pointer.
          onClick={(event) => event.detail === 0 && setIsRaised(!isRaised)}
        >
          <Icon name={isRaised ? "down" : "up"} />
        </button>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class="bottom-sheet-content" tabIndex={0}>
          {children}
        </div>
        {actions && <div class="bottom-sheet-actions">{actions}</div>}
      </div>
    </aside>
  );
}
