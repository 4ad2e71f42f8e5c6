/**
 * Checks a maze for whatever would make a game on it impossible to win or to lose, such as a dot that the player cannot
 * reach. A PEN is the ghosts' house, behind a door, and SEALED floor is walled in on all sides. A tunnel leads off one
 * edge and in at the opposite one. Every check is linear in tiles.
 *
 * In a maze's text, # is a wall, - a door and P the player's start. `zones` says what each tile is, such as PEN.
 */

import type { MazeNeed } from "../core/abilities.ts";
import { DIRECTIONS } from "../core/directions.ts";
import { DOOR, type Maze, NO_FOOD, neighbor, PEN, SEALED } from "../core/maze.ts";
import { NO_TILE, type Tile } from "../core/tiles.ts";
import { buildMaze, linkNeighbors } from "./build.ts";
import { checkTeams } from "./check-teams.ts";
import { regionsAround, regionsOf } from "./paths.ts";
import { checkStarts } from "./playable.ts";
import type { Finding } from "./problems.ts";
import { hasTeams } from "./teams.ts";

export interface MazeInspection {
  /** Null if the grid cannot be played at all. */
  readonly maze: Maze | null;
  /** The findings come in reading order. */
  readonly findings: readonly Finding[];
}

const MAX_ROOMS_REPORTED = 1000;

/**
 * Checks rows of text, which must all have one length. The starts of two teams are checked if the grid has them, or if
 * `needs`, which lists what a game asks of a maze, includes them.
 */
export function checkRows(rows: readonly string[], title = "", needs: readonly MazeNeed[] = []): MazeInspection {
  const characters = rows.join("");
  // These faults leave no game to play: no player, several players or too many ghosts.
  const startFaults = checkStarts(rows);
  const isForTeams = hasTeams(rows);
  const hasStart = isForTeams || characters.includes("P");
  const maze = buildMaze(rows, title, hasStart ? undefined : assumedPlayerTile(characters, rows[0].length));
  const findings = [
    ...startFaults,
    ...checkTunnels(maze),
    ...checkFood(maze),
    ...checkPens(maze),
    ...checkMargins(maze),
    ...(isForTeams || (needs.includes("teams") && startFaults.length === 0) ? checkTeams(maze) : []),
  ];
  findings.sort((a, b) => (a.tiles[0] ?? NO_TILE) - (b.tiles[0] ?? NO_TILE));
  return { maze: startFaults.length === 0 ? maze : null, findings };
}

/** With no player, the other checks go on as if there were one in the largest open area. */
function assumedPlayerTile(characters: string, width: number): Tile {
  const areas = regionsOf({ neighbors: linkNeighbors(characters, width) }, (tile) => !"#-".includes(characters[tile]));
  if (areas.length === 0) return 0;
  const largestArea = areas.reduce((largest, area) => (area.length > largest.length ? area : largest));
  return largestArea[0];
}

function error(code: string, tiles: readonly Tile[], message: string): Finding {
  return { code, severity: "error", message, tiles };
}

function checkTunnels({ width, height, rows }: Maze): Finding[] {
  const findings: Finding[] = [];
  const isWall = (tile: Tile): boolean => rows[Math.floor(tile / width)][tile % width] === "#";
  const checkEnds = (near: Tile, nearSide: string, far: Tile, farSide: string): void => {
    if (isWall(near) === isWall(far)) return;
    const mouth = isWall(far) ? near : far;
    const side = isWall(far) ? farSide : nearSide;
    const message = `This tunnel has no other end. Open the tile opposite, on the ${side} edge, or wall this one up.`;
    findings.push(error("one-sided-tunnel", [mouth], message));
  };
  for (let y = 0; y < height; y++) checkEnds(y * width, "left", (y + 1) * width - 1, "right");
  for (let x = 0; x < width; x++) checkEnds(x, "top", (height - 1) * width + x, "bottom");
  return findings;
}

function checkFood(maze: Maze): Finding[] {
  const { zones, food } = maze;
  if (maze.dots + maze.pellets === 0) {
    return [error("no-dots", [], "There is nothing to eat, so nothing to win. Add a dot.")];
  }
  const isShut = (tile: Tile): boolean => zones[tile] === PEN || zones[tile] === SEALED;
  const unreachable = [...tilesIn(maze, PEN), ...tilesIn(maze, SEALED)].filter((tile) => food[tile] !== NO_FOOD);
  // One finding covers the dots that one opening would bring within reach, and the last covers all that are left.
  const findings: Finding[] = [];
  const isReported = new Uint8Array(food.length);
  for (const room of regionsAround(maze, unreachable, isShut)) {
    const isLast = findings.length === MAX_ROOMS_REPORTED - 1;
    const dots = (isLast ? unreachable : room)
      .filter((tile) => food[tile] !== NO_FOOD && !isReported[tile])
      .sort((a, b) => a - b);
    for (const dot of dots) isReported[dot] = 1;
    const these = dots.length === 1 ? "this dot" : `these ${dots.length} dots`;
    const them = dots.length === 1 ? "it" : "them";
    const remedy = zones[room[0]] === PEN ? "Only ghosts pass doors, so" : "Open a way in, or";
    findings.push(error("unreachable-dot", dots, `The player cannot reach ${these}. ${remedy} remove ${them}.`));
    if (isLast) break;
  }
  return findings;
}

function tilesIn({ zones }: Maze, zone: number): Tile[] {
  const tiles: Tile[] = [];
  for (let tile = zones.indexOf(zone); tile >= 0; tile = zones.indexOf(zone, tile + 1)) tiles.push(tile);
  return tiles;
}

function checkPens(maze: Maze): Finding[] {
  const { zones } = maze;
  const walledIn = maze.ghosts.filter((tile) => zones[tile] === SEALED);
  const findings = walledIn.map((tile) =>
    error("sealed-pen", [tile], "This ghost is walled in. Give its pen a door (-) that opens on the maze."),
  );
  const touchesPen = (door: Tile): boolean =>
    DIRECTIONS.some((way) => neighbor(maze, door, way) !== NO_TILE && zones[neighbor(maze, door, way)] === PEN);
  for (const doorway of regionsAround(maze, tilesIn(maze, DOOR), (tile) => zones[tile] === DOOR)) {
    if (doorway.some(touchesPen)) continue;
    const message = "This door leads to no pen, so it acts as a wall. Close the room behind it, or remove the door.";
    findings.push({ code: "idle-door", severity: "warning", message, tiles: doorway });
  }
  return findings;
}

/** In a file, a line of dashes above or below the grid is taken for decoration. */
function checkMargins({ width, rows }: Maze): Finding[] {
  const message = "This row is all doors, so a maze file would lose it. Put a wall in it.";
  return [...new Set([0, rows.length - 1])].flatMap((y) =>
    /^-+$/.test(rows[y]) ? error("bare-line", [y * width], message) : [],
  );
}
