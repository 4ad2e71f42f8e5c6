/**
 * Shows a figure, which is the maze or grid that a lesson's step or a homework question is about. A student may answer
 * by picking one of its tiles. An `Illustration` is either such a board or a diagram, such as a tree or a plot.
 */

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { directionOf, readHeading, STEP_X, STEP_Y } from "../../../../core/directions.ts";
import { clamp, type Point, tileAt } from "../../../../core/tiles.ts";
import type { BoardFigure, Illustration } from "../../../../course/lessons/content.ts";
import { nameCell } from "../../../../games/ghost-buster/board.ts";
import { formatChance } from "../../../../inference/wording.ts";
import { DiagramView } from "./DiagramView.tsx";
import { FigureCanvas } from "./Picture.tsx";
import { badgeOf, contentsOf, describeFigureTile, isAt, tileHeatOf } from "./tiles.ts";
import "./figure.css";

/** A label of more characters is set smaller, so that it stays clear of its neighbors. */
const MAX_LARGE_LABEL_CHARACTERS = 2;

interface FigureProps<Shown extends Illustration> {
  readonly figure: Shown;
  /** The tile that the student has given as their answer. */
  readonly picked?: Point | null;
  /** If this is given, every tile is a button. */
  onTap?(tile: Point): void;
}

export function FigureView({ figure, ...props }: FigureProps<Illustration>): JSX.Element {
  return "picture" in figure ? <DiagramView diagram={figure} /> : <BoardView figure={figure} {...props} />;
}

/** The picture is a canvas. Under it lies a real table, which takes the taps and is what a screen reader reads. */
function BoardView({ figure, picked, onTap }: FigureProps<BoardFigure>): JSX.Element {
  const { width, height } = figure;
  const [cursor, setCursor] = useState<Point>({ x: Math.floor(width / 2), y: Math.floor(height / 2) });
  const body = useRef<HTMLTableSectionElement>(null);
  const columns = [...Array(width).keys()];

  function moveCursor(event: KeyboardEvent): void {
    const heading = readHeading(event.key.replace("Arrow", ""));
    if (!heading) return;
    event.preventDefault();
    const x = clamp(cursor.x + STEP_X[directionOf(heading)], 0, width - 1);
    const y = clamp(cursor.y + STEP_Y[directionOf(heading)], 0, height - 1);
    body.current?.querySelectorAll("button")[tileAt(figure, x, y)].focus();
  }

  function cell(tile: Point): JSX.Element {
    const face = (!figure.maze || figure.labels) && <CellFace figure={figure} tile={tile} />;
    const words = describeFigureTile(figure, tile) + (isAt(tile)(picked) ? ", your answer" : "");
    return (
      <td key={tile.x} class={isAt(tile)(picked) ? "figure-picked" : undefined}>
        {onTap ? (
          <button
            type="button"
            aria-label={`${nameCell(tile)}: ${words}`}
            tabIndex={isAt(tile)(cursor) ? 0 : -1}
            onFocus={() => setCursor(tile)}
            onKeyDown={moveCursor}
            // This lets every quick tap through the app's guard against accidental double taps.
            data-repeats
            onClick={() => onTap(tile)}
          >
            {face}
          </button>
        ) : (
          <div>
            {face}
            <span class="visually-hidden">{words}</span>
          </div>
        )}
      </td>
    );
  }

  return (
    <figure
      class={`figure ${figure.maze ? "figure-maze" : "figure-grid"}`}
      style={{ "--columns": width, "--rows": height }}
    >
      <div class="figure-board">
        <table role={onTap && "grid"} aria-label={`The board, ${width} columns by ${height} rows`}>
          <tbody ref={body}>
            <tr class="figure-axis">
              <td />
              {columns.map((x) => (
                <th key={x} scope="col">
                  {x}
                </th>
              ))}
            </tr>
            {[...Array(height).keys()].map((y) => (
              <tr key={y}>
                <th scope="row">{y}</th>
                {columns.map((x) => cell({ x, y }))}
              </tr>
            ))}
          </tbody>
        </table>
        <FigureCanvas figure={figure} />
      </div>
      <figcaption class="dim">{figure.legend}</figcaption>
    </figure>
  );
}

/**
 * What is written on a cell: a sensor's reading, the chance that a hidden ghost is there, and a label. Its "heat" is
 * how brightly that chance shades it.
 */
function CellFace({ figure, tile }: { figure: BoardFigure; tile: Point }): JSX.Element {
  const { chance, label, reading } = contentsOf(figure, tile);
  return (
    <span class="figure-face" aria-hidden="true" style={{ "--heat": tileHeatOf(figure, chance) }}>
      {reading && <b class={`figure-badge figure-${reading.color}`}>{badgeOf(reading)}</b>}
      {chance ? <span>{formatChance(chance, "percent")}</span> : null}
      {label && (
        <b class={label.length > MAX_LARGE_LABEL_CHARACTERS ? "figure-label figure-long" : "figure-label"}>{label}</b>
      )}
    </span>
  );
}

/** A small copy of a figure for the list of lessons, with no axes or caption. */
export function FigureThumbnail({ figure }: { figure: Illustration }): JSX.Element {
  return (
    <div class="figure-thumbnail" aria-hidden="true" inert>
      <FigureView figure={figure} />
    </div>
  );
}
