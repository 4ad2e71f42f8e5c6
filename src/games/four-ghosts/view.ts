/**
 * Presents the state of Four Ghosts to the rest of the program: as a snapshot (plain JSON for bots and traces) and as a
 * stage (what the app draws, and where each ghost aims). The pen is the ghosts' house, the cast is the list of their
 * names and personalities, and a costume picks a ghost's color. An actor is a figure's position and heading, `queued`
 * is the turn that the player has pressed but not yet made, and a gauge is a bar that shows a timer.
 */
import type { GhostActor, Stage } from "../../core/stage.ts";
import { type ChaseSnapshot, queuedHeading } from "../chase/chase.ts";
import { blankAim } from "../chase/decisions.ts";
import { countdownGauge } from "../chase/gauges.ts";
import { actorOf } from "../chase/motion.ts";
import { aimGhost } from "./ghosts.ts";
import { type FourGhostsState, releaseTick, UNITS_PER_TILE } from "./state.ts";

export function snapshot(state: FourGhostsState): ChaseSnapshot {
  const { tick, status, score, lives, dotsLeft } = state;
  return {
    tick,
    status,
    score,
    lives,
    dotsLeft,
    player: actorOf(state.player, UNITS_PER_TILE),
    ghosts: ghostActors(state),
  };
}

export const stage: Stage<FourGhostsState> = {
  scene(state) {
    const { maze, food, dotsLeft, lives } = state;
    const player = actorOf(state.player, UNITS_PER_TILE);
    const ghosts = ghostActors(state).map((ghost, index) => ({ ...ghost, costume: index % 4, flashing: false }));
    return { maze, food, dotsLeft, lives, level: null, player, queued: queuedHeading(state), ghosts, fruit: null };
  },

  aims: (state) =>
    state.ghosts.map((ghost, index) => {
      if (ghost.mode === "pen") return blankAim("waits in the pen");
      const aim = blankAim();
      aimGhost(state, index, aim);
      return aim;
    }),

  gauges({ ghosts, lifeTick }) {
    // `lifeTick` counts the ticks since the player's current life began.
    const next = ghosts.findIndex((ghost) => ghost.mode === "pen");
    return next < 0 ? [] : [countdownGauge("Next ghost leaves in", releaseTick(next) - lifeTick, releaseTick(next))];
  },
};

function ghostActors({ ghosts, cast }: FourGhostsState): GhostActor[] {
  return ghosts.map((ghost, index) => {
    const { x, y, heading } = actorOf(ghost, UNITS_PER_TILE);
    return { name: cast[index % cast.length].name, x, y, heading, mode: ghost.mode };
  });
}
