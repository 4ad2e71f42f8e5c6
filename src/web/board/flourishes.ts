/**
 * Draws the short animations that follow a game's events: sparks, score pop-ups, a lost life and a cleared level.
 * Lengths are in tiles. `progress` runs from 0 to 1 over an animation, and `seconds` is the board's clock, which keeps
 * the sprites moving meanwhile. The player is drawn as a lamp, whose colors are LAMP and LAMP_CORE.
 */

import type { GameEvent } from "../../core/recorder.ts";
import type { Scene } from "../../core/stage.ts";
import type { Point } from "../../core/tiles.ts";
import { type Context2D, drawLabel, drawShrunk, FULL_TURN, fillCircle } from "./canvas.ts";
import { drawPellets } from "./food.ts";
import { drawPlayer } from "./lamp.ts";
import { FLASH_WHITE, LAMP, LAMP_CORE } from "./palette.ts";
import { interpolateActor } from "./scene.ts";
import { drawGhost } from "./sprites.ts";
import { drawWalls } from "./walls.ts";

const SPARK_COUNT = 10;
const POP_UP_TEXT_HEIGHT = 0.9;
const GLOWING_WALL_FILL = "#3a2c14";

/** Draws a ring of sparks that fly out from a point and shrink to nothing. */
export function drawSparks(ctx: Context2D, { x, y }: Point, progress: number, color: string): void {
  const radius = 1.9 * Math.sqrt(progress);
  ctx.fillStyle = color;
  for (let spark = 0; spark < SPARK_COUNT; spark++) {
    const angle = (spark * FULL_TURN) / SPARK_COUNT;
    fillCircle(ctx, x + radius * Math.cos(angle), y + radius * Math.sin(angle), 0.13 * (1 - progress));
  }
}

/** Draws a pellet's shock wave, or the points that an event scored. */
export function drawPopUp(ctx: Context2D, event: GameEvent, progress: number, reducesMotion: boolean): void {
  ctx.globalAlpha = Math.min(1, 2.5 * (1 - progress));
  if (event.type !== "pellet") {
    if (!reducesMotion) drawSparks(ctx, event, progress, FLASH_WHITE);
    const text = event.type === "extra-life" ? "+1 life" : `${event.points}`;
    const lift = (event.type === "extra-life" ? 1.5 : 0.5) + (reducesMotion ? 0 : progress);
    drawLabel(ctx, { x: event.x, y: Math.max(0.2, event.y - lift) }, text, POP_UP_TEXT_HEIGHT, FLASH_WHITE);
  } else if (!reducesMotion) {
    ctx.strokeStyle = LAMP;
    ctx.lineWidth = 0.25 * (1 - progress) + 0.01;
    ctx.beginPath();
    ctx.arc(event.x, event.y, 9 * Math.sqrt(progress), 0, FULL_TURN);
    ctx.stroke();
  }
  ctx.globalAlpha = 1;
}

/** Draws a lost life. The ghost that caught the player closes in, the others fade, and the lamp goes out. */
export function drawDeath(ctx: Context2D, scene: Scene, death: GameEvent, progress: number, seconds: number): void {
  // The two meet in the first seventh of the animation, and the lamp dims after the first quarter.
  const approach = Math.min(1, progress * 7);
  const dimming = Math.max(0, (progress - 0.25) / 0.75);
  const towardDeath = <Who extends Point>(who: Who): Who =>
    interpolateActor(who, { ...who, x: death.x, y: death.y }, approach);
  drawPellets(ctx, scene.maze, scene.food, seconds);
  scene.ghosts.forEach((ghost, index) => {
    const isCatcher = index === death.ghost;
    const shown = isCatcher ? towardDeath(ghost) : ghost;
    ctx.globalAlpha = isCatcher ? 1 : 1 - 0.75 * approach;
    drawShrunk(ctx, shown, scene.actorSize, () => {
      const risen = isCatcher ? { ...shown, y: shown.y - 0.7 * dimming } : shown;
      drawGhost(ctx, risen, seconds);
    });
  });
  ctx.globalAlpha = 1;
  const player = towardDeath(scene.player);
  drawShrunk(ctx, player, scene.actorSize, () => drawPlayer(ctx, player, seconds, 1 - dimming));
  if (dimming > 0) drawSparks(ctx, death, dimming, LAMP);
}

/** Draws a cleared level: the walls glow with lamplight. */
export function drawCleared(ctx: Context2D, scene: Scene, progress: number, seconds: number): void {
  ctx.globalAlpha = Math.abs(Math.sin(progress * 2 * Math.PI));
  drawWalls(ctx, scene.maze, LAMP, GLOWING_WALL_FILL);
  ctx.globalAlpha = 1;
  drawShrunk(ctx, scene.player, scene.actorSize, () => drawPlayer(ctx, scene.player, seconds));
  drawSparks(ctx, scene.player, (progress * 2) % 1, LAMP_CORE);
}
