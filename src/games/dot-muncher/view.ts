/**
 * Presents Dot Muncher's state to the rest of the program: as a snapshot (plain JSON for bots and traces) and as a
 * stage (what the app draws, and where each ghost aims). A walker is the player or a ghost, and moves by hops of one
 * whole tile. Fright is the time after a pellet in which ghosts can be eaten, and `frightSteps` counts the ghosts' hops
 * that are left of it.
 */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Actor, GhostActor, Stage } from "../../core/stage.ts";
import { type Point, pointOf } from "../../core/tiles.ts";
import { type ChaseSnapshot, queuedHeading } from "../chase/chase.ts";
import { blankAim } from "../chase/decisions.ts";
import { countdownGauge } from "../chase/gauges.ts";
import { isLeavingPen, PERSONALITIES, planRoute } from "./ghosts.ts";
import { type DotMuncherState, FRIGHT_STEPS, FRIGHTENED_STEP_TICKS, type Walker } from "./state.ts";

/** The ghosts flash during this many of their last frightened steps. */
const FLASHING_STEPS = 12;
const FRIGHT_TICKS = FRIGHT_STEPS * FRIGHTENED_STEP_TICKS;

export function snapshot(state: DotMuncherState): ChaseSnapshot {
  const { tick, status, score, lives, dotsLeft } = state;
  const ghosts = state.ghosts.map((_, index) => ghostActor(state, index));
  return { tick, status, score, lives, dotsLeft, player: actor(state, state.player), ghosts };
}

export const stage: Stage<DotMuncherState> = {
  scene(state) {
    const { maze, food, dotsLeft, lives, frightSteps } = state;
    const flashing = frightSteps > 0 && frightSteps <= FLASHING_STEPS && frightSteps % 2 === 0;
    const player = { ...actor(state, state.player), ...glide(state, state.player) };
    const ghosts = state.ghosts.map((ghost, index) => ({
      ...ghostActor(state, index),
      ...glide(state, ghost),
      // The costume picks the ghost's color.
      costume: index % PERSONALITIES.length,
      flashing,
    }));
    return { maze, food, dotsLeft, lives, level: null, player, queued: queuedHeading(state), ghosts, fruit: null };
  },

  aims: (state) =>
    state.ghosts.map((_, index) => {
      const aim = blankAim();
      planRoute(state, index, aim);
      return aim;
    }),

  gauges: ({ frightSteps, pelletTick, tick }) =>
    frightSteps > 0 ? [countdownGauge("Fright ends in", pelletTick + FRIGHT_TICKS - tick, FRIGHT_TICKS)] : [],
};

function actor(state: DotMuncherState, walker: Walker): Actor {
  const { x, y } = pointOf(state.maze, walker.tile);
  return { x, y, heading: HEADINGS[walker.heading] };
}

function ghostActor(state: DotMuncherState, index: number): GhostActor {
  // The pen is the ghosts' house.
  const modeWithoutFright = isLeavingPen(state, index) ? "leaving" : "chase";
  const mode = state.frightSteps > 0 ? "frightened" : modeWithoutFright;
  const { x, y, heading } = actor(state, state.ghosts[index]);
  return { name: PERSONALITIES[index % PERSONALITIES.length].name, x, y, heading, mode };
}

/**
 * A hop is drawn as a glide that arrives just as the next one is due, which is when a queued turn (a key that was
 * pressed early) is read. The latest hop was on the tick `hoppedOn`, and lasts `hopTicks`.
 */
function glide(state: DotMuncherState, walker: Walker): Point {
  const { x, y } = pointOf(state.maze, walker.tile);
  const ticksLeft = walker.hoppedOn + walker.hopTicks - state.tick;
  const behind = ticksLeft > 0 && state.status === "playing" ? ticksLeft / walker.hopTicks : 0;
  return { x: x - behind * STEP_X[walker.heading], y: y - behind * STEP_Y[walker.heading] };
}
