/**
 * Presents the state of the game Arcade to the rest of the program: as a snapshot (plain JSON for bots and for logs of
 * a game) and as a stage (what the app draws, and where each ghost aims).
 *
 * An actor is a figure's position and heading. A ghost's `role` is the index of its personality, the rule by which it
 * hunts. Fright is the time after a pellet in which the ghosts can be caught.
 */
import { type Direction, HEADINGS, STEP_X, STEP_Y, UP } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import type { Actor, GhostActor, GhostMode, SceneGhost, Stage } from "../../core/stage.ts";
import { columnOf, type Point, pointOf, rowOf } from "../../core/tiles.ts";
import { type ChaseSnapshot, queuedHeading } from "../chase/chase.ts";
import { blankAim } from "../chase/decisions.ts";
import { isScattering, planRoute } from "./choices.ts";
import { gauges } from "./gauges.ts";
import { tileAhead } from "./ghosts.ts";
import { type ArcadeMover, UNITS_PER_TILE } from "./mover.ts";
import { PERSONALITIES } from "./personalities.ts";
import type { ArcadeState, Ghost } from "./state.ts";

/** As a fright ends, a ghost flashes white and blue, each for this long. */
const FLASH_COLOR_TICKS = 14;

export interface ArcadeSnapshot extends ChaseSnapshot {
  readonly level: number;
  readonly fruit: Point | null;
}

export function snapshot(state: ArcadeState): ArcadeSnapshot {
  const { tick, status, score, lives, dotsLeft, level } = state;
  const ghosts = state.ghosts.map((ghost) => ghostActor(state, ghost));
  return { tick, status, score, lives, dotsLeft, level, player: playerActor(state), ghosts, fruit: fruitPoint(state) };
}

export const stage: Stage<ArcadeState> = {
  scene(state) {
    const { maze, food, dotsLeft, lives, level } = state;
    const ghosts = state.ghosts.map((ghost) => sceneGhost(state, ghost));
    const place = fruitPoint(state);
    const fruit = place && { ...place, kind: state.rules.fruitKind };
    return {
      maze,
      food,
      dotsLeft,
      lives,
      level,
      player: playerActor(state),
      // A turn that was pressed, and is waiting for an opening.
      queued: queuedHeading(state),
      ghosts,
      fruit,
    };
  },

  // The target that each ghost would steer toward if it chose now, with the reason in words.
  aims: (state) =>
    state.ghosts.map((ghost) => {
      if (ghost.phase === "waiting") return blankAim("waits in the pen");
      const aim = blankAim();
      planRoute(state, ghost, tileAhead(state.maze, ghost), aim);
      return aim;
    }),

  // The clocks and counters that the ghosts obey, for the app to show.
  gauges,
};

/**
 * Sets a point to where the player or a ghost is, in tiles. `cut` is the player's sideways offset while it cuts a
 * corner, toward `cutSide`. `along` is how far the mover is past its tile's center. Both are in units, of which a tile
 * has `UNITS_PER_TILE`.
 */
export function locate(point: Point, maze: Maze, mover: ArcadeMover, cut = 0, cutSide: Direction = UP): void {
  const { tile, heading, along } = mover;
  point.x = (columnOf(maze, tile) * UNITS_PER_TILE + along * STEP_X[heading] + cut * STEP_X[cutSide]) / UNITS_PER_TILE;
  point.y = (rowOf(maze, tile) * UNITS_PER_TILE + along * STEP_Y[heading] + cut * STEP_Y[cutSide]) / UNITS_PER_TILE;
}

function actor(maze: Maze, mover: ArcadeMover, cut?: number, cutSide?: Direction): Actor {
  const found = { x: 0, y: 0, heading: HEADINGS[mover.heading] };
  locate(found, maze, mover, cut, cutSide);
  return found;
}

function playerActor({ maze, player }: ArcadeState): Actor {
  return actor(maze, player, player.cut, player.cutSide);
}

function ghostActor(state: ArcadeState, ghost: Ghost): GhostActor {
  const { x, y, heading } = actor(state.maze, ghost);
  return { name: PERSONALITIES[ghost.role].name, x, y, heading, mode: modeOf(state, ghost) };
}

export function modeOf(state: ArcadeState, ghost: Ghost): GhostMode {
  if (ghost.phase === "waiting") return "pen";
  if (ghost.phase === "leaving") return "leaving";
  if (ghost.phase === "eyes") return "eaten";
  if (ghost.frightened) return "frightened";
  return isScattering(state, ghost) ? "scatter" : "chase";
}

/** A pellet also turns the ghosts blue that are in the pen, their house. A `costume` picks a ghost's color. */
function sceneGhost(state: ArcadeState, ghost: Ghost): SceneGhost {
  const { name, x, y, heading, mode } = ghostActor(state, ghost);
  const { frightened, role } = ghost;
  const flashing = frightened && isFlashWhite(state);
  return { name, x, y, heading, mode: frightened ? "frightened" : mode, costume: role, flashing };
}

function isFlashWhite({ frightLeft, rules }: ArcadeState): boolean {
  const sinceWarning = Math.min(rules.frightTicks, rules.flashes * 2 * FLASH_COLOR_TICKS) - frightLeft;
  return sinceWarning >= 0 && Math.floor(sinceWarning / FLASH_COLOR_TICKS) % 2 === 0;
}

export function fruitPoint({ maze, layout, fruitLeft }: ArcadeState): Point | null {
  return fruitLeft > 0 ? pointOf(maze, layout.fruit) : null;
}
