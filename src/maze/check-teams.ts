/**
 * Finds what would make Capture, the game for two teams of two, unfair or impossible on a maze. A start is the tile on
 * which one of the four runners (figures) begins, and a seat is a runner's number from 0. `maze.zones` has PLAYER_FLOOR
 * for each tile that can be reached from start 1.
 */
import { type Maze, PLAYER_FLOOR } from "../core/maze.ts";
import { columnOf, type Tile } from "../core/tiles.ts";
import type { Finding } from "./problems.ts";
import { RUNNERS, sideOf, startsOf, TEAMS, teamOfSeat } from "./teams.ts";

export function checkTeams(maze: Maze): Finding[] {
  const starts = startsOf(maze);
  if (starts.length < RUNNERS) {
    const message = `Capture needs 4 starts, and this maze has ${starts.length}. Put 1 and 3 in the left half, and 2 and 4 in the right.`;
    return [{ code: "team-starts", severity: "error", message, tiles: [] }];
  }
  const faults = starts.flatMap((tile, seat): Finding[] => {
    const name = `Start ${seat + 1}`;
    const half = teamOfSeat(seat) === 0 ? "left" : "right";
    const fault = (code: string, message: string): Finding[] => [{ code, severity: "error", message, tiles: [tile] }];
    if (sideOf(maze, tile) !== teamOfSeat(seat))
      return fault("wrong-side", `${name} is ${TEAMS[teamOfSeat(seat)]}'s. For Capture, move it to the ${half} half.`);
    return maze.zones[tile] === PLAYER_FLOOR
      ? []
      : fault("cut-off-start", `${name} cannot reach start 1. Open a way to it.`);
  });
  return faults.length > 0 ? faults : checkFairness(maze);
}

/**
 * A maze is fair if a half turn or a mirror swaps its sides. The finding lists the tiles that break whichever symmetry
 * is nearer.
 */
function checkFairness(maze: Maze): Finding[] {
  const { width, rows } = maze;
  // All starts count as alike, so they get one sign.
  const signs = rows.join("").replace(/[PG1-9]/g, "S");
  const tilesUnlike = (imageOf: (tile: Tile) => Tile): Tile[] =>
    [...maze.food.keys()].filter((tile) => signs[tile] !== signs[imageOf(tile)]);
  const breakHalfTurn = tilesUnlike((tile) => signs.length - 1 - tile);
  const breakMirror = tilesUnlike((tile) => tile + width - 1 - 2 * columnOf(maze, tile));
  const tiles = breakMirror.length < breakHalfTurn.length ? breakMirror : breakHalfTurn;
  if (tiles.length === 0 && width % 2 === 0) return [];
  const message =
    width % 2 === 0
      ? "The two halves differ, so one team may be favored. Make them alike after a half turn."
      : "The width is odd, so blue's half is the larger. Add a column or remove one.";
  return [{ code: "unfair-sides", severity: "warning", message, tiles }];
}
