/** A maze for two teams: its starts, its sides, and what would make a game on it unfair or impossible. */
import type { Game } from "../core/game.ts";
import { FIELD, type Maze } from "../core/maze.ts";
import type { Seat } from "../core/seats.ts";
import { columnOf, type Size, type Tile } from "../core/tiles.ts";
import type { Finding } from "./problems.ts";

export const TEAMS = ["red", "blue"] as const;
export const RUNNERS = 4;

/** Seats alternate between the teams: red has seats 0 and 2, and blue has 1 and 3. */
export function teamOfSeat(seat: Seat): number {
  return seat & 1;
}

export function otherTeam(team: number): number {
  return 1 - team;
}

/** The team that a seat plays against. Its number is also that team's first seat. */
export function rivalTeamOf(seat: Seat): number {
  return otherTeam(teamOfSeat(seat));
}

export function seatsOfTeam(team: number): [Seat, Seat] {
  return [team, team + 2];
}

/** 0 for a team's first seat, and 1 for its second. */
export function indexInTeam(seat: Seat): number {
  return seat >> 1;
}

export function needsTeams({ mazeNeeds = [] }: Pick<Game, "mazeNeeds">): boolean {
  return mazeNeeds.includes("teams");
}

/** The team whose half a tile is in: 0 on the left and 1 on the right. */
export function sideOf(size: Size, tile: Tile): number {
  return columnOf(size, tile) < size.width >> 1 ? 0 : 1;
}

/** By seat. Every other game takes start 1 for its player, so that is how a maze holds it. Any after 4 go unused. */
export function startsOf({ player, ghosts }: Maze): Tile[] {
  return [player, ...ghosts].slice(0, RUNNERS);
}

/** Whether a grid has the starts of two teams, which is the one case in which it needs no P. */
export function hasTeams(rows: readonly string[]): boolean {
  const cells = rows.join("");
  const size = { width: rows[0].length, height: rows.length };
  const marks = cells.match(/[PG1-4-]/g) ?? [];
  const isAtHome = (digit: string, seat: number): boolean =>
    cells.includes(digit) && sideOf(size, cells.indexOf(digit)) === teamOfSeat(seat);
  return marks.length === RUNNERS && [..."1234"].every(isAtHome);
}

/** Whether a grid is for two teams, even with a start astray or missing. A file may write start 1 as P. */
export function isMeantForTeams(rows: readonly string[]): boolean {
  const cells = rows.join("");
  if (cells.includes("P")) return hasTeams(rows.map((row) => row.replace("P", "1")));
  return new Set(cells.match(/[1-4]/g)).size >= RUNNERS - 1 && !cells.includes("-");
}

/** A grid for two teams with start 1 written as 1, which reading a Berkeley file turns into P. Others are unchanged. */
export function withNumberedStarts(rows: readonly string[]): readonly string[] {
  return isMeantForTeams(rows) ? rows.map((row) => row.replace("P", "1")) : rows;
}

/** The whole grid, from its left half. Start 1 turns into start 2, and 3 into 4. */
export function withHalfTurn(left: readonly string[]): string[] {
  const turned = left.toReversed().map((row) => [...row].reverse().join("").replace("1", "2").replace("3", "4"));
  return left.map((row, y) => row + turned[y]);
}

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
    return maze.zones[tile] === FIELD ? [] : fault("cut-off-start", `${name} cannot reach start 1. Open a way to it.`);
  });
  return faults.length > 0 ? faults : checkFairness(maze);
}

/** A maze is fair if a half turn or a mirror swaps its sides. The tiles blamed are those off the nearer of the two. */
function checkFairness(maze: Maze): Finding[] {
  const { width, rows } = maze;
  const cells = rows.join("").replace(/[PG1-9]/g, "S");
  const images = [(tile: Tile) => cells.length - 1 - tile, (tile: Tile) => tile + width - 1 - 2 * columnOf(maze, tile)];
  const [tiles] = images
    .map((imageOf) => [...maze.food.keys()].filter((tile) => cells[tile] !== cells[imageOf(tile)]))
    .sort((a, b) => a.length - b.length);
  if (tiles.length === 0 && width % 2 === 0) return [];
  const message =
    width % 2 === 0
      ? "The two halves differ, so one team may be favored. Make them alike after a half turn."
      : "The width is odd, so blue's half is the larger. Add a column or remove one.";
  return [{ code: "unfair-sides", severity: "warning", message, tiles }];
}
