/** Sprites as pixels, and painting them on a picture. */
import type { Size } from "../../core/tiles.ts";
import type { Sprite } from "./sprites.ts";

export const CHANNELS = 3;
/** Along each side of a pixel, to smooth edges. */
const SAMPLES = 4;

/** Rows of pixels, each with a byte of red, green and blue. The size is in pixels. */
export interface Picture extends Size {
  readonly bytes: Uint8Array;
}

/** A pixel that a sprite covers. Its color is already multiplied by its `cover`. */
interface Speck {
  /** From the top left corner of the sprite's tile. */
  readonly x: number;
  readonly y: number;
  red: number;
  green: number;
  blue: number;
  cover: number;
}

export type Raster = readonly Speck[];

export function channelsOf(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function rasterize(sprite: Sprite, tileSize: number, size: number): Raster {
  const layers = sprite.layers().map(([color, shape]) => ({ channels: channelsOf(color), shape }));
  const margin = Math.ceil((sprite.reach * size - 0.5) * tileSize);
  const inTiles = (pixel: number, sample: number): number =>
    ((pixel + (sample + 0.5) / SAMPLES) / tileSize - 0.5) / size;

  function speckAt(x: number, y: number): Speck {
    const speck = { x, y, red: 0, green: 0, blue: 0, cover: 0 };
    for (let sample = 0; sample < SAMPLES ** 2; sample++) {
      const across = inTiles(x, sample % SAMPLES);
      const down = inTiles(y, Math.floor(sample / SAMPLES));
      // From the top layer down, each takes its share of what those above it have left uncovered.
      let uncovered = 1 / SAMPLES ** 2;
      for (const { channels, shape } of layers.toReversed()) {
        const share = uncovered * Number(shape(across, down));
        speck.red += share * channels[0];
        speck.green += share * channels[1];
        speck.blue += share * channels[2];
        speck.cover += share;
        uncovered -= share;
      }
    }
    return speck;
  }

  const specks: Speck[] = [];
  for (let y = -margin; y < tileSize + margin; y++) {
    for (let x = -margin; x < tileSize + margin; x++) specks.push(speckAt(x, y));
  }
  return specks.filter(({ cover }) => cover > 1 / 255);
}

/** `left` and `top` are those of the sprite's tile, in whole pixels. What falls outside the picture is left out. */
export function paintRaster({ bytes, width, height }: Picture, raster: Raster, left: number, top: number): void {
  for (let index = 0; index < raster.length; index++) {
    const speck = raster[index];
    const x = left + speck.x;
    const y = top + speck.y;
    if (x < 0 || x >= width || y < 0 || y >= height) continue;
    const at = (y * width + x) * CHANNELS;
    const showsThrough = 1 - speck.cover;
    // Storing drops the fraction, so adding a half rounds.
    bytes[at] = bytes[at] * showsThrough + speck.red + 0.5;
    bytes[at + 1] = bytes[at + 1] * showsThrough + speck.green + 0.5;
    bytes[at + 2] = bytes[at + 2] * showsThrough + speck.blue + 0.5;
  }
}

/** Mixes a share of a color into a rectangle, which must lie within the picture. */
export function paintBox(picture: Picture, left: number, top: number, box: Size, channels: number[], share = 1): void {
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
