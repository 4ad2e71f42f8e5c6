/**
 * Checks for the few faults of a maze that leave no game to play, and builds a maze from stored rows. This is apart
 * from the full checker in check.ts, so that playing does not have to load that. Each character of the rows is a tile's
 * sign: P is the player's start, and G or a digit is a ghost's.
 */
import { InputError } from "../core/errors.ts";
import { MAX_GHOSTS, MAX_MAZE_SIDE } from "../core/limits.ts";
import type { Maze } from "../core/maze.ts";
import { buildMaze, tilesMatching } from "./build.ts";
import type { Finding } from "./problems.ts";
import { hasTeams, isMeantForTeams } from "./teams.ts";

/** Checks who starts in the maze: one player or two teams, and not too many ghosts. */
export function checkStarts(rows: readonly string[]): Finding[] {
  const signs = rows.join("");
  const findings: Finding[] = [];
  const players = tilesMatching(signs, /P/g);
  if (players.length === 0 && !hasTeams(rows)) {
    const hint = isMeantForTeams(rows)
      ? " Or, for Capture, have only 1 and 3 in the left half and 2 and 4 in the right."
      : "";
    const message = `There is no player. Put a P where the player starts.${hint}`;
    findings.push({ code: "no-player", severity: "error", message, tiles: [] });
  } else if (players.length > 1) {
    const message = `There are ${players.length} players. Keep one P, and remove the rest.`;
    findings.push({ code: "two-players", severity: "error", message, tiles: [...players.slice(1), players[0]] });
  }
  const ghosts = tilesMatching(signs, /[G1-9]/g);
  if (ghosts.length > MAX_GHOSTS) {
    const message = `There are ${ghosts.length} ghosts, and the limit is ${MAX_GHOSTS}. Remove some.`;
    findings.push({ code: "too-large", severity: "error", message, tiles: ghosts.slice(MAX_GHOSTS) });
  }
  return findings;
}

/** Whether a value is a grid as a program stores it: rows of valid signs and of one length, within the limits. */
export function areRows(value: unknown): value is string[] {
  if (!Array.isArray(value) || value.length === 0 || value.length > MAX_MAZE_SIDE) return false;
  const fits = (row: string): boolean => row.length === value[0].length && row.length <= MAX_MAZE_SIDE;
  return value.every((row) => typeof row === "string" && fits(row) && /^[#.oP\-G1-9 ]+$/.test(row));
}

/** The maze with exactly these rows, from a link or a replay. Unlike in a typed file, every space counts. */
export function mazeFromRows(rows: unknown, title = ""): Maze {
  if (!areRows(rows)) {
    const limit = `${MAX_MAZE_SIDE} × ${MAX_MAZE_SIDE}`;
    throw new InputError("no-grid", `The maze is damaged, or larger than the limit of ${limit} tiles.`);
  }
  const [fault] = checkStarts(rows);
  if (fault) throw new InputError(fault.code, fault.message);
  return buildMaze(rows, title);
}
