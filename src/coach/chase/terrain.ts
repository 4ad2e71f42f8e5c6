/**
 * Helpers with which the coach reads positions and measures time and distance, when it reviews a chase (a game of
 * eating dots among visible ghosts). A tick is one update of the game, and a step is the distance of one tile. A
 * timeline is the recorded game.
 */
import { tileOf } from "../../bots/visible/terrain.ts";
import type { Game, GameState } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import type { Scene, Stage } from "../../core/stage.ts";
import { NO_TILE, type Tile } from "../../core/tiles.ts";
import { capitalize } from "../../core/wording.ts";
import type { ChaseSnapshot } from "../../games/chase/chase.ts";
import type { Timeline } from "../../replay/timeline.ts";

/** The player crosses a tile in about this many ticks. The coach gives its times in steps, so they suit either pace. */
const TICKS_PER_STEP = { "real-time": 8, "turn-based": 1 };

export function stepsToTicks({ pace }: Pick<Game, "pace">, steps: number): number {
  return steps * TICKS_PER_STEP[pace];
}

/** What the board draws for a state, which includes the food on each tile. */
export function chaseScene(game: Game, state: GameState): Scene {
  return (game.stage as Stage<GameState>).scene(state);
}

/** The exact positions of the player and the ghosts. A scene may draw them a little behind these. */
export function chaseSnapshot(game: Game, state: GameState): ChaseSnapshot {
  return game.snapshot(state) as ChaseSnapshot;
}

export function chaseMaze({ setup }: Timeline): Maze {
  return setup.maze as Maze;
}

/** The snapshots after each tick from one to another, both included. */
export function snapshotsBetween(timeline: Timeline, from: number, to: number): ChaseSnapshot[] {
  const { game } = timeline;
  const state = timeline.stateAt(from);
  const snapshots = [chaseSnapshot(game, state)];
  while (state.tick < Math.min(to, timeline.length)) {
    game.step(state, timeline.inputAfter(state.tick));
    snapshots.push(chaseSnapshot(game, state));
  }
  return snapshots;
}

export function nameGhost({ ghosts }: ChaseSnapshot, ghost: number): string {
  return capitalize(ghosts[ghost].name);
}

export interface NearestTile {
  readonly tile: Tile;
  readonly steps: number;
  /** The first tile on the way there. */
  readonly via: Tile;
}

/** Finds the nearest wanted tile by breadth-first search. It stops at `maxSteps`, so a large maze costs no more. */
export function findNearest(
  maze: Maze,
  from: Tile,
  isWanted: (tile: Tile) => boolean,
  maxSteps: number,
  mayEnter: (tile: Tile) => boolean = () => true,
): NearestTile | null {
  const queue: NearestTile[] = [{ tile: from, steps: 0, via: from }];
  const seen = new Set([from]);
  for (const place of queue) {
    if (isWanted(place.tile)) return place;
    if (place.steps === maxSteps) continue;
    // `neighbors` has four entries for each tile, one for each direction.
    for (let link = place.tile * 4; link < place.tile * 4 + 4; link++) {
      const tile = maze.neighbors[link];
      if (tile === NO_TILE || seen.has(tile) || !mayEnter(tile)) continue;
      seen.add(tile);
      queue.push({ tile, steps: place.steps + 1, via: place.steps === 0 ? tile : place.via });
    }
  }
  return null;
}

/** The ghost nearest to the player, among those that `isWanted` accepts. */
export function nearestGhost(
  maze: Maze,
  { player, ghosts }: ChaseSnapshot,
  isWanted: (ghost: ChaseSnapshot["ghosts"][number], index: number) => boolean,
  maxSteps: number,
): (NearestTile & { readonly ghost: number }) | null {
  const tiles = ghosts.map((ghost, index) => (isWanted(ghost, index) ? tileOf(maze, ghost) : NO_TILE));
  const nearest = findNearest(maze, tileOf(maze, player), (tile) => tiles.includes(tile), maxSteps);
  return nearest && { ...nearest, ghost: tiles.indexOf(nearest.tile) };
}

/** A ghost can catch the player while it chases, scatters to its corner, or is leaving the ghosts' house. */
export function isDangerous({ mode }: ChaseSnapshot["ghosts"][number]): boolean {
  return mode === "chase" || mode === "scatter" || mode === "leaving";
}
