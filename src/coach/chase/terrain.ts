/** How the coach of the chases measures time and distance. */
import { tileOf } from "../../bots/visible/terrain.ts";
import type { Game, GameState } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import type { Scene, Stage } from "../../core/stage.ts";
import { NO_TILE, type Tile } from "../../core/tiles.ts";
import type { ChaseSnapshot } from "../../games/chase/chase.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { capitalize } from "../wording.ts";

/** The player crosses a tile in about this many ticks. The coach's spans are in steps, so they suit either pace. */
const TICKS_PER_STEP = { "real-time": 8, "turn-based": 1 };

export function ticksFor({ pace }: Pick<Game, "pace">, steps: number): number {
  return steps * TICKS_PER_STEP[pace];
}

export function sceneOf(game: Game, state: GameState): Scene {
  return (game.stage as Stage<GameState>).scene(state);
}

/** Where the rules have everyone. A scene may draw them a little behind that. */
export function snapshotOf(game: Game, state: GameState): ChaseSnapshot {
  return game.snapshot(state) as ChaseSnapshot;
}

export function mazeOf({ setup }: Timeline): Maze {
  return setup.maze as Maze;
}

/** The snapshots after each tick from one to another, both included. */
export function snapshotsBetween(timeline: Timeline, from: number, to: number): ChaseSnapshot[] {
  const { game } = timeline;
  const state = timeline.stateAt(from);
  const snapshots = [snapshotOf(game, state)];
  while (state.tick < Math.min(to, timeline.length)) {
    game.step(state, timeline.inputAfter(state.tick));
    snapshots.push(snapshotOf(game, state));
  }
  return snapshots;
}

export function nameGhost({ ghosts }: ChaseSnapshot, ghost: number): string {
  return capitalize(ghosts[ghost].name);
}

export interface Nearest {
  readonly tile: Tile;
  readonly steps: number;
  /** The first tile on the way there. */
  readonly via: Tile;
}

/** The nearest wanted tile by the maze's paths. The search stops at a limit, so a large maze costs it nothing more. */
export function findNearest(
  maze: Maze,
  from: Tile,
  isWanted: (tile: Tile) => boolean,
  mostSteps: number,
  mayEnter: (tile: Tile) => boolean = () => true,
): Nearest | null {
  const queue: Nearest[] = [{ tile: from, steps: 0, via: from }];
  const seen = new Set([from]);
  for (const place of queue) {
    if (isWanted(place.tile)) return place;
    if (place.steps === mostSteps) continue;
    for (let link = place.tile * 4; link < place.tile * 4 + 4; link++) {
      const tile = maze.neighbors[link];
      if (tile === NO_TILE || seen.has(tile) || !mayEnter(tile)) continue;
      seen.add(tile);
      queue.push({ tile, steps: place.steps + 1, via: place.steps === 0 ? tile : place.via });
    }
  }
  return null;
}

/** The ghost nearest to the player, of those that count. */
export function nearestGhost(
  maze: Maze,
  { player, ghosts }: ChaseSnapshot,
  counts: (ghost: ChaseSnapshot["ghosts"][number], index: number) => boolean,
  mostSteps: number,
): (Nearest & { readonly ghost: number }) | null {
  const tiles = ghosts.map((ghost, index) => (counts(ghost, index) ? tileOf(maze, ghost) : NO_TILE));
  const nearest = findNearest(maze, tileOf(maze, player), (tile) => tiles.includes(tile), mostSteps);
  return nearest && { ...nearest, ghost: tiles.indexOf(nearest.tile) };
}

export function isDangerous({ mode }: ChaseSnapshot["ghosts"][number]): boolean {
  return mode === "chase" || mode === "scatter" || mode === "leaving";
}
