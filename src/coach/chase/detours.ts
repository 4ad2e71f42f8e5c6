/** The search for a safe line that goes after certain dots. */
import { tileAfter, tileOf } from "../../bots/visible/terrain.ts";
import type { GameState } from "../../core/game.ts";
import { PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Move } from "../../games/chase/moves.ts";
import { SurvivalSearch } from "../../replay/survival.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { findNearest, mazeOf, sceneOf, snapshotOf } from "./terrain.ts";
import { followWay, type Way } from "./way.ts";

/** In the units of `SurvivalSearch`: for one detour, and for all those of one kind in a game. */
const WORK_PER_DETOUR = 100_000;
const WORK_PER_GAME = 3_000_000;
/** What it costs to rank the moves at one tile, and to play up to a detour and along it. */
const WORK_PER_RANKING = 200;
const WORK_PER_START = 3_000;
/** Dots that are farther away than this do not draw the line toward them. */
const SIGHT_STEPS = 20;

export interface Errand {
  /** The line starts at the first choice from this tick on. */
  readonly from: number;
  readonly until: number;
  isWanted(food: Uint8Array, tile: Tile): boolean;
  /** Whether a line that has come to this has already failed. */
  hasFailed?(food: Uint8Array, tick: number): boolean;
}

/** Finds lines that eat no pellet and lose no life. Once its budget of work is spent, it finds no more. */
export class DetourFinder {
  private readonly timeline: Timeline;
  private workLeft = WORK_PER_GAME;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  get isSpent(): boolean {
    return this.workLeft <= 0;
  }

  find(errand: Errand): Way | null {
    const { timeline } = this;
    const { game } = timeline;
    const maze = mazeOf(timeline);
    const start = timeline.stateAt(errand.from);
    while (!game.awaitsAction(start) && start.tick < timeline.length) game.step(start, timeline.inputAfter(start.tick));
    const { lives, ghosts } = snapshotOf(game, start);
    this.workLeft -= WORK_PER_START;
    if (start.status !== "playing" || lives < snapshotOf(game, timeline.stateAt(errand.from)).lives) return null;

    function nearestFirst(state: GameState, moves: readonly unknown[]): unknown[] {
      search.allowance -= WORK_PER_RANKING;
      const { food } = sceneOf(game, state);
      if (errand.hasFailed?.(food, state.tick)) return [];
      const here = tileOf(maze, snapshotOf(game, state).player);
      const isWanted = (tile: Tile): boolean => errand.isWanted(food, tile);
      const via = findNearest(maze, here, isWanted, SIGHT_STEPS, (tile) => food[tile] !== PELLET)?.via;
      const leadsThere = (move: unknown): number => Number(tileAfter(maze, here, move as Move) === via);
      return moves.toSorted((a, b) => leadsThere(b) - leadsThere(a));
    }
    const search = new SurvivalSearch(game, errand.until, ghosts.length, { shuns: "pellet", choose: nearestFirst });
    search.allowance = WORK_PER_DETOUR;
    const outcome = search.tryMoves(start, nearestFirst(start, game.legalActions(start)));
    this.workLeft -= WORK_PER_DETOUR - search.allowance;
    return typeof outcome === "string" ? null : followWay(timeline, outcome, errand.until);
  }
}

/** Where to watch a moment from: some way before a tick, but within the same life and level. */
export function runUpTo({ marks }: Timeline, tick: number, ticks: number): number {
  const start = marks.findLast((mark) => mark.tick <= tick && ["life-lost", "level-cleared"].includes(mark.type));
  return Math.max(start?.tick ?? 0, tick - ticks);
}
