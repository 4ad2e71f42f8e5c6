/** Generates random seeds, key presses and mazes for the property-based tests of the chase games. */
import fc from "fast-check";
import { HEADINGS } from "../../../src/core/directions.ts";
import type { Keys } from "./play.ts";

export const seeds = fc.nat();

/** Presses at any tick, from a frantic few ticks apart to half a second. */
export const keys = fc
  .array(fc.tuple(fc.integer({ min: 1, max: 30 }), fc.constantFrom(...HEADINGS)), { minLength: 80, maxLength: 200 })
  .map((presses) => {
    const byTick: Keys = {};
    let tick = -1;
    for (const [wait, heading] of presses) {
      tick += wait;
      byTick[tick] = heading;
    }
    return byTick;
  });

/** Any grid with one player: its tunnels, doors, pens and sealed cells fall where they may. */
export function scrambledRows(signs: string, smallest = 1) {
  const side = fc.integer({ min: smallest, max: 11 });
  return fc.tuple(side, side).chain(([width, height]) => {
    const tiles = width * height;
    const cells = fc.array(fc.constantFrom(...signs), { minLength: tiles, maxLength: tiles });
    return fc.tuple(fc.noBias(cells), fc.nat(tiles - 1)).map(([drawn, player]) => {
      const all = drawn.with(player, "P").join("");
      return Array.from({ length: height }, (_, y) => all.slice(y * width, (y + 1) * width));
    });
  });
}
