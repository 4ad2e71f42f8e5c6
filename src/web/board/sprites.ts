/** The cast, drawn in code around a tile's center. */
import { DIRECTIONS, type Direction, directionOf, type Heading, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor, SceneGhost } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";
import { drawGlow, FULL_TURN, fillCircle, type Pen } from "./canvas.ts";
import { FLASH_WHITE, FRIGHT_BLUE, GHOST_COLORS, LAMP, LAMP_CORE, STAGE } from "./palette.ts";

/** Each costume has its own silhouette, so that color is never the only cue: horns, a bow, an antenna, a top hat. */
const HEADWEAR = [
  "M-.46-.3Q-.62-.6-.44-.8Q-.36-.6-.14-.52ZM.46-.3Q.62-.6.44-.8Q.36-.6.14-.52Z",
  "M0-.6L-.34-.84Q-.46-.66-.36-.48ZM0-.6L.34-.84Q.46-.66.36-.48ZM-.1-.62a.1.1 0 1 0 .2 0a.1.1 0 1 0-.2 0",
  "M-.04-.5V-.74H.04V-.5ZM-.12-.8a.12.12 0 1 0 .24 0a.12.12 0 1 0-.24 0",
  "M-.44-.47V-.58H-.24L-.28-.88H.28L.24-.58H.44V-.47Z",
].map((outline) => new Path2D(outline));

// Traced once: a frame then makes one call for each shape.
const SHEETS = Array.from({ length: 16 }, (_, phase) => traceSheet((phase * FULL_TURN) / 16));
const EYES = DIRECTIONS.map(traceEyes);
const RIPPLES_PER_SECOND = 1.5;

const FLAME = new Path2D("M0 .04C-.3-.04-.16-.26 0-.42C.04-.26.3-.08 0 .04Z");
/** Where the player's face sits on its body. Going left, the whole sprite is mirrored. */
const FACE_AT: Record<Heading, Point> = {
  right: { x: 0.13, y: 0 },
  left: { x: 0.13, y: 0 },
  up: { x: 0, y: -0.14 },
  down: { x: 0, y: 0.11 },
};

export type GhostLook = Omit<SceneGhost, "name">;

/** `seconds` drives the ripple of its hem. */
export function drawGhost(pen: Pen, ghost: GhostLook, seconds: number, glows = true): void {
  const frightened = ghost.mode === "frightened";
  const color = frightened ? (ghost.flashing ? FLASH_WHITE : FRIGHT_BLUE) : GHOST_COLORS[ghost.costume];
  if (glows && ghost.mode !== "eaten") drawGlow(pen, ghost, 1.5, color, 0.5);
  pen.save();
  pen.translate(ghost.x, ghost.y + 0.06);
  if (ghost.mode !== "eaten") {
    pen.fillStyle = color;
    pen.fill(HEADWEAR[ghost.costume]);
    pen.fill(SHEETS[Math.floor(seconds * RIPPLES_PER_SECOND * SHEETS.length + 5 * ghost.costume) % SHEETS.length]);
  }
  if (frightened) drawFrightenedFace(pen, ghost.flashing ? FRIGHT_BLUE : FLASH_WHITE);
  else drawEyes(pen, ghost.heading, ghost.mode === "eaten" ? color : STAGE);
  pen.restore();
}

function traceSheet(ripple: number): Path2D {
  const steps = 12;
  const sheet = new Path2D();
  sheet.arc(0, -0.06, 0.5, Math.PI, 0);
  for (let step = 0; step <= steps; step++) {
    sheet.lineTo(0.58 - (1.16 * step) / steps, 0.5 + 0.075 * Math.sin(ripple + step * 1.35));
  }
  return sheet;
}

function traceEyes(direction: Direction): { readonly eyes: Path2D; readonly glints: Path2D } {
  const [lookX, lookY] = [STEP_X[direction], STEP_Y[direction]];
  const [eyes, glints] = [new Path2D(), new Path2D()];
  for (const side of [-0.18, 0.18]) {
    const [x, y] = [side + 0.11 * lookX, -0.07 + 0.11 * lookY];
    eyes.moveTo(x, y);
    eyes.ellipse(x, y, 0.115, 0.17, 0, 0, FULL_TURN);
    glints.moveTo(x + 0.04 * lookX, y - 0.04 + 0.06 * lookY);
    glints.arc(x + 0.04 * lookX, y - 0.04 + 0.06 * lookY, 0.048, 0, FULL_TURN);
  }
  return { eyes, glints };
}

function drawEyes(pen: Pen, heading: Heading, color: string): void {
  const { eyes, glints } = EYES[directionOf(heading)];
  pen.fillStyle = color;
  pen.fill(eyes);
  pen.fillStyle = FLASH_WHITE;
  pen.fill(glints);
}

function drawFrightenedFace(pen: Pen, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = 0.07;
  pen.beginPath();
  for (const side of [-1, 1]) {
    pen.moveTo(0.3 * side, -0.22);
    pen.lineTo(0.12 * side, -0.12);
    pen.lineTo(0.3 * side, -0.02);
  }
  pen.moveTo(0.09, 0.2);
  pen.arc(0, 0.2, 0.09, 0, FULL_TURN);
  pen.stroke();
}

/** The player is a hungry little lamp. `life` runs from 1 down to 0 as it gutters out. */
export function drawPlayer(pen: Pen, player: Actor, seconds: number, life = 1): void {
  drawGlow(pen, player, 3.2 * life + 0.01, LAMP, 0.34);
  pen.save();
  pen.translate(player.x, player.y);
  pen.scale((player.heading === "left" ? -1 : 1) * life, life);

  pen.save();
  pen.translate(-0.06, -0.48);
  pen.rotate(-0.3 + 0.16 * Math.sin(seconds * 13));
  pen.fillStyle = LAMP_CORE;
  pen.fill(FLAME);
  pen.restore();

  pen.fillStyle = LAMP;
  fillCircle(pen, 0, 0, 0.53);
  pen.translate(FACE_AT[player.heading].x, FACE_AT[player.heading].y);
  // It chews by the distance covered, so it stops when the player does.
  const bite = Math.abs(Math.cos((player.x + player.y) * Math.PI));
  pen.fillStyle = STAGE;
  fillCircle(pen, -0.16, -0.17, 0.075);
  fillCircle(pen, 0.16, -0.17, 0.075);
  pen.beginPath();
  pen.ellipse(0, 0.04, 0.25, 0.07 + 0.24 * bite, 0, 0, Math.PI);
  pen.fill();
  pen.restore();
}
