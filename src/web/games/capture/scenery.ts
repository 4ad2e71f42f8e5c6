/**
 * Draws the background of Capture, a maze game in which each of two teams has one half: the walls, the food, the
 * darkness beyond a team's sight, and the glow where hidden opponents may be. A runner is a player's figure, and a
 * hidden one has a belief, which is its probability on each tile. An `Orientation` says how the maze is turned to fit
 * the screen. All lengths are in tiles.
 */

import { DOT, type Maze, PELLET } from "../../../core/maze.ts";
import { pointOf, type Tile, tileAt } from "../../../core/tiles.ts";
import { sideOf, teamOfSeat } from "../../../maze/teams.ts";
import { type Context2D, canvasOf, fillCircle } from "../../board/canvas.ts";
import { drawDotOrPellet } from "../../board/food.ts";
import { BACKGROUND, FLASH_WHITE, TEAM_COLORS } from "../../board/palette.ts";
import { drawTeamWalls } from "../../board/team-walls.ts";
import type { Orientation } from "./orientation.ts";
import type { CaptureScene } from "./scene.ts";

/** The color of a dot, by the team on whose side it lies. */
export const DOT_COLORS: readonly string[] = ["#ffc2c2", "#b9e4ff"];
export const DOT_RADIUS = 0.15;
const DARKNESS_OPACITY = 0.42;

/** Draws the dashed line between the halves, and the walls in each team's color. */
export function drawHalves(ctx: Context2D, maze: Maze, { size, toScreen, isTurned }: Orientation): void {
  // A tile's zone says whether it is wall or floor. This copy is turned as the screen shows it.
  const zones = new Uint8Array(maze.zones.length);
  maze.zones.forEach((zone, tile) => {
    const { x, y } = toScreen(pointOf(maze, tile));
    zones[tileAt(size, x, y)] = zone;
  });
  const middle = (maze.width >> 1) - 0.5;
  const from = toScreen({ x: middle, y: 0 });
  const to = toScreen({ x: middle, y: maze.height - 1 });
  ctx.save();
  ctx.strokeStyle = `${FLASH_WHITE}70`;
  ctx.lineWidth = 0.07;
  ctx.setLineDash([0.12, 0.21]);
  ctx.stroke(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
  ctx.restore();
  drawTeamWalls(ctx, { ...size, zones }, isTurned ? from.y : middle, isTurned);
}

export function drawFood(
  ctx: Context2D,
  maze: Maze,
  { toScreen }: Orientation,
  food: Uint8Array,
  seconds: number,
): void {
  food.forEach((kind, tile) => {
    if (kind === PELLET) drawDotOrPellet(ctx, toScreen(pointOf(maze, tile)), PELLET, seconds);
    if (kind !== DOT) return;
    const { x, y } = toScreen(pointOf(maze, tile));
    ctx.fillStyle = DOT_COLORS[sideOf(maze, tile)];
    fillCircle(ctx, x, y, DOT_RADIUS);
  });
}

/** The darkness and the glow, as images with one pixel for each tile, which blur as they are stretched. */
export interface Lighting {
  readonly dark: HTMLCanvasElement;
  readonly glow: HTMLCanvasElement;
}

export function lightingOf(maze: Maze, orientation: Orientation, { runners, isLit }: CaptureScene): Lighting {
  const beliefs = runners.flatMap(({ belief }) => (belief ? [belief] : []));
  const peaks = beliefs.map((belief) => belief.reduce((most, chance) => Math.max(most, chance)));
  // The light is partly scaled to each belief's own peak, or an opponent that could be anywhere would give none at all.
  const strength = (tile: Tile): number =>
    Math.max(
      0,
      ...beliefs.map((belief, at) => 0.55 * Math.sqrt(belief[tile] / peaks[at]) + 0.45 * Math.sqrt(belief[tile])),
    );
  // A seat is a runner's index. It tells the team, whose color the glow takes.
  const hiddenRunnerSeat = runners.findIndex(({ belief }) => belief);
  return {
    dark: tintedImage(maze, orientation, BACKGROUND, (tile) => (isLit(tile) ? 0 : DARKNESS_OPACITY)),
    glow: tintedImage(maze, orientation, TEAM_COLORS[teamOfSeat(hiddenRunnerSeat)], strength),
  };
}

/** An image in one color with a pixel for each tile, whose opacity runs from 0 to 1. */
function tintedImage(
  maze: Maze,
  { size, toScreen }: Orientation,
  color: string,
  opacityAt: (tile: Tile) => number,
): HTMLCanvasElement {
  const image = new ImageData(size.width, size.height);
  const pixels = new DataView(image.data.buffer);
  // Multiplying by 256 leaves the lowest byte free for the opacity.
  const rgb = Number.parseInt(color.slice(1), 16) * 256;
  for (let tile = 0; tile < maze.zones.length; tile++) {
    const { x, y } = toScreen(pointOf(maze, tile));
    pixels.setUint32(4 * tileAt(size, x, y), rgb + Math.round(255 * opacityAt(tile)));
  }
  return canvasOf(image);
}
