/**
 * Searches for a detour: a safe line of moves that leaves the game as it was played, to eat certain dots. The review of
 * a game shows one as proof that the player could have saved a pellet, or need not have left dots behind.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. A `Way` is a line of moves together with
 * the tiles that it passes.
 */
import { tileAfter, tileOf } from "../../bots/visible/terrain.ts";
import type { GameState } from "../../core/game.ts";
import { PELLET } from "../../core/maze.ts";
import type { Tile } from "../../core/tiles.ts";
import type { Move } from "../../games/chase/moves.ts";
import { SurvivalSearch } from "../../replay/survival.ts";
import type { Timeline } from "../../replay/timeline.ts";
import { chaseMaze, chaseScene, chaseSnapshot, findNearest } from "./terrain.ts";
import { playWay, type Way } from "./way.ts";

// Work is counted as in `SurvivalSearch`: one unit is about one ghost moved for one tick.
const MAX_WORK_PER_DETOUR = 100_000;
/** The budget of one `DetourFinder`. A review makes one finder for each kind of mistake. */
const MAX_WORK_PER_FINDER = 3_000_000;
/** The cost of ranking the moves at one tile. */
const WORK_PER_RANKING = 200;
/** The cost of playing the game up to a detour, and along it. */
const WORK_PER_START = 3_000;
/** Dots that are farther away than this do not draw the line toward them. */
const SIGHT_STEPS = 20;

export interface DetourGoal {
  /** The line starts at the first choice from this tick on. */
  readonly from: number;
  /** The player must stay alive until this tick. */
  readonly until: number;
  /** Whether the line should head for a tile. `food` says what lies on each tile at that time. */
  isWanted(food: Uint8Array, tile: Tile): boolean;
  /** Whether a line has already failed, given the food that is left on a tick. */
  hasFailed?(food: Uint8Array, tick: number): boolean;
}

/** Finds lines that eat no pellet and lose no life. Once its budget of work is spent, it finds no more. */
export class DetourFinder {
  private readonly timeline: Timeline;
  private workLeft = MAX_WORK_PER_FINDER;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  get isSpent(): boolean {
    return this.workLeft <= 0;
  }

  find(goal: DetourGoal): Way | null {
    const { timeline } = this;
    const { game } = timeline;
    const maze = chaseMaze(timeline);
    const start = timeline.stateAt(goal.from);
    while (!game.awaitsAction(start) && start.tick < timeline.length) game.step(start, timeline.inputAfter(start.tick));
    const { lives, ghosts } = chaseSnapshot(game, start);
    this.workLeft -= WORK_PER_START;
    if (start.status !== "playing" || lives < chaseSnapshot(game, timeline.stateAt(goal.from)).lives) return null;

    function nearestFirst(state: GameState, moves: readonly unknown[]): unknown[] {
      search.allowance -= WORK_PER_RANKING;
      const { food } = chaseScene(game, state);
      if (goal.hasFailed?.(food, state.tick)) return [];
      const here = tileOf(maze, chaseSnapshot(game, state).player);
      const isWanted = (tile: Tile): boolean => goal.isWanted(food, tile);
      // `via` is the first tile on the way to the nearest wanted one.
      const via = findNearest(maze, here, isWanted, SIGHT_STEPS, (tile) => food[tile] !== PELLET)?.via;
      const leadsThere = (move: unknown): number => Number(tileAfter(maze, here, move as Move) === via);
      return moves.toSorted((a, b) => leadsThere(b) - leadsThere(a));
    }
    // A line fails on the event that the search `shuns`, and the `allowance` is the work that the search may still do.
    const search = new SurvivalSearch(game, goal.until, ghosts.length, { shuns: "pellet", choose: nearestFirst });
    search.allowance = MAX_WORK_PER_DETOUR;
    const outcome = search.tryMoves(start, nearestFirst(start, game.legalActions(start)));
    this.workLeft -= MAX_WORK_PER_DETOUR - search.allowance;
    // "doomed" means that no line is safe, and "gave-up" that the allowance ran out.
    if (outcome === "doomed" || outcome === "gave-up") return null;
    return playWay(timeline, outcome, goal.until);
  }
}

/** The tick from which to show the run-up to an event: `ticks` earlier, but within the same life and level. */
export function runUpStart({ marks }: Timeline, tick: number, ticks: number): number {
  const start = marks.findLast((mark) => mark.tick <= tick && ["life-lost", "level-cleared"].includes(mark.type));
  return Math.max(start?.tick ?? 0, tick - ticks);
}
