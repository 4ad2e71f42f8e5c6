import { DIRECTIONS, STEP_X, STEP_Y } from "../core/directions.ts";
import { DOOR, DOT, FIELD, type Maze, neighbor, PELLET, PEN, SEALED, WALL } from "../core/maze.ts";
import { columnOf, NO_TILE, type Size, type Tile, tileAt } from "../core/tiles.ts";
import { distancesFrom, UNREACHED } from "./paths.ts";

/** Derives a maze's tables from rows that are known to be sound: native, of one length, with one player. */
export function buildMaze(rows: readonly string[], title = ""): Maze {
  const size = { width: rows[0].length, height: rows.length };
  const cells = rows.join("");
  const neighbors = linkNeighbors(size, cells);
  const player = cells.indexOf("P");
  const zones = findZones(cells, neighbors, player);
  const food = new Uint8Array(cells.length);
  const ghosts: Tile[] = [];
  let dots = 0;
  let pellets = 0;
  for (let tile = 0; tile < cells.length; tile++) {
    const cell = cells[tile];
    if (cell === ".") {
      food[tile] = DOT;
      dots++;
    } else if (cell === "o") {
      food[tile] = PELLET;
      pellets++;
    } else if (cell === "G" || (cell >= "1" && cell <= "9")) {
      ghosts.push(tile);
    }
  }
  const rank = (tile: Tile): number => Number(cells[tile]) || 1;
  ghosts.sort((a, b) => rank(a) - rank(b) || columnOf(size, a) - columnOf(size, b) || b - a);
  const { width, height } = size;
  const exits = findExits(zones, neighbors);
  return { width, height, title, rows, player, ghosts, zones, food, dots, pellets, exits, neighbors };
}

function linkNeighbors(size: Size, cells: string): Int32Array {
  const { width, height } = size;
  const neighbors = new Int32Array(cells.length * 4).fill(NO_TILE);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = tileAt(size, x, y);
      if (cells[tile] === "#") continue;
      for (const direction of DIRECTIONS) {
        const next = tileAt(size, (x + STEP_X[direction] + width) % width, (y + STEP_Y[direction] + height) % height);
        if (cells[next] !== "#" && next !== tile) neighbors[tile * 4 + direction] = next;
      }
    }
  }
  return neighbors;
}

function findZones(cells: string, neighbors: Int32Array, player: Tile): Uint8Array {
  const onFoot = distancesFrom({ neighbors }, [player], (tile) => cells[tile] !== "-");
  const throughDoors = distancesFrom({ neighbors }, [player], () => true);
  return new Uint8Array(cells.length).map((_, tile) => {
    if (cells[tile] === "#") return WALL;
    if (cells[tile] === "-") return DOOR;
    if (onFoot[tile] !== UNREACHED) return FIELD;
    return throughDoors[tile] !== UNREACHED ? PEN : SEALED;
  });
}

function findExits(zones: Uint8Array, neighbors: Int32Array): Uint8Array {
  const links = { neighbors };
  return zones.map((from, tile) => {
    let exits = 0;
    for (const direction of DIRECTIONS) {
      const next = neighbor(links, tile, direction);
      if (next === NO_TILE) continue;
      const to = zones[next];
      const outward = (from === PEN && to === DOOR) || (from === DOOR && to === FIELD);
      if (to === from || outward) exits |= 1 << direction;
    }
    return exits;
  });
}
