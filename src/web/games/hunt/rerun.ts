/** Plays a game's recorded turns again, for trackers other than the game's own. */
import type { HuntAction } from "../../../games/hunt/actions.ts";
import type { HuntOptions } from "../../../games/hunt/options.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { errorOf, exactTeam, particleTeam, randomWalkTeam } from "../../../games/hunt/trackers/team.ts";
import { type Team, type TurnReport, trackTurnForAll } from "../../../games/hunt/trackers/tracker.ts";
import type { Timeline } from "../../../replay/timeline.ts";

type HuntTimeline = Timeline<HuntState, HuntAction, HuntOptions>;

export const TRACKER_KINDS = ["exact", "particles", "random walk"] as const;
export type TrackerKind = (typeof TRACKER_KINDS)[number];
export const PARTICLE_COUNTS = [5, 20, 50, 200, 500, 2000, 5000];

export class Rerun {
  private readonly timeline: HuntTimeline;
  private readonly state: HuntState;
  private readonly team: Team;

  constructor(timeline: HuntTimeline, kind: TrackerKind, particles: number) {
    this.timeline = timeline;
    this.state = timeline.stateAt(0);
    if (kind === "particles") this.team = particleTeam(this.state, particles, timeline.setup.seed);
    else this.team = kind === "exact" ? exactTeam(this.state) : randomWalkTeam(this.state);
  }

  /** The trackers after a turn. A Rerun only goes forward, so an earlier turn needs a new one. */
  teamAfter(tick: number): Team {
    const { timeline } = this;
    while (this.state.tick < tick) {
      timeline.game.step(this.state, timeline.inputAfter(this.state.tick));
      trackTurnForAll(this.team, this.state, this.state.report as TurnReport);
    }
    return this.team;
  }

  /** The error after each turn, from the start until no ghost is left. */
  errors(): number[] {
    const ticks = Array.from({ length: this.timeline.length + 1 }, (_, tick) => tick);
    return ticks.flatMap((tick) => errorOf(this.teamAfter(tick), this.state) ?? []);
  }
}
