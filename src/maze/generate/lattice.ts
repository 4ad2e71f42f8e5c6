/**
 * Helps the maze generators to space out their lattice: the rows and columns of tiles along which corridors may run. It
 * also checks the size that was asked for.
 */
import { InputError } from "../../core/errors.ts";
import { MAX_MAZE_SIDE } from "../../core/limits.ts";
import type { Random } from "../../core/random.ts";
import { clamp, type Size } from "../../core/tiles.ts";

export function checkSize(size: Size, smallest: Size): void {
  for (const side of ["width", "height"] as const) {
    if (Number.isInteger(size[side]) && size[side] >= smallest[side] && size[side] <= MAX_MAZE_SIDE) continue;
    const range = `${smallest[side]} to ${MAX_MAZE_SIDE}`;
    throw new InputError("bad-size", `A generated maze's ${side} must be a whole number from ${range}.`);
  }
}

/**
 * A pitch is the distance between two lines. This returns an odd number of pitches that add up to the span and read the
 * same from either end.
 */
export function mirroredPitches(span: number, pitch: number, random: Random): number[] {
  const center = centerPitch(span, random);
  const side = (span - center) / 2;
  const half = shareOut(side, clamp(Math.round(side / pitch), 1, side >> 1), random);
  // The widest pitch goes next to the center, where it makes room in the ghosts' house.
  const widest = Math.max(...half);
  half.splice(half.indexOf(widest), 1);
  half.push(widest);
  return [...half, center, ...half.toReversed()];
}

/** The center pitch must leave an even span to share between the two sides. */
function centerPitch(span: number, random: Random): number {
  if (span % 2 === 1) return 3;
  if (span < 8) return 2;
  return span > 12 && random.next() < 0.5 ? 2 : 4;
}

/** Splits a total into `count` whole numbers that differ by 1 at most, in random order. */
export function shareOut(total: number, count: number, random: Random): number[] {
  const shares = Array.from({ length: count }, (_, index) => Math.floor((total + index) / count));
  return shuffled(shares, random);
}

/** Turns the distances between lines into their positions. The first line is at 1, just inside the outer wall. */
export function linesFrom(pitches: readonly number[]): number[] {
  const lines = [1];
  for (const pitch of pitches) lines.push(lines[lines.length - 1] + pitch);
  return lines;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const copy = [...items];
  for (let last = copy.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = copy[last];
    copy[last] = copy[other];
    copy[other] = item;
  }
  return copy;
}
