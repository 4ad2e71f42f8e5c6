/** A figure's maze and cast, by the games' own painters. */
import { directionOf, STEP_X, STEP_Y } from "../../../../core/directions.ts";
import type { Actor } from "../../../../core/stage.ts";
import { pointOf } from "../../../../core/tiles.ts";
import type { Figure, FigureGhost } from "../../../../course/lessons/content.ts";
import { formatChance } from "../../../../inference/wording.ts";
import { type Context2D, drawGlow, drawLabelsThatFit, fillCircle, shrunk, tileContext } from "../../../board/canvas.ts";
import { drawPlayer } from "../../../board/lamp.ts";
import { FLASH_WHITE, GHOST_COLORS, LAMP, WALL_EDGE } from "../../../board/palette.ts";
import { drawGhost } from "../../../board/sprites.ts";
import { drawWalls } from "../../../board/walls.ts";
import { drawAim, drawChoice, drawPath } from "../../../minds/overlay.ts";
import { pathThrough } from "../../../minds/path.ts";
import { heatOf, isAt } from "./tiles.ts";

const BELIEF_COLOR = "#a98bff";
const STEPS_PER_SECOND = 4;
/** The games draw their cast wider than a tile. Here it must be plain which tile each is on. */
const CAST_SCALE = 0.85;
const LEAST_CHANCE_LABELED = 0.02;
/** The lane that runs down the middle of a corridor. */
const MIDDLE_LANE = 1.5;

/** A canvas reaches half a tile past the board on every side, so that a target on the edge keeps its frame. */
function contextFor(canvas: HTMLCanvasElement, { width, height }: Figure): Context2D {
  const ctx = tileContext(canvas, { width: width + 1, height: height + 1 });
  ctx.translate(0.5, 0.5);
  return ctx;
}

/** All that stays still. */
export function paintScenery(canvas: HTMLCanvasElement, figure: Figure): void {
  const ctx = contextFor(canvas, figure);
  const { maze, player, ghosts = [], trail } = figure;
  if (!maze) return;
  drawWalls(ctx, maze);
  drawTileCenters(ctx, figure);
  drawBelief(ctx, figure);
  if (trail) drawPath(ctx, trail[0], pathThrough(trail), GHOST_COLORS[ghosts[0].costume], MIDDLE_LANE);
  for (const ghost of ghosts) {
    if (ghost.aim) drawAim(ctx, figure, ghost.aim, ghost, GHOST_COLORS[ghost.costume], ghost.costume);
  }
  if (!player) return;
  shrunk(ctx, player, CAST_SCALE, () => drawPlayer(ctx, player, 0));
  drawFacing(ctx, player, figure);
}

/** The ghosts, some time after the figure was shown. Returns whether one is still on its way. */
export function paintGhosts(canvas: HTMLCanvasElement, figure: Figure, seconds: number): boolean {
  const ctx = contextFor(canvas, figure);
  const { maze, ghosts = [], route = [] } = figure;
  const steps = seconds * STEPS_PER_SECOND;
  ghosts.forEach((standing, index) => {
    const ghost = index === 0 && route.length > 1 ? { ...standing, ...along(route, steps) } : standing;
    // On an open grid it keeps to a corner, clear of the cell's figures.
    const at = maze ? ghost : { x: ghost.x + 0.48, y: ghost.y - 0.48 };
    shrunk(ctx, at, maze ? CAST_SCALE : 0.32, () => drawGhost(ctx, lookOf(ghost), 0));
  });
  for (const { decision, costume } of ghosts) if (decision) drawChoice(ctx, decision, GHOST_COLORS[costume]);
  return steps < route.length - 1;
}

function along(route: readonly Actor[], steps: number): Actor {
  const step = Math.min(Math.floor(steps), route.length - 2);
  const [from, to] = [route[step], route[step + 1]];
  const part = Math.min(steps - step, 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y), heading: to.heading };
}

/** A player who stands still does not show which way they face, and targets depend on it. */
function drawFacing(ctx: Context2D, { x, y, heading }: Actor, { labels }: Figure): void {
  const dx = STEP_X[directionOf(heading)];
  const dy = STEP_Y[directionOf(heading)];
  // The arrow reaches into the next tile, where it would hide a label.
  if (labels?.some(isAt({ x: x + dx, y: y + dy }))) return;
  ctx.beginPath();
  for (const side of [-0.17, 0, 0.17]) {
    const reach = 0.85 - Math.abs(side);
    ctx.lineTo(x + reach * dx + side * dy, y + reach * dy + side * dx);
  }
  ctx.strokeStyle = LAMP;
  ctx.lineWidth = 0.09;
  ctx.stroke();
}

function lookOf(ghost: FigureGhost) {
  return { ...ghost, mode: "chase", flashing: false } as const;
}

/** Something to count tiles by. */
function drawTileCenters(ctx: Context2D, figure: Figure): void {
  ctx.fillStyle = `${WALL_EDGE}a0`;
  for (let tile = 0; tile < figure.width * figure.height; tile++) {
    const center = pointOf(figure, tile);
    // Over a label, the dot would turn 3.7 into 3:7.
    if (!figure.labels?.some(isAt(center))) fillCircle(ctx, center.x, center.y, 0.045);
  }
}

function drawBelief(ctx: Context2D, figure: Figure): void {
  const chances = Array.from(figure.chances ?? []);
  chances.forEach((chance, tile) => {
    drawGlow(ctx, pointOf(figure, tile), 1.25, BELIEF_COLOR, Math.min(1, 1.5 * heatOf(figure, chance)));
  });
  const likely = [...chances.keys()].filter((tile) => chances[tile] >= LEAST_CHANCE_LABELED);
  likely.sort((a, b) => chances[b] - chances[a]);
  const labels = likely.map((tile) => ({ ...pointOf(figure, tile), text: formatChance(chances[tile], "percent") }));
  drawLabelsThatFit(ctx, labels, 0.36, FLASH_WHITE);
}
