/**
 * Works out the color, the marks and the screen reader's label of each cell in Ghost Buster's heat map, which shows
 * where a hidden ghost may be. A `Tile` is the number of a cell.
 *
 * The evidence has one entry for each turn. It is a clue or a drift, which is a random step of the ghost. A clue is a
 * sensor reading, or the result of a bust, which is a guess at the ghost's cell.
 */

import { manhattan, type Point, type Tile } from "../../../core/tiles.ts";
import { nameCell } from "../../../games/ghost-buster/board.ts";
import type { Clue, Evidence, ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { type Reading, trueReading } from "../../../inference/readings.ts";
import { nameReading } from "../../../inference/wording.ts";
import { display, shortChance } from "../../storage/items/ghost-buster-display.ts";
import type { CellLook } from "./CellGrid.tsx";
import type { Controller } from "./Controller.ts";
import { HEAT_STEPS, heatOf, minPrintedChance, READING_COLORS } from "./heat.ts";
import { GhostMark, ReadingMark } from "./marks.tsx";
import "./cells.css";

/** A cell has room for this many of its readings; the log has them all. */
const MAX_READINGS_SHOWN = 2;
/** The colors of every cell while the chances are hidden. */
const PLAIN_COLORS = HEAT_STEPS[2];

/**
 * Returns a function that says how a cell looks on the turn that is shown. The grid prints only the larger chances, and
 * the close-up, which magnifies nine cells, prints them all after the first turn.
 */
export function cellLooks(controller: Controller, place: "grid" | "close-up"): (tile: Tile) => CellLook {
  const { board } = controller;
  const { state } = controller.session;
  const { view: showsChances, directions: showsArrows } = display.value;
  const evidence = controller.shownEvidence.value;
  const chances = controller.shownChances.value;
  const advice = controller.advice.value;
  // The ghost is revealed once the game is over, unless the player is looking back at an earlier turn.
  const isRevealed = state.status !== "playing" && !controller.isLookingBack.value;
  const ghost = board.cells[state.ghost];
  const latest = evidence.at(-1);
  const sinceDrift = evidence.slice(evidence.findLastIndex((entry) => "drift" in entry) + 1);
  const threshold = minPrintedChance(chances);
  // `showsChances` turns the colors and figures on. A minor chance is one below the threshold, and its figure is
  // printed only on the player's request (`showsEveryChance`) or in the close-up.
  const showsMinorChances = controller.showsEveryChance.value || (place === "close-up" && evidence.length > 0);
  const describeReading = ({ color, direction }: Reading) =>
    nameReading({ color, direction: showsArrows ? direction : undefined }) || "a hidden arrow";
  const latestCell = latest && "x" in latest ? latest : null;
  /** The cell from which a change spreads over the grid, a step at a time. */
  const origin = isRevealed ? ghost : latestCell;

  return (tile) => {
    const cell = board.cells[tile];
    const clues = evidence.filter((entry) => isAt(entry, cell));
    const readings = clues.filter((clue): clue is ReadingAt => !("bust" in clue));
    const isMissed = clues.some((clue) => "bust" in clue && clue.bust === "miss" && sinceDrift.includes(clue));
    // Once the game is over, each cell shows what its sensors would read without noise.
    const noiselessReading = isRevealed ? trueReading(ghost.x - cell.x, ghost.y - cell.y) : null;
    const hasGhost = isRevealed && tile === state.ghost;
    const chanceText = showsChances && shortChance(chances[tile]);
    const isMinor = chances[tile] < threshold;
    const showsChanceText = chanceText && !noiselessReading && (!isMinor || showsMinorChances);
    // While the advisor is on, each cell shows the information that a reading there is expected to give.
    const bits = advice?.gains[tile].toFixed(2);
    const isAdvised = advice?.tile === tile;
    const lastColor = readings.findLast(({ color }) => color)?.color;
    const ripple = place === "grid" && !noiselessReading && latest && rippleColor(latest, cell);
    const { fill, ink } = showsChances ? heatOf(chances[tile]) : PLAIN_COLORS;
    const labelParts = [
      `${nameCell(cell)}${chanceText ? ` ${chanceText}` : ""}`,
      hasGhost ? "the ghost" : noiselessReading && `truly ${describeReading(noiselessReading)}`,
      ...readings.map((reading) => `read ${describeReading(reading)}`),
      isMissed && "missed",
      bits && `${bits} bits`,
      isAdvised && "advised",
    ];
    const classFlags = {
      revealed: noiselessReading,
      ghost: hasGhost,
      read: lastColor,
      missed: isMissed,
      advised: isAdvised,
      latest: place === "grid" && latest && isAt(latest, cell),
    };
    return {
      label: labelParts.filter(Boolean).join("; "),
      class: Object.entries(classFlags)
        .flatMap(([name, isSet]) => (isSet ? [name] : []))
        .join(" "),
      style: {
        "--fill": fill,
        "--ink": ink,
        "--ring": lastColor ? READING_COLORS[lastColor] : "",
        "--truth": noiselessReading ? READING_COLORS[noiselessReading.color] : "",
        "--steps": origin ? manhattan(cell.x - origin.x, cell.y - origin.y) : 0,
      },
      content: (
        <>
          {ripple && <i key={`ripple ${evidence.length}`} class="gb-ripple" style={{ background: ripple }} />}
          {readings.length > 0 && !noiselessReading && (
            <span class="gb-marks" key={readings.length}>
              {readings.slice(-MAX_READINGS_SHOWN).map((reading) => (
                <ReadingMark key={reading} reading={reading} />
              ))}
            </span>
          )}
          {noiselessReading && (
            <span class="gb-truth">{hasGhost ? <GhostMark /> : <ReadingMark reading={noiselessReading} />}</span>
          )}
          {showsChanceText && <span class={chanceClass(chanceText, isMinor)}>{chanceText}</span>}
          {bits && <span class="gb-bits">{bits}b</span>}
        </>
      ),
    };
  };
}

function chanceClass(chanceText: string, isMinor: boolean): string {
  if (isMinor) return "gb-figure minor";
  return chanceText.startsWith(">") ? "gb-figure long" : "gb-figure";
}

function isAt(entry: Evidence, { x, y }: Point): entry is Clue {
  return "x" in entry && entry.x === x && entry.y === y;
}

/**
 * The color of one cell in the ripple that spreads over the grid after a reading. It is the reading's color on the
 * cells that agree with the reading, and white on the others.
 */
function rippleColor(entry: Evidence, { x, y }: Point): string | null {
  if ("drift" in entry || "bust" in entry) return null;
  const { color } = trueReading(x - entry.x, y - entry.y);
  return color === entry.color ? READING_COLORS[color] : "#ffffff30";
}
