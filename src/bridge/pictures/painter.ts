/**
 * Turns a sketch, which lists what a game shows at one moment, into pixels without a canvas. Python's environments use
 * it for pixel observations and for rendering.
 */
import { DOOR, DOT, type Maze, NO_FOOD, WALL } from "../../core/maze.ts";
import { BACKGROUND, LAMP, TEAM_WALLS, WALL_EDGE, WALL_FILL } from "../../core/palette.ts";
import { columnOf, rowOf, type Size, type Tile, tileAt } from "../../core/tiles.ts";
import { sideOf } from "../../maze/teams.ts";
import { CHANNELS, paintBox, paintRaster, parseHexColor, type Raster, type RgbImage, rasterize } from "./raster.ts";
import type { BeliefGlow, Sketch } from "./sketch.ts";
import { CELL_SPRITE, DOT_SPRITE, doorSprite, PELLET_SPRITE, type Sprite, wallSprite } from "./sprites.ts";

/** A glow shows the chance that a hidden ghost is on a tile. Below this chance it would be too faint to see. */
const MIN_VISIBLE_CHANCE = 1e-4;

/** Paints sketches at one size. A smaller board lies in the top left corner. */
export class Painter {
  /** The size of a picture, in pixels. */
  readonly size: Size;

  private readonly tileSize: number;
  private readonly rasters = new Map<string, Raster>();
  private readonly backdrops = new WeakMap<Size, Uint8Array>();

  constructor(board: Size, tileSize: number) {
    this.size = { width: board.width * tileSize, height: board.height * tileSize };
    this.tileSize = tileSize;
  }

  get byteLength(): number {
    return this.size.width * this.size.height * CHANNELS;
  }

  paint(sketch: Sketch, bytes: Uint8Array): void {
    const picture = { width: this.size.width, height: this.size.height, bytes };
    bytes.set(this.backdropOf(sketch));
    for (const glow of sketch.glows) this.paintGlow(picture, sketch.board, glow);
    if (sketch.food) this.paintFood(picture, sketch.board, sketch.food);
    for (const { sprite, size, x, y } of sketch.sprites) this.place(picture, this.rasterOf(sprite, size), x, y);
    this.paintMeters(picture, sketch.meters);
  }

  /** The pixels of all that never changes, such as the walls. They are painted once for each board. */
  private backdropOf({ board, maze, hasSides = false }: Sketch): Uint8Array {
    const known = this.backdrops.get(board);
    if (known) return known;
    const picture = { width: this.size.width, height: this.size.height, bytes: new Uint8Array(this.byteLength) };
    paintBox(picture, 0, 0, this.size, parseHexColor(BACKGROUND));
    for (let tile = 0; tile < board.width * board.height; tile++) {
      // A board with no maze is drawn as a plain grid of cells.
      const sprite = maze ? sceneryAt(maze, tile, hasSides) : CELL_SPRITE;
      if (sprite) this.place(picture, this.rasterOf(sprite), columnOf(board, tile), rowOf(board, tile));
    }
    this.backdrops.set(board, picture.bytes);
    return picture.bytes;
  }

  private paintGlow(picture: RgbImage, board: Size, { color, chances, tiles }: BeliefGlow): void {
    const { tileSize } = this;
    const square = { width: tileSize, height: tileSize };
    const channels = parseHexColor(color);
    for (let index = 0; index < chances.length; index++) {
      if (chances[index] < MIN_VISIBLE_CHANCE) continue;
      // The cube root lets a chance of one in a thousand show beside a certainty.
      const brightness = 0.9 * Math.cbrt(chances[index]);
      const tile = tiles ? tiles[index] : index;
      paintBox(picture, columnOf(board, tile) * tileSize, rowOf(board, tile) * tileSize, square, channels, brightness);
    }
  }

  private paintFood(picture: RgbImage, board: Size, food: Uint8Array): void {
    const dot = this.rasterOf(DOT_SPRITE);
    const pellet = this.rasterOf(PELLET_SPRITE);
    for (let tile = 0; tile < food.length; tile++) {
      if (food[tile] === NO_FOOD) continue;
      this.place(picture, food[tile] === DOT ? dot : pellet, columnOf(board, tile), rowOf(board, tile));
    }
  }

  /** Paints counters, such as the lives, as bars along the top edge, in LAMP, the player's color. */
  private paintMeters(picture: RgbImage, meters: readonly number[]): void {
    const widthPerMeter = Math.floor(picture.width / meters.length);
    const height = Math.ceil(this.tileSize / 8);
    for (const [index, share] of meters.entries()) {
      paintBox(
        picture,
        index * widthPerMeter,
        0,
        { width: Math.ceil(0.9 * share * widthPerMeter), height },
        parseHexColor(LAMP),
      );
    }
  }

  private place(picture: RgbImage, raster: Raster, x: number, y: number): void {
    paintRaster(picture, raster, Math.round(x * this.tileSize), Math.round(y * this.tileSize));
  }

  private rasterOf(sprite: Sprite, size = 1): Raster {
    const key = `${sprite.name} ${size}`;
    const raster = this.rasters.get(key) ?? rasterize(sprite, this.tileSize, size);
    this.rasters.set(key, raster);
    return raster;
  }
}

/** The wall or door on a tile, or null. With `hasSides`, each half of the maze has its team's colors. */
function sceneryAt(maze: Maze, tile: Tile, hasSides: boolean): Sprite | null {
  function zoneBeside(dx: number, dy: number): number | null {
    const x = columnOf(maze, tile) + dx;
    const y = rowOf(maze, tile) + dy;
    return x >= 0 && x < maze.width && y >= 0 && y < maze.height ? maze.zones[tileAt(maze, x, y)] : null;
  }
  const isSolid = (zone: number | null): boolean => zone === WALL || zone === DOOR;

  if (maze.zones[tile] === DOOR) return doorSprite(isSolid(zoneBeside(-1, 0)) && isSolid(zoneBeside(1, 0)));
  if (maze.zones[tile] !== WALL) return null;
  const [edge, fill] = hasSides ? TEAM_WALLS[sideOf(maze, tile)] : [WALL_EDGE, WALL_FILL];
  return wallSprite(edge, fill, (dx, dy) => zoneBeside(dx, dy) === WALL);
}
