/**
 * Releases the ghosts of the game Arcade from the pen, their house, one at a time. The ghost at index `nextOut` leaves
 * when `penDots`, the count of eaten dots, reaches `penQuota`. It also leaves when `patienceLeft` runs out, a countdown
 * in ticks that every dot restarts.
 *
 * At first each ghost has a count of its own, with its quota in `rules.penDots`. After a lost life they share one count
 * (`sharedCount`). A ghost's `role` says which of the four personalities it has, and so which quota.
 */
import { resetPace } from "./pace.ts";
import type { ArcadeState } from "./state.ts";

/** The dots that each of the four ghosts waits for after a lost life, when the count is not reset at a release. */
const SHARED_DOTS = [0, 7, 17, 32];
/** This quota is more dots than any maze holds. */
const NEVER = 2 ** 20;

export function resetPen(state: ArcadeState, afterLostLife: boolean): void {
  state.sharedCount = afterLostLife;
  state.penDots = 0;
  state.patienceLeft = state.rules.patienceTicks;
  state.nextOut = 0;
  queueNextGhost(state);
}

export function someoneWaits(state: ArcadeState): boolean {
  return state.nextOut < state.ghosts.length;
}

export function countDot(state: ArcadeState): void {
  state.penDots++;
  state.patienceLeft = state.rules.patienceTicks;
}

export function releaseIsDue(state: ArcadeState): boolean {
  return state.patienceLeft === 0 || state.penDots >= state.penQuota;
}

export function releaseGhosts(state: ArcadeState): void {
  if (state.patienceLeft === 0) {
    state.patienceLeft = state.rules.patienceTicks;
    if (someoneWaits(state)) releaseNext(state);
  }
  while (state.penDots >= state.penQuota) releaseNext(state);
}

function releaseNext(state: ArcadeState): void {
  state.ghosts[state.nextOut].phase = "leaving";
  if (!state.sharedCount) state.penDots = 0;
  queueNextGhost(state);
  // A release may change the ghosts' speeds.
  resetPace(state);
}

/** Finds the next ghost that waits, and sets its quota. */
function queueNextGhost(state: ArcadeState): void {
  const { ghosts } = state;
  while (someoneWaits(state) && ghosts[state.nextOut].phase !== "waiting") state.nextOut++;
  const quotas = state.sharedCount ? SHARED_DOTS : state.rules.penDots;
  state.penQuota = someoneWaits(state) ? quotas[ghosts[state.nextOut].role] : NEVER;
}
