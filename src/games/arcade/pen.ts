/** Who leaves the pen, and when. */
import { type ArcadeState, firstWaiting } from "./state.ts";

/** By role, after a lost life. */
const SHARED_DOTS = [0, 7, 17, 32];

export function someoneWaits(state: ArcadeState): boolean {
  return state.nextOut < state.ghosts.length;
}

/** The count at which the next ghost leaves. */
export function dotsToRelease(state: ArcadeState): number {
  return (state.sharedCount ? SHARED_DOTS : state.rules.penDots)[state.ghosts[state.nextOut].role];
}

export function countDot(state: ArcadeState): void {
  state.penDots++;
  state.patienceLeft = state.rules.patienceTicks;
}

export function releaseGhosts(state: ArcadeState): void {
  if (state.patienceLeft === 0) {
    state.patienceLeft = state.rules.patienceTicks;
    releaseNext(state);
  }
  while (someoneWaits(state) && state.penDots >= dotsToRelease(state)) releaseNext(state);
}

function releaseNext(state: ArcadeState): void {
  state.ghosts[state.nextOut].phase = "leaving";
  state.nextOut = firstWaiting(state.ghosts, state.nextOut);
  if (!state.sharedCount) state.penDots = 0;
}
