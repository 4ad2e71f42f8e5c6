import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { directionOf, readHeading, STEP_X, STEP_Y } from "../../../core/directions.ts";
import { clamp, pointOf, type Size, type Tile, tileAt } from "../../../core/tiles.ts";
import { controlFor } from "../../input/keys.ts";
import { useListener } from "../../ui/useListener.ts";
import "./grid.css";

/** Room for the numbers along two edges, in CSS pixels. */
const AXIS = 16;
/** North stays up unless turning makes the cells this much larger. */
const WORTH_TURNING = 1.15;

export interface CellLook {
  readonly label: string;
  readonly class?: string;
  readonly style?: Readonly<Record<string, string>>;
  readonly content: ComponentChildren;
}

interface CellGridProps {
  readonly label: string;
  readonly size: Size;
  readonly cursor: Tile | null;
  /** Whether the steering keys reach it while the focus is elsewhere on the page. */
  readonly isMain?: boolean;
  look(tile: Tile): CellLook;
  onCursor(tile: Tile): void;
  onPress(tile: Tile): void;
}

/**
 * A grid of buttons that fills its box, with a cursor that the keyboard moves. In a tall box it is turned a quarter
 * clockwise, north to the right; the keys go by the screen, and the reading order stays that of the rows.
 */
export function CellGrid({ label, size, cursor, isMain, look, onCursor, onPress }: CellGridProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const measure = (): void => setRoom({ width: element.clientWidth - AXIS, height: element.clientHeight - AXIS });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const { width, height } = size;
  const upright = Math.min(room.width / width, room.height / height);
  const sideways = Math.min(room.width / height, room.height / width);
  const turned = sideways > upright * WORTH_TURNING;
  const side = Math.max(0, Math.floor(turned ? sideways : upright));
  /** A coordinate of −1 is the axis, which turns with the grid. */
  const placed = (x: number, y: number) => ({ gridArea: turned ? `${x + 2} / ${height - y}` : `${y + 2} / ${x + 2}` });
  const tabStop = cursor ?? tileAt(size, (width - 1) >> 1, (height - 1) >> 1);

  function steer(event: KeyboardEvent, control: string | null): void {
    const heading = readHeading(control);
    if (!heading) return;
    event.preventDefault();
    const [right, down] = [STEP_X[directionOf(heading)], STEP_Y[directionOf(heading)]];
    const [dx, dy] = turned ? [down, -right] : [right, down];
    const { x, y } = pointOf(size, tabStop);
    const tile = tileAt(size, clamp(x + dx, 0, width - 1), clamp(y + dy, 0, height - 1));
    onCursor(tile);
    box.current?.querySelectorAll("button")[tile].focus();
  }

  useListener("keydown", (event) => {
    const target = event.target as Element;
    const isInside = box.current?.contains(target);
    // A held Enter would press again and again.
    if (isInside && event.repeat && event.key === "Enter") event.preventDefault();
    if (isInside) steer(event, controlFor(event) ?? /^Arrow(.+)/.exec(event.altKey ? "" : event.key)?.[1] ?? null);
    else if (isMain && !target.closest?.("select, input, [data-scrolls]")) steer(event, controlFor(event));
  });

  const columns = Array.from({ length: width }, (_, x) => x);
  const rows = Array.from({ length: height }, (_, y) => y);
  const cell = (x: number, y: number): JSX.Element => {
    const tile = tileAt(size, x, y);
    const { label, content, style, class: classes = "" } = look(tile);
    return (
      <td key={x} style={placed(x, y)}>
        <button
          type="button"
          class={`gb-cell ${classes}`}
          style={style}
          data-tile={tile}
          aria-label={label}
          aria-current={tile === cursor}
          tabIndex={tile === tabStop ? 0 : -1}
          onClick={() => onPress(tile)}
        >
          {content}
        </button>
      </td>
    );
  };
  return (
    <div class="gb-grid-box" ref={box}>
      <div
        class={turned ? "gb-grid turned" : "gb-grid"}
        style={{ "--side": `${side}px`, "--axis": `${AXIS}px`, "--columns": width, "--rows": height }}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is ARIA's own base for a grid */}
        <table role="grid" aria-label={label}>
          <tbody>
            {rows.map((y) => (
              <tr key={y}>{columns.map((x) => cell(x, y))}</tr>
            ))}
          </tbody>
        </table>
        <div class="gb-axes" aria-hidden="true">
          <b style={placed(-1, -1)}>{turned ? "N→" : "N↑"}</b>
          {columns.map((x) => (
            <span key={`x${x}`} style={placed(x, -1)}>
              {x}
            </span>
          ))}
          {rows.map((y) => (
            <span key={`y${y}`} style={placed(-1, y)}>
              {y}
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
