/**
 * Animates Ghost Buster's card on the home page with a small game that plays itself. That game reads the sensors at the
 * cell that is likeliest to hide the ghost, until one is likely enough to bust, which means to guess it.
 */

import { checkSetup } from "../../../core/setup.ts";
import type { ReadingAt } from "../../../games/ghost-buster/evidence.ts";
import { ghostBuster } from "../../../games/ghost-buster/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { drawLabel, tileContext } from "../../board/canvas.ts";
import { drawGhost } from "../../board/sprites.ts";
import { heatOf, READING_COLORS } from "./heat.ts";

const TURN_MS = 900;
const ENDING_MS = 2200;
/** The card's shape, with half a cell to spare around the grid. */
const CARD_SIZE = { width: 12, height: 9 };
const GRID_SIZE = { width: 11, height: 8 };
/** The number of the cell (5, 3), counted in reading order. */
const MIDDLE_CELL = 38;
/** A cell whose chance is above this is busted. */
const BUST_THRESHOLD = 0.7;
/** Once the game is over, every cell is colored as if it had this chance, which is barely above zero. */
const FAINTEST_CHANCE = Number.MIN_VALUE;
/** The height of a reading's initial, in cells. */
const LABEL_HEIGHT = 0.55;
/** A ghost's usual look (it is not frightened or eaten). The costume picks one of four colors, with its headwear. */
const GHOST_LOOK = { heading: "down", mode: "chase", costume: 2, flashing: false } as const;

/** Starts a game on the canvas, and returns the function to call on every frame. */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  let seed = 0;
  // The option `sandbox` sets custom rules, which here are only the grid's size.
  const start = () => ghostBuster.start(checkSetup(ghostBuster, { seed: ++seed, options: { sandbox: GRID_SIZE } }));
  let state = start();
  let waitMs = 0;
  let seconds = 0;

  function playTurn(): void {
    if (state.status !== "playing") state = start();
    // The belief has the ghost's chance of being on each cell, and a tile is a cell's number.
    const { board, belief, tick } = state;
    const tile = tick === 0 ? MIDDLE_CELL : indexOfLargest(belief.chances);
    const type = belief.chances[tile] > BUST_THRESHOLD ? "bust" : "sense";
    ghostBuster.step(state, { type, ...board.cells[tile] });
    waitMs = state.status === "playing" ? TURN_MS : ENDING_MS;
  }

  return (elapsedMs) => {
    seconds += elapsedMs / 1000;
    waitMs -= elapsedMs;
    if (waitMs <= 0) playTurn();
    const { board, belief, evidence, status, ghost } = state;
    const ctx = tileContext(canvas, CARD_SIZE);
    ctx.translate(0.5, 0.5);
    board.cells.forEach(({ x, y }, tile) => {
      ctx.fillStyle = heatOf(status === "playing" ? belief.chances[tile] : FAINTEST_CHANCE).fill;
      ctx.fillRect(x - 0.46, y - 0.46, 0.92, 0.92);
    });
    const readings = evidence.filter((entry): entry is ReadingAt => "color" in entry);
    const latestReadings = new Map(readings.map((reading) => [`${reading.x} ${reading.y}`, reading]));
    for (const { x, y, color = "red" } of latestReadings.values()) {
      ctx.strokeStyle = READING_COLORS[color];
      ctx.lineWidth = 0.1;
      ctx.strokeRect(x - 0.42, y - 0.42, 0.84, 0.84);
      drawLabel(ctx, { x, y }, color[0].toUpperCase(), LABEL_HEIGHT, READING_COLORS[color]);
    }
    if (status === "playing") return;
    drawGhost(ctx, { ...board.cells[ghost], ...GHOST_LOOK }, seconds);
  };
}
