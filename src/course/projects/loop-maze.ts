/** Small mazes of corridors with no dead end, where a careful player can always get away from one ghost. */
import type { Random } from "../../core/random.ts";
import { Grid, shuffled, times, withSign } from "./grids.ts";

/** The share of the corridors between junctions that we try to wall up. */
const CLOSED_SHARE = 0.3;

/** The junctions stand two tiles apart, so many across and down. P is on the one at the bottom left. */
export function drawLoopMaze(random: Random, across: number, down: number): string[] {
  const width = 2 * across + 1;
  const height = 2 * down + 1;
  const isWall = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1 || (x % 2 === 0 && y % 2 === 0);
  let rows = times(height, (y) => times(width, (x) => (isWall(x, y) ? "#" : " ")).join(""));
  rows = withSign(rows, (height - 2) * width + 1, "P");

  // The width is odd, so the tiles between two junctions are the odd ones.
  const corridors = new Grid(rows).tiles.filter((tile) => tile % 2 === 1);
  for (const tile of shuffled(corridors, random).slice(0, CLOSED_SHARE * corridors.length)) {
    const walled = withSign(rows, tile, "#");
    const grid = new Grid(walled);
    if (grid.isJoined && grid.tiles.every((each) => grid.stepsFrom(each).length > 1)) rows = walled;
  }
  return rows;
}
