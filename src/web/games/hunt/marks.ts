/** What is drawn over the maze and the glow. */
import type { GameEvent } from "../../../core/recorder.ts";
import type { Actor } from "../../../core/stage.ts";
import type { Point } from "../../../core/tiles.ts";
import { drawGlow, drawLabel, FULL_TURN, type Pen } from "../../board/canvas.ts";
import { GHOST_COLORS, LAMP, LAMP_CORE } from "../../board/palette.ts";
import { drawGhost } from "../../board/sprites.ts";

const DANGER = "#ff8585";

export function drawApparition(pen: Pen, ghost: Actor, costume: number, seconds: number): void {
  drawGhost(pen, { ...ghost, costume, mode: "chase", flashing: false }, seconds);
}

export function drawReach(pen: Pen, tiles: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of tiles) pen.roundRect(x - 0.42, y - 0.42, 0.84, 0.84, 0.2);
  pen.strokeStyle = `${LAMP}38`;
  pen.lineWidth = 0.04;
  pen.stroke();
}

export function drawCursor(pen: Pen, { x, y }: Point): void {
  pen.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      pen.moveTo(x + 0.58 * across, y + 0.26 * down);
      pen.lineTo(x + 0.58 * across, y + 0.58 * down);
      pen.lineTo(x + 0.26 * across, y + 0.58 * down);
    }
  }
  pen.strokeStyle = LAMP_CORE;
  pen.lineWidth = 0.1;
  pen.stroke();
}

/** A ring that widens and fades as `age` runs from 0 to 1, with the ghost that was felt or caught. */
export function drawFlash(pen: Pen, event: GameEvent, age: number): void {
  const caught = event.type === "ghost-caught";
  const color = caught ? GHOST_COLORS[event.ghost ?? 0] : event.type === "miss" ? LAMP_CORE : DANGER;
  pen.save();
  pen.globalAlpha = 1 - age ** 3;
  if (event.ghost !== undefined) {
    drawGlow(pen, event, 2 + 3 * age, color, 1 - age);
    drawApparition(pen, { x: event.x, y: event.y - 0.8 * age, heading: "down" }, event.ghost, age);
  }
  pen.beginPath();
  pen.arc(event.x, event.y, 0.5 + 1.6 * Math.sqrt(age), 0, FULL_TURN);
  pen.strokeStyle = color;
  pen.lineWidth = 0.16 * (1 - age) + 0.01;
  pen.stroke();
  const words = caught ? `+${event.points}` : event.type === "miss" ? "miss" : "−1 life";
  drawLabel(pen, { x: event.x, y: event.y + 0.9 }, words, 0.8, color);
  pen.restore();
}
