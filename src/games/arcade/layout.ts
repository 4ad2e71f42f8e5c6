/**
 * Finds the special places of the game Arcade in any maze: where the ghosts start, slow down or may not turn upward,
 * and where the fruit appears. The 1980 arcade machine had these built in for its one maze. A pen is the ghosts' house,
 * a doorstep is the tile outside its door, and a ghost's home is the tile that the maze marks for it. `maze.zones` has
 * each tile's kind, such as PLAYER_FLOOR, which is floor that the player can reach.
 */
import { type Direction, directionsIn, hasExit, LEFT, UP } from "../../core/directions.ts";
import { DOOR, type Maze, neighbor, oncePerMaze, PEN, PLAYER_FLOOR } from "../../core/maze.ts";
import { columnOf, rowOf, type Tile, tileAt } from "../../core/tiles.ts";
import { distancesFrom, regionsAround } from "../../maze/paths.ts";
import { doorstepFrom, isPenned, patchesOf, tilesAround } from "../chase/pens.ts";

export interface ArcadeLayout {
  /** Where each ghost begins a life. */
  readonly starts: readonly Tile[];
  /** The steps from every tile to a ghost's home tile. They are worked out on first use, as there may be 64 ghosts. */
  stepsHome(ghost: number): Int32Array;
  /** By tile: 1 where ghosts slow down, which is in tunnels. */
  readonly slow: Uint8Array;
  /** By tile: 1 where a ghost that is not frightened may not turn upward. */
  readonly noTurnUp: Uint8Array;
  readonly fruit: Tile;
}

/** A pen's tiles, with its leftmost and rightmost columns and its lowest row. */
interface Pen {
  readonly tiles: readonly Tile[];
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
}

export const layoutOf: (maze: Maze) => ArcadeLayout = oncePerMaze((maze) => {
  const pens = patchesOf(maze, PEN).map((tiles) => measurePen(maze, tiles));
  const stepsHome: Int32Array[] = [];
  const mayEnter = (): boolean => true;
  return {
    starts: maze.ghosts.map((home, index) => (index === 0 ? firstGhostStart(maze, home) : home)),
    stepsHome: (ghost) => {
      stepsHome[ghost] ??= distancesFrom(maze, [maze.ghosts[ghost]], mayEnter);
      return stepsHome[ghost];
    },
    slow: findSlowStretches(maze),
    noTurnUp: findNoTurnZones(maze, pens),
    fruit: findFruitTile(maze, pens[0]),
  };
});

function measurePen(maze: Maze, tiles: readonly Tile[]): Pen {
  const pen = { tiles, left: maze.width, right: 0, bottom: 0 };
  for (const tile of tiles) {
    pen.left = Math.min(pen.left, columnOf(maze, tile));
    pen.right = Math.max(pen.right, columnOf(maze, tile));
    pen.bottom = Math.max(pen.bottom, rowOf(maze, tile));
  }
  return pen;
}

/** The first ghost starts outside the door, unless that is where the player stands. */
function firstGhostStart(maze: Maze, home: Tile): Tile {
  const doorstep = isPenned(maze, home) ? doorstepFrom(maze, home) : home;
  return doorstep === maze.player ? home : doorstep;
}

/** The slow stretches run from each mouth of a tunnel up to, but not including, the first junction. */
function findSlowStretches(maze: Maze): Uint8Array {
  const mouths: Tile[] = [];
  const noteMouths = (tile: Tile, outward: Direction): void => {
    if (hasExit(maze.exits[tile], outward)) mouths.push(tile, neighbor(maze, tile, outward));
  };
  for (let row = 0; row < maze.height; row++) noteMouths(tileAt(maze, 0, row), LEFT);
  for (let column = 0; column < maze.width; column++) noteMouths(tileAt(maze, column, 0), UP);

  const inCorridor = (tile: Tile): boolean => !isPenned(maze, tile) && directionsIn(maze.exits[tile]).length <= 2;
  const slow = new Uint8Array(maze.zones.length);
  for (const stretch of regionsAround(maze, mouths, inCorridor)) for (const tile of stretch) slow[tile] = 1;
  return slow;
}

/** The no-turn zones are a pen's columns, on the row above each of its doors and on the player's start row. */
function findNoTurnZones(maze: Maze, pens: readonly Pen[]): Uint8Array {
  const zones = new Uint8Array(maze.zones.length);
  for (const { tiles, left, right } of pens) {
    const doors = tiles.flatMap((tile) => tilesAround(maze, tile)).filter((tile) => maze.zones[tile] === DOOR);
    const above = doors.map((door) => neighbor(maze, door, UP)).filter((tile) => maze.zones[tile] === PLAYER_FLOOR);
    for (const tile of [maze.player, ...above]) {
      const row = rowOf(maze, tile);
      zones.fill(1, tileAt(maze, left, row), tileAt(maze, right, row) + 1);
    }
  }
  return zones;
}

/** Fruit appears on the first floor straight below the middle of the pen or, failing that, the player's start. */
function findFruitTile(maze: Maze, pen: Pen | undefined): Tile {
  if (!pen) return maze.player;
  for (let row = pen.bottom + 1; row < maze.height; row++) {
    const tile = tileAt(maze, (pen.left + pen.right) >> 1, row);
    if (maze.zones[tile] === PLAYER_FLOOR) return tile;
  }
  return maze.player;
}
