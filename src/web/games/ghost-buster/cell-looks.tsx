/**
 * Works out the color, the marks and the screen reader's label of each cell in Ghost Buster's heat map. A cell's figure
 * is the probability that is printed on it.
 */

import { manhattan, type Point, type Tile } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import type { Clue, Evidence, ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { type Reading, trueReading } from "../../../inference/readings.ts";
import { nameReading } from "../../../inference/wording.ts";
import { display, shortChance } from "../../storage/items/ghost-buster-display.ts";
import type { CellLook } from "./CellGrid.tsx";
import type { Controller } from "./Controller.ts";
import { figureThreshold, HEAT_STEPS, heatOf, READING_COLORS } from "./heat.ts";
import { GhostMark, ReadingMark } from "./marks.tsx";
import "./cells.css";

/** A cell has room for this many of its readings; the log has them all. */
const MAX_MARKS = 2;

/** How each cell looks on the turn that is shown. After the first turn, every cell of the close-up has its figure. */
export function cellLooks(controller: Controller, place: "grid" | "close-up"): (tile: Tile) => CellLook {
  const { board } = controller;
  const { state } = controller.session;
  const { view, directions } = display.value;
  const evidence = controller.shownEvidence.value;
  const chances = controller.shownChances.value;
  const advice = controller.advice.value;
  const isRevealed = state.status !== "playing" && !controller.isLookingBack.value;
  const ghost = board.cells[state.ghost];
  const latest = evidence.at(-1);
  const sinceDrift = evidence.slice(evidence.findLastIndex((entry) => "drift" in entry) + 1);
  const threshold = figureThreshold(chances);
  const showsMinorFigures = controller.showsEveryFigure.value || (place === "close-up" && evidence.length > 0);
  const inWords = ({ color, direction }: Reading) =>
    nameReading({ color, direction: directions ? direction : undefined }) || "a hidden arrow";
  const latestCell = latest && "x" in latest ? latest : null;
  /** The cell from which a change spreads over the grid, a step at a time. */
  const origin = isRevealed ? ghost : latestCell;

  return (tile) => {
    const cell = board.cells[tile];
    const clues = evidence.filter((entry) => isAt(entry, cell));
    const readings = clues.filter((clue): clue is ReadingAt => !("bust" in clue));
    const isMissed = clues.some((clue) => "bust" in clue && clue.bust === "miss" && sinceDrift.includes(clue));
    const truth = isRevealed ? trueReading(ghost.x - cell.x, ghost.y - cell.y) : null;
    const hasGhost = isRevealed && tile === state.ghost;
    const figure = view && shortChance(chances[tile]);
    const isMinor = chances[tile] < threshold;
    const showsFigure = figure && !truth && (!isMinor || showsMinorFigures);
    const bits = advice?.gains[tile].toFixed(2);
    const isAdvised = advice?.tile === tile;
    const lastColor = readings.findLast(({ color }) => color)?.color;
    const ripple = place === "grid" && !truth && latest && rippleColor(latest, cell);
    const { fill, ink } = view ? heatOf(chances[tile]) : HEAT_STEPS[2];
    const words = [
      `${nameCell(cell)}${figure ? ` ${figure}` : ""}`,
      hasGhost ? "the ghost" : truth && `truly ${inWords(truth)}`,
      ...readings.map((reading) => `read ${inWords(reading)}`),
      isMissed && "missed",
      bits && `${bits} bits`,
      isAdvised && "advised",
    ];
    const flags = {
      revealed: truth,
      ghost: hasGhost,
      read: lastColor,
      missed: isMissed,
      advised: isAdvised,
      latest: place === "grid" && latest && isAt(latest, cell),
    };
    return {
      label: words.filter(Boolean).join("; "),
      class: Object.entries(flags)
        .flatMap(([name, isSet]) => (isSet ? [name] : []))
        .join(" "),
      style: {
        "--fill": fill,
        "--ink": ink,
        "--ring": lastColor ? READING_COLORS[lastColor] : "",
        "--truth": truth ? READING_COLORS[truth.color] : "",
        "--steps": origin ? manhattan(cell.x - origin.x, cell.y - origin.y) : 0,
      },
      content: (
        <>
          {ripple && <i key={`ripple ${evidence.length}`} class="gb-ripple" style={{ background: ripple }} />}
          {readings.length > 0 && !truth && (
            <span class="gb-marks" key={readings.length}>
              {readings.slice(-MAX_MARKS).map((reading) => (
                <ReadingMark key={reading} reading={reading} />
              ))}
            </span>
          )}
          {truth && <span class="gb-truth">{hasGhost ? <GhostMark /> : <ReadingMark reading={truth} />}</span>}
          {showsFigure && <span class={figureClass(figure, isMinor)}>{figure}</span>}
          {bits && <span class="gb-bits">{bits}b</span>}
        </>
      ),
    };
  };
}

function figureClass(figure: string, isMinor: boolean): string {
  if (isMinor) return "gb-figure minor";
  return figure.startsWith(">") ? "gb-figure long" : "gb-figure";
}

function isAt(entry: Evidence, { x, y }: Point): entry is Clue {
  return "x" in entry && entry.x === x && entry.y === y;
}

/**
 * A reading washes over the grid. This is its own color where the ghost would be if the color were true, and else
 * white.
 */
function rippleColor(entry: Evidence, { x, y }: Point): string | null {
  if ("drift" in entry || "bust" in entry) return null;
  const { color } = trueReading(x - entry.x, y - entry.y);
  return color === entry.color ? READING_COLORS[color] : "#ffffff30";
}
