/** The moving picture on Ghost Buster's card on the home page: a small heat map that plays itself. */

import { checkSetup } from "../../../core/setup.ts";
import { ghostBuster } from "../../../games/ghost-buster/index.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { drawLabel, tileContext } from "../../board/canvas.ts";
import { drawGhost } from "../../board/sprites.ts";
import { heatOf, READING_COLORS } from "./heat.ts";

const TURN_MS = 900;
const ENDING_MS = 2200;
/** The card's shape, with half a cell to spare around the grid. */
const SIZE = { width: 12, height: 9 };
const SANDBOX = { width: 11, height: 8 };
const MIDDLE_CELL = 38;

/** The home page's card: a game that reads the likeliest cell until it is likely enough to bust. */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  let seed = 0;
  const start = () => ghostBuster.start(checkSetup(ghostBuster, { seed: ++seed, options: { sandbox: SANDBOX } }));
  let state = start();
  let waitMs = 0;
  let seconds = 0;

  function playTurn(): void {
    if (state.status !== "playing") state = start();
    const { board, belief, tick } = state;
    const tile = tick === 0 ? MIDDLE_CELL : indexOfLargest(belief.chances);
    ghostBuster.step(state, { type: belief.chances[tile] > 0.7 ? "bust" : "sense", ...board.cells[tile] });
    waitMs = state.status === "playing" ? TURN_MS : ENDING_MS;
  }

  return (elapsedMs) => {
    seconds += elapsedMs / 1000;
    waitMs -= elapsedMs;
    if (waitMs <= 0) playTurn();
    const { board, belief, evidence, status, ghost } = state;
    const ctx = tileContext(canvas, SIZE);
    ctx.translate(0.5, 0.5);
    board.cells.forEach(({ x, y }, tile) => {
      ctx.fillStyle = heatOf(status === "playing" ? belief.chances[tile] : Number.MIN_VALUE).fill;
      ctx.fillRect(x - 0.46, y - 0.46, 0.92, 0.92);
    });
    const colored = new Map(evidence.flatMap((entry) => ("color" in entry ? [[`${entry.x} ${entry.y}`, entry]] : [])));
    for (const { x, y, color = "red" } of colored.values()) {
      ctx.strokeStyle = READING_COLORS[color];
      ctx.lineWidth = 0.1;
      ctx.strokeRect(x - 0.42, y - 0.42, 0.84, 0.84);
      drawLabel(ctx, { x, y }, color[0].toUpperCase(), 0.55, READING_COLORS[color]);
    }
    if (status === "playing") return;
    drawGhost(ctx, { ...board.cells[ghost], heading: "down", mode: "chase", costume: 2, flashing: false }, seconds);
  };
}
