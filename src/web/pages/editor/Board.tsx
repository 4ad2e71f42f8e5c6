/**
 * The surface on which a maze is painted in the maze editor. It connects the canvases to the pointer and the keyboard,
 * and names the tile under the cursor.
 */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { viewportSize } from "./camera.ts";
import { shownRows } from "./draft.ts";
import { drawCursorLayer, drawMazeLayer } from "./draw-board.ts";
import { handleBoardKey } from "./keys.ts";
import { listenToPointers } from "./pointers.ts";
import { BRUSHES, brushFor, cursor, tool } from "./tools.ts";

export const BOARD_ID = "editor-board";

/** The editor's board: the maze on one canvas, and the cursor on another above it. */
export function EditorBoard(): JSX.Element {
  const mazeLayer = useRef<HTMLCanvasElement>(null);
  const cursorLayer = useRef<HTMLCanvasElement>(null);
  const hovered = useSignal(false);
  const hasKeyboardFocus = useSignal(false);

  useLayoutEffect(() => {
    const canvas = cursorLayer.current as HTMLCanvasElement;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) viewportSize.value = { width: contentRect.width, height: contentRect.height };
    });
    observer.observe(canvas);
    const stopListening = listenToPointers(canvas);
    return () => {
      observer.disconnect();
      stopListening();
    };
  }, []);
  useSignalEffect(() => drawMazeLayer(mazeLayer.current as HTMLCanvasElement));
  useSignalEffect(() =>
    drawCursorLayer(cursorLayer.current as HTMLCanvasElement, hovered.value || hasKeyboardFocus.value),
  );

  return (
    <div
      id={BOARD_ID}
      class="editor-board"
      data-tool={tool.value}
      role="application"
      aria-label="Maze board"
      aria-description="Arrow keys move the cursor, Space paints, and Shift with an arrow draws a line."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys itself
      tabIndex={0}
      onKeyDown={(event) => {
        if (!handleBoardKey(event)) return;
        event.preventDefault();
        hasKeyboardFocus.value = true;
      }}
      onFocus={(event) => {
        hasKeyboardFocus.value = event.currentTarget.matches(":focus-visible");
      }}
      onBlur={() => {
        hasKeyboardFocus.value = false;
      }}
      onPointerEnter={() => {
        hovered.value = true;
      }}
      onPointerLeave={() => {
        hovered.value = false;
      }}
    >
      <canvas ref={mazeLayer} />
      <canvas ref={cursorLayer} />
      <CursorReadout isVisible={hovered.value || hasKeyboardFocus.value} isAnnounced={hasKeyboardFocus.value} />
    </div>
  );
}

/** Says where the cursor is and what is there. A screen reader announces it only while the keyboard is in use. */
function CursorReadout({ isVisible, isAnnounced }: { isVisible: boolean; isAnnounced: boolean }): JSX.Element {
  const { x, y } = cursor.value;
  return (
    <p
      class={isVisible ? "editor-readout" : "visually-hidden"}
      aria-live={isAnnounced ? "polite" : "off"}
      aria-atomic="true"
    >
      Row {y + 1}, column {x + 1}: {BRUSHES[brushFor(shownRows.value[y][x])].toLowerCase()}
    </p>
  );
}
