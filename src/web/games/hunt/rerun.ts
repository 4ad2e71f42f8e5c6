/**
 * Plays the recorded turns of a game of Hunt again with another kind of tracker, so that the page can compare them. A
 * tracker is a filter that estimates where one hidden ghost is, and a `GhostTrackers` is a list with one tracker for
 * each ghost, also called a team. A timeline is the recorded game, in which a tick is one turn.
 */

import type { HuntAction } from "../../../games/hunt/actions.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { exactTeam, meanTrackingError, particleTeam, randomWalkTeam } from "../../../games/hunt/trackers/team.ts";
import { type GhostTrackers, type TurnReport, trackTurnForAll } from "../../../games/hunt/trackers/tracker.ts";
import type { Timeline } from "../../../replay/timeline.ts";

type HuntTimeline = Timeline<HuntState, HuntAction, HuntOptions>;

/** The exact Bayes filter, a particle filter, and a filter that takes the ghosts to move at random. */
export const TRACKER_KINDS = ["exact", "particles", "random walk"] as const;
export type TrackerKind = (typeof TRACKER_KINDS)[number];
/** The sizes of particle filter that the page offers. */
export const PARTICLE_COUNTS = [5, 20, 50, 200, 500, 2000, 5000];

export class TrackerRerun {
  private readonly timeline: HuntTimeline;
  private readonly state: HuntState;
  private readonly trackers: GhostTrackers;

  constructor(timeline: HuntTimeline, kind: TrackerKind, particleCount: number) {
    this.timeline = timeline;
    this.state = timeline.stateAt(0);
    if (kind === "particles") this.trackers = particleTeam(this.state, particleCount, timeline.setup.seed);
    else if (kind === "exact") this.trackers = exactTeam(this.state);
    else this.trackers = randomWalkTeam(this.state);
  }

  /** The trackers after a turn. A TrackerRerun only goes forward, so an earlier turn needs a new one. */
  trackersAfter(tick: number): GhostTrackers {
    const { timeline } = this;
    while (this.state.tick < tick) {
      timeline.game.step(this.state, timeline.inputAfter(this.state.tick));
      trackTurnForAll(this.trackers, this.state, this.state.report as TurnReport);
    }
    return this.trackers;
  }

  /** The trackers' mean distance from the true ghosts after each turn, in tiles, until no ghost is left. */
  errors(): number[] {
    const ticks = Array.from({ length: this.timeline.length + 1 }, (_, tick) => tick);
    return ticks.flatMap((tick) => meanTrackingError(this.trackersAfter(tick), this.state) ?? []);
  }
}
