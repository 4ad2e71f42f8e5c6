/**
 * A small software renderer, for the pictures that Python's environments return. It turns a sprite (shapes given as
 * functions) into anti-aliased pixels, and blends those pixels or plain rectangles into an RGB image.
 */
import type { Size } from "../../core/tiles.ts";
import type { Sprite } from "./sprites.ts";

export const CHANNELS = 3;
/** Each pixel is the average of a square of samples, which smooths the edges. */
const SAMPLES_PER_SIDE = 4;

/** Rows of pixels, each with a byte of red, green and blue. The size is in pixels. */
export interface RgbImage extends Size {
  readonly bytes: Uint8Array;
}

/** A pixel that a sprite covers. Its color is already multiplied by its `alpha`. */
interface SpritePixel {
  /** The position is in pixels from the top left corner of the sprite's tile. */
  readonly x: number;
  readonly y: number;
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

/** A sprite as pixels, at one size. */
export type Raster = readonly SpritePixel[];

/** The red, green and blue of a color such as "#b794ff". */
export function parseHexColor(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

/** `tileSize` is the side of a tile in pixels. `scale` enlarges or shrinks the sprite, and is usually 1. */
export function rasterize(sprite: Sprite, tileSize: number, scale: number): Raster {
  const layers = sprite.layers().map(([color, shape]) => ({ channels: parseHexColor(color), shape }));
  // A sprite's `reach` is how far it extends from its center, in tiles. The margin is the pixels beyond its own tile.
  const margin = Math.ceil((sprite.reach * scale - 0.5) * tileSize);
  // A sample's distance from the sprite's center, along one axis and in the units of its shapes.
  const inTiles = (pixel: number, sample: number): number =>
    ((pixel + (sample + 0.5) / SAMPLES_PER_SIDE) / tileSize - 0.5) / scale;

  function pixelAt(x: number, y: number): SpritePixel {
    const pixel = { x, y, red: 0, green: 0, blue: 0, alpha: 0 };
    for (let sample = 0; sample < SAMPLES_PER_SIDE ** 2; sample++) {
      const across = inTiles(x, sample % SAMPLES_PER_SIDE);
      const down = inTiles(y, Math.floor(sample / SAMPLES_PER_SIDE));
      // From the top layer down, each takes its share of what those above it have left uncovered.
      let uncovered = 1 / SAMPLES_PER_SIDE ** 2;
      for (const { channels, shape } of layers.toReversed()) {
        // A shape says how much it covers a point: true, false, or a share from 0 to 1.
        const share = uncovered * Number(shape(across, down));
        pixel.red += share * channels[0];
        pixel.green += share * channels[1];
        pixel.blue += share * channels[2];
        pixel.alpha += share;
        uncovered -= share;
      }
    }
    return pixel;
  }

  const pixels: SpritePixel[] = [];
  for (let y = -margin; y < tileSize + margin; y++) {
    for (let x = -margin; x < tileSize + margin; x++) pixels.push(pixelAt(x, y));
  }
  return pixels.filter(({ alpha }) => alpha > 1 / 255);
}

/** Paints a sprite whose tile has its top left corner at a pixel. What falls outside the image is left out. */
export function paintRaster({ bytes, width, height }: RgbImage, raster: Raster, left: number, top: number): void {
  for (let index = 0; index < raster.length; index++) {
    const pixel = raster[index];
    const x = left + pixel.x;
    const y = top + pixel.y;
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    const at = (y * width + x) * CHANNELS;
    const showsThrough = 1 - pixel.alpha;
    // Storing drops the fraction, so adding a half rounds.
    bytes[at] = bytes[at] * showsThrough + pixel.red + 0.5;
    bytes[at + 1] = bytes[at + 1] * showsThrough + pixel.green + 0.5;
    bytes[at + 2] = bytes[at + 2] * showsThrough + pixel.blue + 0.5;
  }
}

/** Mixes a share of a color into a rectangle, which must lie within the picture. */
export function paintBox(picture: RgbImage, left: number, top: number, box: Size, channels: number[], share = 1): void {
  const { bytes, width } = picture;
  for (let y = top; y < top + box.height; y++) {
    let at = (y * width + left) * CHANNELS;
    for (let x = 0; x < box.width; x++) {
      for (let channel = 0; channel < CHANNELS; channel++, at++) {
        bytes[at] += (channels[channel] - bytes[at]) * share + 0.5;
      }
    }
  }
}
