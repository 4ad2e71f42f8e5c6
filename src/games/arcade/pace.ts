/**
 * Works out how fast each ghost of the game Arcade moves, in percent of full speed. A ghost keeps its speed from tick
 * to tick, so whatever may change a speed must call `resetPace`.
 */

import { UNITS_PER_TILE } from "./mover.ts";
import { BLINKY } from "./personalities.ts";
import type { ArcadeState, Ghost } from "./state.ts";

/** An eaten ghost hurries home as a pair of eyes. */
const EYES_SPEED = 160;
/** The pen is the ghosts' house, which they leave slowly. */
const PEN_SPEED = 40;
/** The ghost Blinky sprints when few dots are left, in two stages called gears. Each adds this much speed. */
const SPRINT_SPEED_PER_GEAR = 5;

/**
 * A ghost coasts (only adds its speed, with no checks for a tile's center or edge) until its offset in its tile passes
 * `coastsTo`. This value is below any offset, so it forces the checks on the next tick.
 */
export const NO_COASTING = -UNITS_PER_TILE;

/**
 * How much a ghost has sped up. Only Blinky does: his gear is 0 as usual, 1 with few dots left, 2 with half as many.
 */
export function sprintGear({ dotsLeft, rules, sprintSuspended }: ArcadeState, ghost: Ghost): number {
  // The sprint is suspended for a while after a lost life.
  if (dotsLeft > rules.sprintDots || sprintSuspended || ghost.role !== BLINKY) return 0;
  return dotsLeft * 2 > rules.sprintDots ? 1 : 2;
}

export function speedOf(state: ArcadeState, ghost: Ghost): number {
  // A ghost is "waiting" in the pen, "leaving" it, "roaming" the maze, or going home as "eyes".
  if (ghost.phase !== "roaming") {
    if (ghost.phase === "eyes") return EYES_SPEED;
    return ghost.phase === "leaving" ? PEN_SPEED : 0;
  }
  const { speeds } = state.rules;
  if (state.layout.slow[ghost.tile] === 1) return speeds.inTunnel;
  return ghost.frightened ? speeds.frightened : speeds.ghost + SPRINT_SPEED_PER_GEAR * sprintGear(state, ghost);
}

/** Call this after anything that may have changed a ghost's speed or its direction. */
export function resetPace(state: ArcadeState): void {
  const { ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    ghost.speed = speedOf(state, ghost);
    // A waiting ghost stands still at the offset 0, so it needs no checks.
    ghost.coastsTo = ghost.phase === "waiting" ? 0 : NO_COASTING;
  }
}
