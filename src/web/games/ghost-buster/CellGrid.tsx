/**
 * The grid of cells under both Ghost Buster's heat map and its editor of priors. It handles the axes, the keyboard and
 * the pointer, and its caller says how each cell looks. A `Tile` is the number of a cell, counted in reading order.
 */

import type { ButtonHTMLAttributes, ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { directionOf, readHeading, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { clamp, pointOf, type Size, type Tile, tileAt } from "../../../core/tiles.ts";
import { controlFor } from "../../input/keys.ts";
import { useListener } from "../../ui/useListener.ts";
import "./grid.css";

/** An axis with more cells than this labels every other one. */
const MAX_AXIS_LABELS = 15;

export interface CellLook {
  /** What a screen reader says for the cell. */
  readonly label: string;
  readonly class?: string;
  readonly style?: Readonly<Record<string, string | number>>;
  readonly content: ComponentChildren;
}

interface CellGridProps {
  readonly label: string;
  /**
   * The cell on which a press costs the player something, so that a double click there must count once. The other cells
   * have `data-repeats`, which lets every click count.
   */
  readonly costlyTile?: Tile | null;
  readonly size: Size;
  readonly cursor: Tile;
  /** Whether the steering keys reach the grid while the focus is elsewhere on the page. */
  readonly isMain?: boolean;
  look(tile: Tile): CellLook;
  onCursor(tile: Tile): void;
  /** Called for a click, a tap or Enter. */
  onPress(tile: Tile, event: MouseEvent): void;
  /** Called when a pointer comes down on a cell, or moves over one while it is down. */
  onDrag(tile: Tile, event: PointerEvent): void;
}

/** A grid of buttons that fills its box with north up, and a cursor that the keyboard moves. */
export function CellGrid({
  label,
  size,
  cursor,
  isMain,
  look,
  costlyTile,
  onCursor,
  onPress,
  onDrag,
}: CellGridProps): JSX.Element {
  const table = useRef<HTMLTableElement>(null);
  const { width, height } = size;

  // Enter presses the cell that has the focus, so the focus follows the cursor wherever that is moved from.
  useLayoutEffect(() => {
    if (table.current?.contains(document.activeElement)) table.current.querySelectorAll("button")[cursor].focus();
  }, [cursor]);

  function moveCursor(event: KeyboardEvent, control: string | null): void {
    const heading = readHeading(control);
    if (!heading) return;
    event.preventDefault();
    const way = directionOf(heading);
    const { x, y } = pointOf(size, cursor);
    const tile = tileAt(size, clamp(x + STEP_X[way], 0, width - 1), clamp(y + STEP_Y[way], 0, height - 1));
    onCursor(tile);
    table.current?.querySelectorAll("button")[tile].focus();
  }

  useListener("keydown", (event) => {
    const target = event.target as Element;
    const isInside = table.current?.contains(target);
    if (isInside) {
      // `controlFor` reads a steering key, but not while a dialog is open. The arrows must also work in a dialog.
      const arrow = event.altKey ? undefined : /^Arrow(.+)/.exec(event.key)?.[1];
      moveCursor(event, controlFor(event) ?? arrow ?? null);
    } else if (isMain && !target.closest?.("select, input, [data-scrolls]")) {
      // A menu, a field and a box that scrolls all keep the arrow keys for themselves.
      moveCursor(event, controlFor(event));
    }
  });

  function drag(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    // A finger's events all go to the cell where it came down, so the cell under it has to be looked up.
    const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest<HTMLElement>("[data-tile]");
    if (cell) onDrag(Number(cell.dataset.tile), event);
  }

  const columns = Array.from({ length: width }, (_, x) => x);
  const rows = Array.from({ length: height }, (_, y) => y);
  const cursorPoint = pointOf(size, cursor);
  const cell = (x: number, y: number): JSX.Element => {
    const tile = tileAt(size, x, y);
    return (
      <td key={x}>
        <CellButton
          look={look(tile)}
          data-tile={tile}
          data-repeats={tile !== costlyTile || undefined}
          aria-current={tile === cursor}
          tabIndex={tile === cursor ? 0 : -1}
          onClick={(event) => onPress(tile, event)}
        />
      </td>
    );
  };
  const axis = (name: "x" | "y", numbers: readonly number[]): JSX.Element => (
    <div class={`gb-axis ${name}`} aria-hidden="true">
      {numbers.map((number) => (
        <span key={number} class={number === cursorPoint[name] ? "accent" : ""}>
          {(numbers.length <= MAX_AXIS_LABELS || number % 2 === 0) && number}
        </span>
      ))}
    </div>
  );
  return (
    <div class="gb-grid-box" style={{ "--columns": width, "--rows": height }}>
      <div class="gb-grid">
        {axis("x", columns)}
        {axis("y", rows)}
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is ARIA's own base for a grid */}
        <table ref={table} role="grid" aria-label={label} onPointerDown={drag} onPointerMove={drag}>
          <tbody>
            {rows.map((y) => (
              <tr key={y}>{columns.map((x) => cell(x, y))}</tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

export function CellButton({ look, ...rest }: { look: CellLook } & ButtonHTMLAttributes): JSX.Element {
  return (
    <button type="button" class={`gb-cell ${look.class ?? ""}`} style={look.style} aria-label={look.label} {...rest}>
      {look.content}
    </button>
  );
}
