import fc from "fast-check";
import { expect, test } from "vitest";
import { packText } from "../../../../src/links/pack.ts";
import { generateMaze } from "../../../../src/maze/generate/index.ts";
import { areRows } from "../../../../src/maze/playable.ts";
import { drawingFromParam, mazeFromParam, mazeToParam } from "../../../../src/web/mazes/param.ts";
import {
  emptyRoom,
  fillWithDots,
  mirrorsFor,
  paint,
  resize,
  tilesBetween,
} from "../../../../src/web/pages/editor/edits.ts";
import { oddMazes, ROWS } from "../../../maze/samples.ts";

const BOTH = { across: true, down: true };
const NEITHER = { across: false, down: false };

test("a mirror starts on only for a maze that obeys it, whatever its starts", () => {
  expect(mirrorsFor(["#####", "#P..#", "#.#.#"])).toEqual({ across: true, down: false, turn: false });
  expect(mirrorsFor(["#1.##", "##.2#"])).toEqual({ across: false, down: false, turn: true });
  expect(mirrorsFor(["#####", "#P.##"]).across).toBe(false);
  expect(mirrorsFor(["######", "#P. .#"]).across).toBe(false);
});

test("mirrors paint four tiles, but never over a player or a ghost", () => {
  expect(paint(["...P", "....", "...."], [{ x: 0, y: 0 }], "#", BOTH)).toEqual(["#..P", "....", "#..#"]);
});

test("placing the player moves it, unmirrored", () => {
  expect(paint(["P..", "..."], [{ x: 0, y: 1 }], "P", BOTH)).toEqual([" ..", "P.."]);
});

test("a stroke goes from side to side of tiles, with no gap", () => {
  const point = fc.record({ x: fc.nat(40), y: fc.nat(40) });
  fc.assert(
    fc.property(point, point, (from, to) => {
      const trail = [from, ...tilesBetween(from, to)];
      expect(trail.at(-1)).toEqual(to);
      for (let i = 1; i < trail.length; i++) {
        expect(Math.abs(trail[i].x - trail[i - 1].x) + Math.abs(trail[i].y - trail[i - 1].y)).toBe(1);
      }
    }),
  );
});

test("resizing keeps the outer wall", () => {
  expect(resize(["####", "#P.#", "####"], { width: 5, height: 4 }, NEITHER)).toEqual([
    "#####",
    "#P. #",
    "#   #",
    "#####",
  ]);
  expect(resize(["####", "#P.#", "#..#", "####"], { width: 3, height: 3 }, NEITHER)).toEqual(["###", "#P#", "###"]);
  expect(emptyRoom({ width: 5, height: 4 })).toEqual(["#####", "#   #", "# P #", "#####"]);
});

test("resizing at the mirror keeps walls mirrored, and copies nobody", () => {
  const side = fc.integer({ min: 3, max: 40 });
  fc.assert(
    fc.property(fc.integer({ min: 9, max: 30 }), side, side, (from, width, height) => {
      const rows = resize(generateMaze(1, { width: from, height: 15 }).rows, { width, height }, BOTH);
      expect([areRows(rows), rows[0].length, rows.length]).toEqual([true, width, height]);
      for (const walls of rows.map((row) => [...row].map((sign) => sign === "#")))
        expect(walls).toEqual(walls.toReversed());
      const actors = rows.join("").match(/[P\d]/g) ?? [];
      expect(new Set(actors).size).toBe(actors.length);
    }),
  );
});

test("filling with dots leaves the pen bare", () => {
  expect(fillWithDots(ROWS)[3]).toBe("..#1 2#..");
});

test("a maze comes back from a link as it went in", async () => {
  for (const maze of fc.sample(oddMazes, 30)) {
    expect(await mazeFromParam(mazeToParam({ title: "<i>é", rows: maze.rows }))).toEqual({ ...maze, title: "<i>é" });
  }
});

test("a link of the first release still opens", async () => {
  const { title, rows } = await mazeFromParam(
    "1.q1YqSy0qzszPU7Iy1FEqySzJSVWyUnIsKclMVtJRKsovL1ayilZShgGgmHK-Hgjkg9l6ysq6ykASyFbQUzZUMFLWU4CKAwFYXBmoOACIwWy4ObG1AA.06e32c02",
  );
  expect({ title, rows }).toEqual({ title: "Attic", rows: ROWS });
});

test("an unfinished maze opens in the editor, but not in a game", async () => {
  const value = mazeToParam({ title: "", rows: ["# ", "  "] });
  expect((await drawingFromParam(value)).rows).toEqual(["# ", "  "]);
  await expect(mazeFromParam(value)).rejects.toMatchObject({ code: "no-player" });
});

test.each([
  ["toString", "unknown-maze"],
  [mazeToParam({ title: "", rows: ROWS }).slice(0, 30), "cut-off"],
  [packText("[]"), "no-grid"],
  [mazeToParam({ title: "", rows: ["P".padEnd(257, ".")] }), "no-grid"],
  [packText('{"version":2}'), "newer-version"],
])("the link %s is refused as %s", async (value, code) => {
  await expect(mazeFromParam(value)).rejects.toMatchObject({ name: "InputError", code });
});
