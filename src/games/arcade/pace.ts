/** How fast each ghost moves. A ghost keeps its speed from tick to tick, so whatever changes one must reset it. */
import { BLINKY } from "./cast.ts";
import { UNIT } from "./mover.ts";
import type { ArcadeState, Ghost } from "./state.ts";

const EYES_SPEED = 160;
const PEN_SPEED = 40;
const SPRINT_SPEED_PER_GEAR = 5;

/** This is below any value of `along`, so a ghost that has it as `coastsTo` takes the full move on its next tick. */
export const NO_COASTING = -UNIT;

/** Blinky's gear: 0 as usual, 1 with few dots left, 2 with half as many. */
export function sprintGear({ dotsLeft, rules, sprintSuspended }: ArcadeState, ghost: Ghost): number {
  if (dotsLeft > rules.sprintDots || sprintSuspended || ghost.role !== BLINKY) return 0;
  return dotsLeft * 2 > rules.sprintDots ? 1 : 2;
}

export function speedOf(state: ArcadeState, ghost: Ghost): number {
  if (ghost.phase !== "roaming") {
    if (ghost.phase === "eyes") return EYES_SPEED;
    return ghost.phase === "leaving" ? PEN_SPEED : 0;
  }
  const { speeds } = state.rules;
  if (state.layout.slow[ghost.tile] === 1) return speeds.inTunnel;
  return ghost.frightened ? speeds.frightened : speeds.ghost + SPRINT_SPEED_PER_GEAR * sprintGear(state, ghost);
}

/** Call this after anything that may have changed a ghost's speed or its way. */
export function resetPace(state: ArcadeState): void {
  const { ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    ghost.speed = speedOf(state, ghost);
    ghost.coastsTo = ghost.phase === "waiting" ? 0 : NO_COASTING;
  }
}
