/**
 * Turns rows of text into a `Maze`, by working out its neighbors, food, exits and zones, such as the ghosts' pen. It
 * checks nothing, so a user's text goes through read.ts first.
 */
import { DOWN, LEFT, RIGHT, UP } from "../core/directions.ts";
import { DOOR, DOT, FIELD, type Maze, PELLET, PEN, SEALED, WALL } from "../core/maze.ts";
import { NO_TILE, type Tile } from "../core/tiles.ts";
import { distancesFrom, UNREACHED } from "./paths.ts";

/** Derives a maze's tables from rows that are known to be sound: native, of one length, with a P or two teams. */
export function buildMaze(rows: readonly string[], title = "", start?: Tile): Maze {
  const width = rows[0].length;
  const cells = rows.join("");
  const neighbors = linkNeighbors(cells, width);
  const player = start ?? cells.indexOf(cells.includes("P") ? "P" : "1");
  const { zones, depths } = findZones(cells, neighbors, player);
  const exits = findExits(zones, depths, neighbors);
  const ghosts = ghostsIn(cells, width).filter((tile) => tile !== player || start !== undefined);
  return { width, height: rows.length, title, rows, player, ghosts, zones, ...layFood(cells), exits, neighbors };
}

/** The ghosts in their order: by digit (G counts as 1), then leftmost, then lowest. */
export function ghostsIn(cells: string, width: number): Tile[] {
  const rank = (tile: Tile): number => Number(cells[tile]) || 1;
  return tilesMatching(cells, /[G1-9]/g).sort((a, b) => rank(a) - rank(b) || (a % width) - (b % width) || b - a);
}

export function tilesMatching(cells: string, signs: RegExp): Tile[] {
  return Array.from(cells.matchAll(signs), (match) => match.index);
}

export function linkNeighbors(cells: string, width: number): Int32Array {
  const count = cells.length;
  const neighbors = new Int32Array(count * 4).fill(NO_TILE);
  const link = (from: Tile, forth: number, to: Tile, back: number): void => {
    if (to === from || cells[to] === "#") return;
    neighbors[from * 4 + forth] = to;
    neighbors[to * 4 + back] = from;
  };
  for (let tile = 0; tile < count; tile++) {
    if (cells[tile] === "#") continue;
    link(tile, RIGHT, (tile + 1) % width === 0 ? tile + 1 - width : tile + 1, LEFT);
    link(tile, DOWN, (tile + width) % count, UP);
  }
  return neighbors;
}

function layFood(cells: string): Pick<Maze, "food" | "dots" | "pellets"> {
  const food = new Uint8Array(cells.length);
  let dots = 0;
  let pellets = 0;
  for (let tile = 0; tile < cells.length; tile++) {
    if (cells[tile] === ".") {
      food[tile] = DOT;
      dots++;
    } else if (cells[tile] === "o") {
      food[tile] = PELLET;
      pellets++;
    }
  }
  return { food, dots, pellets };
}

/** A tile's depth is its steps from the field: 0 on it, 1 in a door, more in a pen. */
function findZones(cells: string, neighbors: Int32Array, player: Tile): { zones: Uint8Array; depths: Int32Array } {
  const onFoot = distancesFrom({ neighbors }, [player], (tile) => cells[tile] !== "-");
  const doorsteps = tilesMatching(cells, /-/g)
    .flatMap((door) => [...neighbors.subarray(door * 4, door * 4 + 4)])
    .filter((tile) => tile !== NO_TILE && onFoot[tile] !== UNREACHED);
  const depths = distancesFrom({ neighbors }, doorsteps, (tile) => onFoot[tile] === UNREACHED);
  const zones = new Uint8Array(cells.length);
  for (let tile = 0; tile < cells.length; tile++) {
    if (onFoot[tile] !== UNREACHED) zones[tile] = FIELD;
    else if (cells[tile] === "#") zones[tile] = WALL;
    else if (cells[tile] === "-") zones[tile] = DOOR;
    else zones[tile] = depths[tile] === UNREACHED ? SEALED : PEN;
  }
  return { zones, depths };
}

/** A step into another zone must lead toward the field, so even a pen behind a pen has a way out and none back. */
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
