/**
 * Ghost Buster's board, on which a brighter cell is likelier to hide the ghost. The close-up of the cell that the
 * player aims at and the legend are here too. To aim is to choose a cell, which is free, and to read is to use the
 * sensors there, which costs a credit. To bust is to guess that the ghost is there. A `Tile` is the number of a cell.
 *
 * `controller.chosen` is the cell that the player has chosen, or null. `controller.aim` is that cell, or a default
 * until there is one. A session is fresh until its first move.
 */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Tile, tileAt } from "../../../core/tiles.ts";
import { isOnBoard } from "../../../games/ghost-buster/board.ts";
import { COLOR_BANDS, COLORS } from "../../../inference/sensors.ts";
import { keyFor } from "../../input/key-names.ts";
import { display } from "../../storage/items/ghost-buster-display.ts";
import { CellButton, CellGrid } from "./CellGrid.tsx";
import type { Controller } from "./Controller.ts";
import { cellLooks } from "./cell-looks.tsx";
import { HEAT_STEPS } from "./heat.ts";
import { GhostMark, ReadingMark } from "./marks.tsx";
import { BELIEF_NAMES } from "./narration.ts";

/** The grid of chances. A finger only aims on it, as it may land a cell off, and that must never cost a credit. */
export function HeatMap({ controller }: { controller: Controller }): JSX.Element {
  const isByFinger = useRef(false);

  function drag(tile: Tile, { pointerType }: PointerEvent): void {
    isByFinger.current = pointerType !== "mouse";
    if (isByFinger.current) controller.aimAt(tile);
  }

  function press(tile: Tile, event: MouseEvent): void {
    const isByKey = event.detail === 0;
    if (isByFinger.current && !isByKey) return;
    if (controller.chosen.value !== tile) controller.aimAt(tile);
    else controller.read();
  }

  // `isMain` sends the steering keys to this grid while the focus is elsewhere. A press on `costlyTile` spends a
  // credit, so a double click there counts once.
  return (
    <CellGrid
      label={`The grid, north up. Arrow keys aim, Enter reads, ${keyFor("bust")} busts`}
      size={controller.board}
      cursor={controller.aim.value}
      isMain
      look={cellLooks(controller, "grid")}
      onCursor={(tile) => controller.aimAt(tile)}
      costlyTile={controller.chosen.value}
      onPress={press}
      onDrag={drag}
    />
  );
}

const CLOSE_UP_OFFSETS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => ({ dx, dy })));

/**
 * Shows the cell that is aimed at and its neighbors at the size of a fingertip, each with its probability. A tap moves
 * the aim one cell. Until the player has done anything, it shows a ghost instead. `data-repeats` lets quick taps
 * through the app's filter of accidental double taps.
 */
export function CloseUp({ controller }: { controller: Controller }): JSX.Element {
  const { board } = controller;
  const aim = controller.aim.value;
  if (controller.session.fresh.value && controller.chosen.value === null) {
    return (
      <div class="gb-close-up">
        <GhostMark />
      </div>
    );
  }
  const look = cellLooks(controller, "close-up");
  return (
    <section class="gb-close-up" aria-label="Close-up" data-repeats>
      {CLOSE_UP_OFFSETS.map(({ dx, dy }) => {
        const point = { x: board.cells[aim].x + dx, y: board.cells[aim].y + dy };
        if (!isOnBoard(board, point)) return <span key={`${dx} ${dy}`} />;
        const tile = tileAt(board, point.x, point.y);
        return (
          <CellButton
            key={`${dx} ${dy}`}
            look={look(tile)}
            aria-current={tile === aim}
            tabIndex={-1}
            onClick={() => controller.aimAt(tile)}
          />
        );
      })}
    </section>
  );
}

/**
 * Explains the shades of the grid, the sensor's colors and, while the expert bot gives advice, the "b" that marks how
 * many bits of information a reading on a cell is expected to give.
 */
export function Legend({ controller }: { controller: Controller }): JSX.Element {
  const { view: showsChances, percentage: showsPercentages } = display.value;
  // The sensor whose readings go into the chances on show, or "both".
  const source = controller.beliefSensors.value;
  const formatLowerBound = (chance: number): string => {
    // One shade starts at the smallest positive number, so that only an impossible cell is darker.
    if (chance === Number.MIN_VALUE) return ">0";
    if (showsPercentages && chance > 0) return `${Math.round(1000 * chance) / 10}%`;
    return `${chance}`.replace("0.", ".");
  };
  // Until there is a reading, the legend would explain nothing that is on the grid, unless the user has painted
  // a prior in the sandbox, where they set their own rules.
  const isWanted = !controller.session.fresh.value || controller.options.sandbox?.prior;
  if (!isWanted) return <div class="gb-legend" />;
  return (
    <section class="gb-legend" aria-label="Legend">
      {showsChances && (
        <p>
          {source === "both" ? "Chance" : <b class="accent">By {BELIEF_NAMES[source]}</b>}
          <span class="gb-scale">
            {HEAT_STEPS.map(({ from, fill, ink }) => (
              <span key={from} style={{ background: fill, color: ink }}>
                {formatLowerBound(from)}
              </span>
            ))}
          </span>
        </p>
      )}
      {controller.board.sensors.color && !controller.options.sandbox?.colorTable && (
        <p>
          {COLORS.map((color, band) => (
            <span key={color}>
              <ReadingMark reading={{ color }} />
              <span class="visually-hidden">{color}</span> {COLOR_BANDS[band]}
            </span>
          ))}
          cells away
        </p>
      )}
      {controller.advice.value && (
        <p>
          <span class="gb-bits">b</span> bits to gain
        </p>
      )}
    </section>
  );
}
