/**
 * The editor in which a user paints the prior of a game of Ghost Buster: how likely the hidden ghost is to be on each
 * cell before any sensor reading. It is part of the sandbox dialog, where users set their own rules.
 */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { pointOf, type Tile } from "../../../../core/tiles.ts";
import { nameCell } from "../../../../games/ghost-buster/board.ts";
import { sum } from "../../../../inference/distribution.ts";
import { useListener } from "../../../ui/useListener.ts";
import { CellGrid } from "../CellGrid.tsx";
import { heatOf } from "../heat.ts";

const BRUSH_WEIGHTS = [0, 1, 3, 10, 30];

/** A weight for each cell, by row and then by column. */
type Prior = readonly (readonly number[])[];

/** The grid on which the sandbox's prior is painted, as a weight on each cell. */
export function PriorPainter({ prior, onPrior }: { prior: Prior; onPrior(prior: Prior): void }): JSX.Element {
  const [brush, setBrush] = useState(10);
  const [cursor, setCursor] = useState<Tile>(0);
  const [undoStack, setUndoStack] = useState<readonly Prior[]>([]);
  const isMidStroke = useRef(false);
  const size = { width: prior[0].length, height: prior.length };
  const weights = prior.flat();
  const total = sum(weights);

  function change(painted: Prior): void {
    // Undo takes back a whole stroke of the mouse.
    if (!isMidStroke.current) setUndoStack([...undoStack, prior]);
    onPrior(painted);
  }

  /** Gives the brush's weight to the cell with the number `tile`, and returns whether that changed it. */
  function paint(tile: Tile): boolean {
    const { x, y } = pointOf(size, tile);
    setCursor(tile);
    if (prior[y][x] === brush) return false;
    change(prior.with(y, prior[y].with(x, brush)));
    return true;
  }

  // A finger that moves is scrolling the dialog, so it paints only by a tap.
  function drag(tile: Tile, { pointerType }: PointerEvent): void {
    if (pointerType === "mouse" && paint(tile)) isMidStroke.current = true;
  }

  function undo(): void {
    onPrior(undoStack[undoStack.length - 1]);
    setUndoStack(undoStack.slice(0, -1));
  }

  useListener("pointerup", () => {
    isMidStroke.current = false;
  });

  return (
    <>
      <fieldset class="row">
        <legend>Paint with a weight. A cell's prior is its share of the total.</legend>
        {BRUSH_WEIGHTS.map((weight) => (
          <button
            key={weight}
            type="button"
            class="square"
            aria-pressed={weight === brush}
            onClick={() => setBrush(weight)}
          >
            {weight}
          </button>
        ))}
        <button type="button" onClick={() => change(prior.map((row) => row.map(() => brush)))}>
          Fill
        </button>
        {/* `data-repeats` lets quick presses through the app's filter of accidental double taps. */}
        <button type="button" data-repeats disabled={undoStack.length === 0} onClick={undo}>
          Undo
        </button>
      </fieldset>
      <div class="gb-painter">
        <CellGrid
          label="The prior. Arrow keys move, Enter paints"
          size={size}
          cursor={Math.min(cursor, weights.length - 1)}
          look={(tile) => {
            // These are the heat map's colors for this chance: `fill` for the cell, and `ink` for its text.
            const { fill, ink } = heatOf(weights[tile] / total);
            const label = `${nameCell(pointOf(size, tile))} weight ${weights[tile]}`;
            return { label, style: { "--fill": fill, "--ink": ink }, content: weights[tile] };
          }}
          onCursor={setCursor}
          onPress={paint}
          onDrag={drag}
        />
      </div>
    </>
  );
}
