/**
 * Draws a maze straight from its rows of text, so that even one that cannot be played can be shown. Each character, or
 * sign, is one tile: "#" is a wall, "-" a door, "." a dot, "o" a pellet, "P" the player, and "G" or a digit a ghost.
 */

import { DOOR, PLAYER_FLOOR, WALL } from "../../core/maze.ts";
import { ghostsIn, tilesMatching } from "../../maze/build.ts";
import { isMeantForTeams } from "../../maze/teams.ts";
import { type Context2D, canvasOf, FULL_TURN, pixelsPerTile } from "../board/canvas.ts";
import { drawPlayer } from "../board/lamp.ts";
import { DOOR_COLOR, DOT_COLOR, GHOST_COLORS, LAMP, LAMP_CORE, TEAM_COLORS, WALL_EDGE } from "../board/palette.ts";
import { drawGhost } from "../board/sprites.ts";
import { drawTeamWalls } from "../board/team-walls.ts";
import { drawWalls } from "../board/walls.ts";

/** A block of tiles. The right and bottom are just past it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Outlines of more tiles than this are too slow to follow a finger, and too fine to make out. */
const MAX_OUTLINED_TILES = 8000;
/** A limit on the ghosts and players that are drawn. No valid maze reaches it, but a pasted text can. */
const MAX_SPRITES = 200;
/** The figures stand still, at the start of their animations. */
const ANIMATION_SECONDS = 0;
const BLOCK_COLORS: Readonly<Record<string, string>> = {
  "#": `${WALL_EDGE}b0`,
  ".": `${DOT_COLOR}28`,
  o: LAMP_CORE,
  "-": DOOR_COLOR,
};
/** What each sign stands for when walls are drawn. Any other sign is open floor, which is the zone PLAYER_FLOOR. */
const ZONE_OF_SIGN: Readonly<Record<string, number>> = { "#": WALL, "-": DOOR };

/** Draws the whole maze, or only the part in `area`. */
export function drawRows(ctx: Context2D, rows: readonly string[], area?: Area): void {
  const width = rows[0].length;
  const { left, top, right, bottom } = area ?? { left: 0, top: 0, right: width, bottom: rows.length };
  const shown = rows.slice(top, bottom).map((row) => row.slice(left, right));
  const hasOutlines = (right - left) * (bottom - top) <= MAX_OUTLINED_TILES && pixelsPerTile(ctx) >= 1.5;
  const isForTeams = isMeantForTeams(rows);
  ctx.save();
  ctx.translate(left, top);
  if (hasOutlines) drawOutlines(ctx, shown, isForTeams ? Math.floor(width / 2) - 0.5 - left : null);
  else drawBlocks(ctx, shown);
  ctx.restore();

  // In a maze for teams every figure is drawn as a ghost, and "P" is the first of them.
  const signs = rows.join("").replace("P", isForTeams ? "1" : "P");
  const pointOfTile = (tile: number) => ({ x: tile % width, y: Math.floor(tile / width) });
  const isShown = ({ x, y }: { x: number; y: number }): boolean => x >= left && x < right && y >= top && y < bottom;
  ghostsIn(signs, width).forEach((tile, index) => {
    // The costume picks a ghost's color and headwear. In a maze for teams, the figures alternate between the teams.
    const costume = ((Number(signs[tile]) || index + 1) - 1) % GHOST_COLORS.length;
    const color = isForTeams ? TEAM_COLORS[costume % 2] : undefined;
    const look = { heading: "down", mode: "chase", costume, color, flashing: false } as const;
    if (index < MAX_SPRITES && isShown(pointOfTile(tile)))
      drawGhost(ctx, { ...pointOfTile(tile), ...look }, ANIMATION_SECONDS);
  });
  for (const tile of tilesMatching(signs, /P/g).slice(0, MAX_SPRITES)) {
    drawPlayer(ctx, { ...pointOfTile(tile), heading: "left" }, ANIMATION_SECONDS);
  }
}

/** Draws walls and food as a game does. `border` is the column between two teams' halves, if there are teams. */
function drawOutlines(ctx: Context2D, rows: readonly string[], border: number | null): void {
  const width = rows[0].length;
  const signs = rows.join("");
  const zones = Uint8Array.from(signs, (sign) => ZONE_OF_SIGN[sign] ?? PLAYER_FLOOR);
  const terrain = { width, height: rows.length, zones };
  if (border === null) drawWalls(ctx, terrain);
  else drawTeamWalls(ctx, terrain, border);
  for (const [pattern, radius, color] of [
    [/\./g, 0.11, DOT_COLOR],
    [/o/g, 0.3, LAMP],
  ] as const) {
    ctx.beginPath();
    for (const tile of tilesMatching(signs, pattern)) {
      const x = tile % width;
      const y = Math.floor(tile / width);
      ctx.moveTo(x + radius, y);
      ctx.arc(x, y, radius, 0, FULL_TURN);
    }
    ctx.fillStyle = color;
    ctx.fill();
  }
}

/** Turns "#rrggbb" or "#rrggbbaa" into a 32-bit number. A color with no alpha is opaque. */
function rgbaOf(hex: string): number {
  return Number.parseInt(hex.slice(1).padEnd(8, "f"), 16);
}

/** Draws each tile as one stretched pixel, which stays quick on the largest mazes. */
function drawBlocks(ctx: Context2D, rows: readonly string[]): void {
  const image = new ImageData(rows[0].length, rows.length);
  const pixels = new DataView(image.data.buffer);
  const colors = new Map(Object.entries(BLOCK_COLORS).map(([sign, hex]) => [sign, rgbaOf(hex)]));
  const signs = rows.join("");
  for (let tile = 0; tile < signs.length; tile++) pixels.setUint32(tile * 4, colors.get(signs[tile]) ?? 0);
  ctx.imageSmoothingEnabled = pixelsPerTile(ctx) < 2;
  ctx.drawImage(canvasOf(image), -0.5, -0.5);
}
