/** Draws a small picture of a maze from its rows of text, for lists of mazes and the editor's brushes. */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { tileContext } from "../board/canvas.ts";
import { drawRows } from "./draw-rows.ts";

interface ThumbnailProps {
  readonly rows: readonly string[];
  /** The side of the square that the picture fits in, in CSS pixels. */
  readonly side: number;
}

/** The picture has no label for screen readers, so the element around it must have one. */
export function Thumbnail({ rows, side }: ThumbnailProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // The picture has a margin, as the ghosts' hats and the player's flame reach beyond their tiles.
    const tiles = Math.max(rows.length, rows[0].length) + 0.7;
    const ctx = tileContext(canvas.current as HTMLCanvasElement, { width: tiles, height: tiles }, side);
    ctx.translate((tiles - rows[0].length) / 2, (tiles - rows.length) / 2);
    drawRows(ctx, rows);
  }, [rows, side]);
  return <canvas ref={canvas} style={{ width: `${side}px`, height: `${side}px` }} />;
}
