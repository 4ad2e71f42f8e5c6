/** A figure's maze and cast, by the games' own painters. */
import { type Point, pointOf } from "../../../../core/tiles.ts";
import { formatChance } from "../../../../inference/wording.ts";
import type { Figure, FigureGhost } from "../../../../lessons/content.ts";
import { drawGlow, drawLabel, fillCircle, type Pen, tilePen } from "../../../board/canvas.ts";
import { FLASH_WHITE, GHOST_COLORS, WALL_EDGE } from "../../../board/palette.ts";
import { drawGhost, drawPlayer } from "../../../board/sprites.ts";
import { drawWalls } from "../../../board/walls.ts";
import { drawAim, drawChoice, drawPath } from "../../../minds/overlay.ts";

const BELIEF_COLOR = "#a98bff";
const LEAST_CHANCE_LABELED = 0.02;
/** The lane that runs down the middle of a corridor. */
const MIDDLE_LANE = 1.5;

/** The canvas reaches half a tile past the board on every side, so that a target on the edge keeps its frame. */
export function paintFigure(canvas: HTMLCanvasElement, figure: Figure): void {
  const pen = tilePen(canvas, { width: figure.width + 1, height: figure.height + 1 });
  pen.translate(0.5, 0.5);
  const { maze, player, ghosts = [], trail } = figure;
  if (maze) {
    drawWalls(pen, maze);
    drawTileCenters(pen, figure);
    drawBelief(pen, figure);
  }
  if (trail) drawPath(pen, trail, GHOST_COLORS[ghosts[0].costume], MIDDLE_LANE);
  for (const ghost of ghosts) {
    if (ghost.aim) drawAim(pen, figure, ghost.aim, ghost, GHOST_COLORS[ghost.costume], ghost.costume);
  }
  if (player) shrunk(pen, player, 0.85, () => drawPlayer(pen, player, 0));
  for (const ghost of ghosts) {
    // On an open grid it keeps to a corner, clear of the cell's figures.
    const at = maze ? ghost : { x: ghost.x + 0.44, y: ghost.y - 0.42 };
    shrunk(pen, at, maze ? 0.85 : 0.38, () => drawGhost(pen, lookOf(ghost), 0));
  }
  for (const { decision, costume } of ghosts) if (decision) drawChoice(pen, decision, GHOST_COLORS[costume]);
}

function lookOf(ghost: FigureGhost) {
  return { ...ghost, mode: "chase", flashing: false } as const;
}

/** The games draw their cast wider than a tile. Here it must be plain which tile each is on. */
function shrunk(pen: Pen, { x, y }: Point, scale: number, draw: () => void): void {
  pen.save();
  pen.translate(x * (1 - scale), y * (1 - scale));
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Something to count tiles by. */
function drawTileCenters(pen: Pen, figure: Figure): void {
  pen.fillStyle = `${WALL_EDGE}a0`;
  for (let tile = 0; tile < figure.width * figure.height; tile++) {
    const { x, y } = pointOf(figure, tile);
    fillCircle(pen, x, y, 0.045);
  }
}

function drawBelief(pen: Pen, figure: Figure): void {
  const chances = Array.from(figure.chances ?? []);
  chances.forEach((chance, tile) => {
    drawGlow(pen, pointOf(figure, tile), 1.25, BELIEF_COLOR, Math.min(1, 1.7 * Math.sqrt(chance)));
  });
  chances.forEach((chance, tile) => {
    if (chance < LEAST_CHANCE_LABELED) return;
    drawLabel(pen, pointOf(figure, tile), formatChance(chance, "percent"), 0.36, FLASH_WHITE);
  });
}
