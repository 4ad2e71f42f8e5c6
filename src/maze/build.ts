/**
 * Turns rows of text into a `Maze`, by working out its neighbors, food, exits and zones. The signs are # wall, . dot, o
 * pellet, - door, P player, and G or a digit for a ghost. A tile is an index into the joined rows. Its zone is WALL,
 * DOOR, PLAYER_FLOOR (floor that the player can reach), PEN (the ghosts' house, behind a door) or SEALED (floor that
 * nothing leads to). This file checks nothing, so a user's text goes through read.ts first.
 */
import { DOWN, LEFT, RIGHT, UP } from "../core/directions.ts";
import { DOOR, DOT, type Maze, PELLET, PEN, PLAYER_FLOOR, SEALED, WALL } from "../core/maze.ts";
import { NO_TILE, type Tile } from "../core/tiles.ts";
import { distancesFrom, UNREACHED } from "./paths.ts";

/**
 * Builds a maze from rows of one length that have a P, or else the starts 1 to 4 of two teams. `start` overrides the
 * player's tile.
 */
export function buildMaze(rows: readonly string[], title = "", start?: Tile): Maze {
  const width = rows[0].length;
  const signs = rows.join("");
  const neighbors = linkNeighbors(signs, width);
  const player = start ?? signs.indexOf(signs.includes("P") ? "P" : "1");
  const { zones, depths } = findZones(signs, neighbors, player);
  const exits = findExits(zones, depths, neighbors);
  const ghosts = ghostsIn(signs, width).filter((tile) => tile !== player || start !== undefined);
  return { width, height: rows.length, title, rows, player, ghosts, zones, ...layFood(signs), exits, neighbors };
}

/** The ghosts in their order: by digit (G counts as 1), then leftmost, then lowest. */
export function ghostsIn(signs: string, width: number): Tile[] {
  const rank = (tile: Tile): number => Number(signs[tile]) || 1;
  const ghosts = tilesMatching(signs, /[G1-9]/g);
  return ghosts.sort((a, b) => rank(a) - rank(b) || (a % width) - (b % width) || b - a);
}

export function tilesMatching(signs: string, pattern: RegExp): Tile[] {
  return Array.from(signs.matchAll(pattern), (match) => match.index);
}

/** Finds each tile's four neighbors, with NO_TILE for a wall. The edges wrap around, which makes tunnels. */
export function linkNeighbors(signs: string, width: number): Int32Array {
  const count = signs.length;
  const neighbors = new Int32Array(count * 4).fill(NO_TILE);
  const link = (from: Tile, forth: number, to: Tile, back: number): void => {
    if (to === from || signs[to] === "#") return;
    neighbors[from * 4 + forth] = to;
    neighbors[to * 4 + back] = from;
  };
  for (let tile = 0; tile < count; tile++) {
    if (signs[tile] === "#") continue;
    link(tile, RIGHT, (tile + 1) % width === 0 ? tile + 1 - width : tile + 1, LEFT);
    link(tile, DOWN, (tile + width) % count, UP);
  }
  return neighbors;
}

function layFood(signs: string): Pick<Maze, "food" | "dots" | "pellets"> {
  const food = new Uint8Array(signs.length);
  let dots = 0;
  let pellets = 0;
  for (let tile = 0; tile < signs.length; tile++) {
    if (signs[tile] === ".") {
      food[tile] = DOT;
      dots++;
    } else if (signs[tile] === "o") {
      food[tile] = PELLET;
      pellets++;
    }
  }
  return { food, dots, pellets };
}

/** Finds each tile's zone and depth. The depth is its steps from the player's floor: 1 in a door, and more in a pen. */
function findZones(signs: string, neighbors: Int32Array, player: Tile): { zones: Uint8Array; depths: Int32Array } {
  const stepsFromPlayer = distancesFrom({ neighbors }, [player], (tile) => signs[tile] !== "-");
  const doorsteps = tilesMatching(signs, /-/g)
    .flatMap((door) => [...neighbors.subarray(door * 4, door * 4 + 4)])
    .filter((tile) => tile !== NO_TILE && stepsFromPlayer[tile] !== UNREACHED);
  const depths = distancesFrom({ neighbors }, doorsteps, (tile) => stepsFromPlayer[tile] === UNREACHED);
  const zones = new Uint8Array(signs.length);
  for (let tile = 0; tile < signs.length; tile++) {
    if (stepsFromPlayer[tile] !== UNREACHED) zones[tile] = PLAYER_FLOOR;
    else if (signs[tile] === "#") zones[tile] = WALL;
    else if (signs[tile] === "-") zones[tile] = DOOR;
    else zones[tile] = depths[tile] === UNREACHED ? SEALED : PEN;
  }
  return { zones, depths };
}

/**
 * Finds each tile's exits, the directions in which it can be left, as one bit each. A step into another zone must lead
 * toward the player's floor, so even a pen behind a pen has a way out and none back.
 */
function findExits(zones: Uint8Array, depths: Int32Array, neighbors: Int32Array): Uint8Array {
  const exits = new Uint8Array(zones.length);
  for (let link = 0; link < neighbors.length; link++) {
    const tile = link >> 2;
    const next = neighbors[link];
    if (next !== NO_TILE && (zones[next] === zones[tile] || depths[next] < depths[tile]))
      exits[tile] |= 1 << (link & 3);
  }
  return exits;
}
