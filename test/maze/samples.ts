/** Provides sample mazes and random ones for tests. A pen is the ghosts' house. */
import fc from "fast-check";
import { checkRows } from "../../src/maze/check.ts";
import { isError } from "../../src/maze/problems.ts";

/** A sound maze with a pen, and a tunnel on its fourth row. */
export const ROWS = ["#########", "#o.....o#", "#.##-##.#", " .#1 2#. ", "#.#####.#", "#...P...#", "#########"];
export const TEXT = `${ROWS.join("\n")}\n`;

/** The sample with some rows replaced, by line number. */
export function withLines(changes: Record<number, string>) {
  return ROWS.map((row, y) => changes[y + 1] ?? row).join("\n");
}

/**
 * Mazes that pass the check but that nobody would draw: noise, with its faults mended one kind at a time. They have
 * dead ends, open rooms, doors on the edge, and pens of any shape, one behind another too.
 */
export const oddMazes = fc
  .record({ width: fc.integer({ min: 3, max: 11 }), height: fc.integer({ min: 3, max: 9 }) })
  .chain(({ width, height }) =>
    fc.tuple(
      fc.constant(width),
      fc.array(fc.constantFrom(..."########.....oo---G"), { minLength: width * height, maxLength: width * height }),
      fc.nat(width * height - 1),
    ),
  )
  .map(([width, noise, player]) => {
    const cells = noise.with(player, "P");
    const check = () => checkRows(cells.join("").match(new RegExp(`.{${width}}`, "g")));
    const mends = { "one-sided-tunnel": "#", "sealed-pen": " ", "unreachable-dot": " " };
    for (const [code, sign] of Object.entries(mends)) {
      for (const finding of check().findings)
        if (finding.code === code) for (const at of finding.tiles) cells[at] = sign;
    }
    const { maze, findings } = check();
    return findings.some(isError) ? null : maze;
  })
  .filter((maze) => maze !== null);
