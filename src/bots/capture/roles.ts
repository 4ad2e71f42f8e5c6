/** Whether a runner raids or guards. It goes by what its teammate is seen to do, so the teammate may be anybody. */
import { otherTeam, startsOf } from "../../maze/teams.ts";
import { expected, type Situation } from "./situation.ts";
import { Tracks } from "./tracks.ts";

/**
 * The guard raids too once its team has gone this many moves without picking up a dot or banking one, beyond
 * the walk from a start to the line.
 */
const PATIENCE = 30;
const PATIENCE_WHEN_AHEAD = 60;
/**
 * After this many moves without progress, a guard whose team does not lead even leaves an intruder that it cannot
 * catch.
 */
const DEADLOCK = 45;
/**
 * A runner that is scared for this many more moves is of no use at home. If both opponents are, both runners may raid.
 */
const LONG_FRIGHT = 12;
/** An opponent that only dips over the line is left to the guard. */
const SHALLOW_DEPTH = 2;
/** A raider on its way out turns aside for an intruder this near. */
const WITHIN_REACH = 4;
/** With this many moves left, a team that leads keeps both runners at home. */
const LAST_MOVES = 40;
/** Both runners come home if the opponents hold all but this many of the dots that they need. */
const ALARM_DOTS = 2;

export class Role {
  readonly tracks = new Tracks();
  private movesWithoutProgress = 0;
  private load = 0;
  /** Whether the raiding is this runner's job. It passes to whoever is over the line alone. */
  private isMyJob: boolean | null = null;
  private raids = false;

  /** Call this once on each of the runner's moves. */
  shouldRaid(situation: Situation): boolean {
    const { ground, me, mate } = situation;
    const isMyJob = me.raider === mate.raider ? (this.isMyJob ?? me.seat < mate.seat) : me.raider;
    if (!this.raids) this.tracks.clear();
    this.tracks.note(ground, me);
    const load = me.carrying + mate.carrying;
    this.movesWithoutProgress = load === this.load ? this.movesWithoutProgress + 1 : 0;
    this.load = load;
    this.isMyJob = isMyJob;
    this.raids = !mustDefend(situation) && this.mayRaid(situation);
    return this.raids;
  }

  private mayRaid({ ground, seen, team, me, mate, rivals }: Situation): boolean {
    if (me.scaredMoves > LONG_FRIGHT) return true;
    const waited = this.movesWithoutProgress - ground.toHome[otherTeam(team)][startsOf(ground.maze)[mate.seat]];
    if (waited > DEADLOCK && seen.score <= 0) return true;
    const intruders = rivals.filter(
      (rival) => expected(rival, (place) => ground.toHome[otherTeam(team)][place]) > SHALLOW_DEPTH,
    );
    if (intruders.length > 0 && !me.raider) {
      const [mine, mates] = [me, mate].map(({ tile }) =>
        Math.min(...intruders.map((rival) => expected(rival, (place) => ground.stepsTo(place)[tile]))),
      );
      if (mate.raider || mine <= WITHIN_REACH || mine < mates) return false;
    }
    if (this.isMyJob) return true;
    const hasOpening = (me.raider && this.raids) || rivals.every((rival) => rival.scaredMoves > LONG_FRIGHT);
    if (hasOpening && intruders.length === 0) return true;
    return waited > (seen.score > 0 ? PATIENCE_WHEN_AHEAD : PATIENCE);
  }
}

function mustDefend({ ground, seen, team, movesLeft, me, mate, rivals }: Situation): boolean {
  if (ground.onSide(otherTeam(team), seen.dots).length === 0) return true;
  if (seen.score > 0 && movesLeft < LAST_MOVES) return true;
  const ours = seen.banked[seen.team] + me.carrying + mate.carrying;
  const carried = rivals[0].carrying + rivals[1].carrying;
  const theirs = seen.banked[rivals[0].team] + carried;
  return carried > 0 && theirs >= seen.goal - ALARM_DOTS && theirs > ours;
}
