/**
 * Decides whether a runner of Capture's expert bot raids (fetches dots from the rivals' half of the maze) or guards its
 * own half. It goes by what the teammate is seen to do, so the teammate may be anybody.
 *
 * A runner's `raider` field says that it is across the center line now, whatever its role. To bank dots is to bring
 * them home, and `seen.score` is the team's lead in banked dots. In a `Situation`, `seen` is the game's observation,
 * `me` is the runner to move, and `tables` has the maze's distances. `mate` is the teammate. `meanOverTiles` averages
 * over the tiles where a rival is likely to be.
 */
import type { Tile } from "../../core/tiles.ts";
import { otherTeam, startsOf } from "../../maze/teams.ts";
import { meanOverTiles, type Situation } from "./situation.ts";
import { VisitCounts } from "./visit-counts.ts";

/**
 * The guard raids too once its team has gone this many moves without picking up a dot or banking one, beyond
 * the walk from a start to the line.
 */
const PATIENCE_MOVES = 30;
const PATIENCE_MOVES_WHEN_AHEAD = 60;
/**
 * After this many moves without progress, a guard whose team does not lead goes raiding even if a rival is in its half.
 */
const DEADLOCK_MOVES = 45;
/**
 * A runner that a pellet has scared for this many more moves cannot guard. If both rivals are scared for so long, both
 * of our runners may raid.
 */
const LONG_FRIGHT_MOVES = 12;
/** A rival counts as an intruder once it is more than this many steps inside our half. */
const SHALLOW_STEPS = 2;
/** A runner on its way out to raid turns aside for an intruder within this many steps. */
const NEARBY_STEPS = 4;
/** With this many moves left, a team that leads keeps both runners at home. */
const LAST_MOVES = 40;
/** Both runners come home if the rivals hold all but this many of the dots that end the game (`seen.goal`). */
const ALARM_DOTS = 2;

export class RoleChooser {
  /** How often the runner has been on each tile in this raid, which shows when it is going round in circles. */
  readonly visits = new VisitCounts();
  private movesWithoutProgress = 0;
  /** The dots that both runners carried at the last move. Any change counts as progress. */
  private dotsCarried = 0;
  /** Whether the raiding is this runner's job. It passes to whoever is over the line alone. */
  private isMyJob: boolean | null = null;
  /** What `shouldRaid` answered last. */
  private isRaiding = false;

  /** Call this once on each of the runner's moves. */
  shouldRaid(situation: Situation): boolean {
    const { tables, me, mate } = situation;
    const isMyJob = me.raider === mate.raider ? (this.isMyJob ?? me.seat < mate.seat) : me.raider;
    if (!this.isRaiding) this.visits.clear();
    this.visits.note(tables, me);
    const dotsCarried = me.carrying + mate.carrying;
    this.movesWithoutProgress = dotsCarried === this.dotsCarried ? this.movesWithoutProgress + 1 : 0;
    this.dotsCarried = dotsCarried;
    this.isMyJob = isMyJob;
    this.isRaiding = !mustDefend(situation) && this.mayRaid(situation);
    return this.isRaiding;
  }

  private mayRaid({ tables, seen, team, me, mate, rivals }: Situation): boolean {
    if (me.scaredMoves > LONG_FRIGHT_MOVES) return true;
    const stepsFromStartToLine = tables.stepsToHalf[otherTeam(team)][startsOf(tables.maze)[mate.seat]];
    const waited = this.movesWithoutProgress - stepsFromStartToLine;
    if (waited > DEADLOCK_MOVES && seen.score <= 0) return true;
    const intruders = rivals.filter(
      (rival) => meanOverTiles(rival, (likelyTile) => tables.stepsToHalf[otherTeam(team)][likelyTile]) > SHALLOW_STEPS,
    );
    if (intruders.length > 0 && !me.raider) {
      const stepsToIntruder = (tile: Tile): number =>
        Math.min(...intruders.map((rival) => meanOverTiles(rival, (likelyTile) => tables.stepsTo(likelyTile)[tile])));
      const mySteps = stepsToIntruder(me.tile);
      const mateSteps = stepsToIntruder(mate.tile);
      if (mate.raider || mySteps <= NEARBY_STEPS || mySteps < mateSteps) return false;
    }
    if (this.isMyJob) return true;
    const hasOpening = (me.raider && this.isRaiding) || rivals.every((rival) => rival.scaredMoves > LONG_FRIGHT_MOVES);
    if (hasOpening && intruders.length === 0) return true;
    return waited > (seen.score > 0 ? PATIENCE_MOVES_WHEN_AHEAD : PATIENCE_MOVES);
  }
}

function mustDefend({ tables, seen, team, movesLeft, me, mate, rivals }: Situation): boolean {
  if (tables.tilesInHalf(otherTeam(team), seen.dots).length === 0) return true;
  if (seen.score > 0 && movesLeft < LAST_MOVES) return true;
  const ours = seen.banked[seen.team] + me.carrying + mate.carrying;
  const carried = rivals[0].carrying + rivals[1].carrying;
  const theirs = seen.banked[rivals[0].team] + carried;
  return carried > 0 && theirs >= seen.goal - ALARM_DOTS && theirs > ours;
}
