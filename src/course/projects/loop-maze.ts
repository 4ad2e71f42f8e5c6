/**
 * Makes random small mazes for the test cases of the programming projects. They have no dead end, so a careful player
 * can always get away from one ghost. A maze is rows of text, in which # is a wall and P is the player's start.
 */
import type { Random } from "../../core/random.ts";
import { Grid, shuffled, times, withCharacter } from "./grids.ts";

/** The share of the corridors between junctions that we try to wall up. */
const CLOSED_SHARE = 0.3;

/** The junctions stand two tiles apart, and P is on the one at the bottom left. */
export function drawLoopMaze(random: Random, junctionsAcross: number, junctionsDown: number): string[] {
  const width = 2 * junctionsAcross + 1;
  const height = 2 * junctionsDown + 1;
  const isWall = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 2 === 0 && y % 2 === 0);
  let rows = times(height, (y) => times(width, (x) => (isWall(x, y) ? "#" : " ")).join(""));
  // Tiles are numbered in reading order, and `withCharacter` replaces the character on one of them.
  const bottomLeft = (height - 2) * width + 1;
  rows = withCharacter(rows, bottomLeft, "P");

  // The width is odd, so the tiles between two junctions are the odd ones.
  const corridors = new Grid(rows).tiles.filter((tile) => tile % 2 === 1);
  for (const tile of shuffled(corridors, random).slice(0, CLOSED_SHARE * corridors.length)) {
    const withWall = withCharacter(rows, tile, "#");
    const grid = new Grid(withWall);
    const isAllReachable = grid.isConnected;
    const hasDeadEnd = grid.tiles.some((each) => grid.stepsFrom(each).length <= 1);
    if (isAllReachable && !hasDeadEnd) rows = withWall;
  }
  return rows;
}
