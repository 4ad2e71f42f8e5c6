/** Who leaves the pen, and when. */
import { resetPace } from "./pace.ts";
import type { ArcadeState } from "./state.ts";

/** The dots that each role waits for after a lost life, when the ghosts share one count. */
const SHARED_DOTS = [0, 7, 17, 32];
/** More dots than any maze holds. */
const NEVER = 2 ** 20;

export function resetPen(state: ArcadeState, afterLoss: boolean): void {
  state.sharedCount = afterLoss;
  state.penDots = 0;
  state.patienceLeft = state.rules.patienceTicks;
  state.nextOut = 0;
  callNext(state);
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
  callNext(state);
  resetPace(state);
}

function callNext(state: ArcadeState): void {
  const { ghosts } = state;
  while (someoneWaits(state) && ghosts[state.nextOut].phase !== "waiting") state.nextOut++;
  const quotas = state.sharedCount ? SHARED_DOTS : state.rules.penDots;
  state.penQuota = someoneWaits(state) ? quotas[ghosts[state.nextOut].role] : NEVER;
}
