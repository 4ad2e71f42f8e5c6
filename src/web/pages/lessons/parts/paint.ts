/**
 * Paints a figure of a lesson or a homework question on a canvas: its maze, the player and the ghosts. It uses the
 * games' own painters, so all lengths are in tiles. A ghost's costume is the index of its color and look.
 *
 * A ghost's `aim` is its target tile, and its `decision` has the score of each way that it could go. `walkedTiles` is
 * drawn as a still line behind the first ghost, while `route` is the steps along which that ghost is animated.
 */
import { directionOf, STEP_X, STEP_Y } from "../../../../core/directions.ts";
import type { Actor } from "../../../../core/stage.ts";
import { pointOf } from "../../../../core/tiles.ts";
import type { BoardFigure, FigureGhost } from "../../../../course/lessons/content.ts";
import { formatChance } from "../../../../inference/wording.ts";
import {
  type Context2D,
  drawGlow,
  drawLabelsThatFit,
  drawShrunk,
  fillCircle,
  tileContext,
} from "../../../board/canvas.ts";
import { drawPlayer } from "../../../board/lamp.ts";
import { FLASH_WHITE, GHOST_COLORS, LAMP, WALL_EDGE } from "../../../board/palette.ts";
import { drawGhost } from "../../../board/sprites.ts";
import { drawWalls } from "../../../board/walls.ts";
import { drawAim, drawChoice, drawPath } from "../../../minds/overlay.ts";
import { pathThrough } from "../../../minds/path.ts";
import { isAt, tileHeatOf } from "./tiles.ts";

const BELIEF_COLOR = "#a98bff";
const STEPS_PER_SECOND = 4;
/** The games draw the player and the ghosts wider than a tile. Here it must be plain which tile each is on. */
const ACTOR_SCALE = 0.85;
const MIN_LABELED_CHANCE = 0.02;
/** Paths are drawn in lanes side by side, one for each ghost. This value is the middle of the corridor. */
const MIDDLE_LANE = 1.5;
/** The painters take a time, which drives a sprite's flicker or ripple. In a figure that time stands still. */
const FROZEN_SECONDS = 0;

/** A canvas reaches half a tile past the board on every side, so that a target on the edge keeps its frame. */
function contextFor(canvas: HTMLCanvasElement, { width, height }: BoardFigure): Context2D {
  const ctx = tileContext(canvas, { width: width + 1, height: height + 1 });
  ctx.translate(0.5, 0.5);
  return ctx;
}

/** Paints everything that does not move. */
export function paintScenery(canvas: HTMLCanvasElement, figure: BoardFigure): void {
  const ctx = contextFor(canvas, figure);
  const { maze, player, ghosts = [], walkedTiles } = figure;
  if (!maze) return;
  drawWalls(ctx, maze);
  drawTileCenters(ctx, figure);
  drawBelief(ctx, figure);
  if (walkedTiles)
    drawPath(ctx, walkedTiles[0], pathThrough(walkedTiles), GHOST_COLORS[ghosts[0].costume], MIDDLE_LANE);
  for (const ghost of ghosts) {
    if (ghost.aim) drawAim(ctx, figure, ghost.aim, ghost, GHOST_COLORS[ghost.costume], ghost.costume);
  }
  if (!player) return;
  drawShrunk(ctx, player, ACTOR_SCALE, () => drawPlayer(ctx, player, FROZEN_SECONDS));
  drawFacing(ctx, player, figure);
}

/** Paints the ghosts as they are `seconds` after the figure appeared. Returns whether one is still walking. */
export function paintGhosts(canvas: HTMLCanvasElement, figure: BoardFigure, seconds: number): boolean {
  const ctx = contextFor(canvas, figure);
  const { maze, ghosts = [], route = [] } = figure;
  const steps = seconds * STEPS_PER_SECOND;
  ghosts.forEach((standing, index) => {
    const ghost = index === 0 && route.length > 1 ? { ...standing, ...poseAlong(route, steps) } : standing;
    // On an open grid a ghost is small and keeps to a corner, clear of the cell's numbers.
    const at = maze ? ghost : { x: ghost.x + 0.48, y: ghost.y - 0.48 };
    drawShrunk(ctx, at, maze ? ACTOR_SCALE : 0.32, () => drawGhost(ctx, lookOf(ghost), FROZEN_SECONDS));
  });
  for (const { decision, costume } of ghosts) {
    if (decision) drawChoice(ctx, decision, GHOST_COLORS[costume]);
  }
  return steps < route.length - 1;
}

/** The position and heading after some steps along a route. `steps` may have a fraction. */
function poseAlong(route: readonly Actor[], steps: number): Actor {
  const step = Math.min(Math.floor(steps), route.length - 2);
  const from = route[step];
  const to = route[step + 1];
  const part = Math.min(steps - step, 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y), heading: to.heading };
}

/** Draws an arrowhead in front of the player. The ghosts' targets depend on which way the player faces. */
function drawFacing(ctx: Context2D, { x, y, heading }: Actor, { labels }: BoardFigure): void {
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

/** A figure's ghost always has its normal look, and never the frightened one. */
function lookOf(ghost: FigureGhost) {
  return { ...ghost, mode: "chase", flashing: false } as const;
}

/** Draws a dot on each tile, so that students can count tiles. */
function drawTileCenters(ctx: Context2D, figure: BoardFigure): void {
  ctx.fillStyle = `${WALL_EDGE}a0`;
  for (let tile = 0; tile < figure.width * figure.height; tile++) {
    const center = pointOf(figure, tile);
    // Over a label, the dot would turn 3.7 into 3:7.
    if (!figure.labels?.some(isAt(center))) fillCircle(ctx, center.x, center.y, 0.045);
  }
}

/** Draws the chance that a hidden ghost is on each tile as a glow, and writes it on the likeliest tiles. */
function drawBelief(ctx: Context2D, figure: BoardFigure): void {
  const chances = Array.from(figure.chances ?? []);
  chances.forEach((chance, tile) => {
    drawGlow(ctx, pointOf(figure, tile), 1.25, BELIEF_COLOR, Math.min(1, 1.5 * tileHeatOf(figure, chance)));
  });
  const likely = [...chances.keys()].filter((tile) => chances[tile] >= MIN_LABELED_CHANCE);
  likely.sort((a, b) => chances[b] - chances[a]);
  const labels = likely.map((tile) => ({ ...pointOf(figure, tile), text: formatChance(chances[tile], "percent") }));
  drawLabelsThatFit(ctx, labels, 0.36, FLASH_WHITE);
}
