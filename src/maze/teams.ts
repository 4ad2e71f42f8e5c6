/**
 * Finds the teams, halves and starts of a maze for Capture, the game for two teams of two. A runner is one of the four
 * figures, and its seat is its number from 0. In the rows of a maze, the digits 1 to 4 mark the starts of seats 0 to 3,
 * P marks a single player's start, G a ghost's, and - a door.
 */
import type { Game } from "../core/game.ts";
import type { Maze } from "../core/maze.ts";
import type { Seat } from "../core/seats.ts";
import { columnOf, type Size, type Tile } from "../core/tiles.ts";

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

/**
 * The four starts, by seat. A `Maze` holds start 1 as its `player` and the others as its `ghosts`, because the games
 * for one player use them that way. Any starts after the fourth go unused.
 */
export function startsOf({ player, ghosts }: Maze): Tile[] {
  return [player, ...ghosts].slice(0, RUNNERS);
}

/** Whether a grid has the starts of two teams, which is the one case in which it needs no P. */
export function hasTeams(rows: readonly string[]): boolean {
  const signs = rows.join("");
  const size = { width: rows[0].length, height: rows.length };
  const marks = signs.match(/[PG1-4-]/g) ?? [];
  const isAtHome = (digit: string, seat: number): boolean =>
    signs.includes(digit) && sideOf(size, signs.indexOf(digit)) === teamOfSeat(seat);
  return marks.length === RUNNERS && [..."1234"].every(isAtHome);
}

/** Whether a grid is for two teams, even with a start astray or missing. A file may write start 1 as P. */
export function isMeantForTeams(rows: readonly string[]): boolean {
  const signs = rows.join("");
  if (signs.includes("P")) return hasTeams(rows.map((row) => row.replace("P", "1")));
  return new Set(signs.match(/[1-4]/g)).size >= RUNNERS - 1 && !signs.includes("-");
}

/**
 * Writes P as 1 in a grid for two teams, and leaves other grids unchanged. Reading a file in the format of UC
 * Berkeley's Pacman projects turns that start into P.
 */
export function withNumberedStarts(rows: readonly string[]): readonly string[] {
  return isMeantForTeams(rows) ? rows.map((row) => row.replace("P", "1")) : rows;
}

/** Makes a whole grid from its left half, by turning a copy through 180°. Start 1 turns into start 2, and 3 into 4. */
export function withHalfTurn(left: readonly string[]): string[] {
  const turned = left.toReversed().map((row) => {
    const reversed = [...row].reverse().join("");
    return reversed.replace("1", "2").replace("3", "4");
  });
  return left.map((row, y) => row + turned[y]);
}
