/**
 * Draws a scene, which is the state of a maze game after one tick, and slides its actors (the player and the ghosts)
 * from one tick's place to the next. Positions are in tiles, and `seconds` is the clock of the sprites' animations.
 */

import { directionOf, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor, Scene } from "../../core/stage.ts";
import type { Point, Size } from "../../core/tiles.ts";
import { type Context2D, drawShrunk } from "./canvas.ts";
import { drawPellets } from "./food.ts";
import { drawFruit } from "./fruit.ts";
import { drawPlayer } from "./lamp.ts";
import { LAMP_CORE } from "./palette.ts";
import { drawGhost } from "./sprites.ts";

/** A longer move is a tunnel or a fresh start, and is not drawn as a slide. */
const MAX_SLIDE_TILES = 2.5;

/** The actor `to`, placed a fraction of the way from where it was before. */
export function interpolateActor<Who extends Point>(from: Point | undefined, to: Who, fraction: number): Who {
  if (!from || Math.abs(to.x - from.x) + Math.abs(to.y - from.y) > MAX_SLIDE_TILES) return to;
  return { ...to, x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction };
}

export function sceneBetween(from: Scene, to: Scene, fraction: number): Scene {
  const ghosts = to.ghosts.map((ghost, index) => interpolateActor(from.ghosts[index], ghost, fraction));
  return { ...to, player: interpolateActor(from.player, to.player, fraction), ghosts };
}

/** Draws everything but the walls and the dots. */
export function drawScene(ctx: Context2D, scene: Scene, seconds: number): void {
  const { maze, player, actorSize } = scene;
  drawPellets(ctx, maze, scene.food, seconds);
  if (scene.fruit) drawFruit(ctx, scene.fruit, scene.fruit.kind);
  for (const copy of copiesToDraw(maze, player)) drawShrunk(ctx, copy, actorSize, () => drawPlayer(ctx, copy, seconds));
  // `actorSize` is a scale that keeps the actors within their tiles. In the games that set it, ghosts often share one.
  const ghosts = actorSize ? spreadOut(scene.ghosts) : scene.ghosts;
  for (const ghost of ghosts) {
    for (const copy of copiesToDraw(maze, ghost)) drawShrunk(ctx, copy, actorSize, () => drawGhost(ctx, copy, seconds));
  }
  if (scene.queued && scene.queued !== player.heading) drawQueuedTurn(ctx, { ...player, heading: scene.queued });
}

/** Spreads out the ghosts that share a tile, so that none hides another. */
function spreadOut(ghosts: Scene["ghosts"]): Scene["ghosts"] {
  return ghosts.map((ghost) => {
    const onSameTile = ghosts.filter(({ x, y }) => x === ghost.x && y === ghost.y);
    const spacing = 0.6 / onSameTile.length;
    const placesFromMiddle = onSameTile.indexOf(ghost) - (onSameTile.length - 1) / 2;
    return { ...ghost, x: ghost.x + spacing * placesFromMiddle };
  });
}

/** The copies of an actor to draw. A tunnel joins opposite edges of the maze, and whoever is in it shows at both. */
function copiesToDraw<Who extends Point>({ width, height }: Size, who: Who): Who[] {
  const shift = (position: number, span: number): number => {
    if (position < 0) return span;
    return position > span - 1 ? -span : 0;
  };
  const dx = shift(who.x, width);
  const dy = shift(who.y, height);
  return dx === 0 && dy === 0 ? [who] : [who, { ...who, x: who.x + dx, y: who.y + dy }];
}

/**
 * Draws an arrowhead beside the player, in the color of its flame, for a turn that was pressed and is waiting for an
 * opening in the wall.
 */
export function drawQueuedTurn(ctx: Context2D, { x, y, heading }: Actor): void {
  const dx = STEP_X[directionOf(heading)];
  const dy = STEP_Y[directionOf(heading)];
  ctx.strokeStyle = LAMP_CORE;
  ctx.lineWidth = 0.13;
  ctx.beginPath();
  ctx.moveTo(x + 0.9 * dx - 0.24 * dy, y + 0.9 * dy - 0.24 * dx);
  ctx.lineTo(x + 1.14 * dx, y + 1.14 * dy);
  ctx.lineTo(x + 0.9 * dx + 0.24 * dy, y + 0.9 * dy + 0.24 * dx);
  ctx.stroke();
}
