/**
 * Where the opponents are. The engine's beliefs tell exactly which tiles are possible, but take an opponent to wander,
 * so they lag far behind one that has somewhere to go. This filter keeps to those tiles and expects purpose.
 */
import type { Seat } from "../../core/seats.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import { normalize } from "../../inference/distribution.ts";
import { indexInTeam, otherTeam, RUNNERS, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import type { Ground } from "./ground.ts";

/** A move has weight 1, and this much more for each aim that it serves. */
const WEIGHT_PER_AIM = 8;
/** The share of the engine's belief that is mixed in, so that an opponent with other ideas is found again. */
const ENGINE_SHARE = 0.001;

export class Tracker {
  private readonly ground: Ground;
  private tick = 0;
  private beliefs: Float64Array[] = [];

  constructor(ground: Ground) {
    this.ground = ground;
  }

  /** Takes the engine's beliefs by seat, and returns each opponent's chance by tile: `beliefs[indexInTeam(seat)]`. */
  update(seen: CaptureObservation, exact: readonly number[][][]): readonly Float64Array[] {
    const { tiles, maze } = this.ground;
    const team = teamOfSeat(seen.seat);
    this.beliefs = seatsOfTeam(otherTeam(team)).map((seat) => {
      const belief = this.predict(seen, seat);
      for (const tile of tiles) {
        const chance = exact[seat][Math.floor(tile / maze.width)][tile % maze.width];
        belief[tile] = chance > 0 ? belief[tile] + ENGINE_SHARE * chance : 0;
      }
      normalize(belief);
      return belief;
    });
    this.tick = seen.tick;
    return this.beliefs;
  }

  /** The last belief, moved on if the opponent has had a turn since. */
  private predict(seen: CaptureObservation, seat: Seat): Float64Array {
    const { tiles, next } = this.ground;
    const before = this.beliefs[indexInTeam(seat)];
    const after = new Float64Array(next.length);
    if (!before || seen.runners[seat].x !== null) return after;
    const ticksSinceItMoved = (seen.seat - seat + RUNNERS) % RUNNERS;
    if (ticksSinceItMoved > seen.tick - this.tick) return before.slice();
    const aims = this.aimsOf(seen, seat);
    for (const tile of tiles) {
      if (before[tile] === 0) continue;
      const weights = next[tile].map(
        (to) => 1 + WEIGHT_PER_AIM * aims.filter((steps) => steps[to] < steps[tile]).length,
      );
      const share = before[tile] / weights.reduce((sum, weight) => sum + weight, 1);
      after[tile] += share;
      for (const [way, to] of next[tile].entries()) after[to] += share * weights[way];
    }
    return after;
  }

  /**
   * The steps to what an opponent may want: our food, its home once it carries dots, and any raider of ours
   * if it guards.
   */
  private aimsOf(seen: CaptureObservation, seat: Seat): Int32Array[] {
    const { ground } = this;
    const team = teamOfSeat(seen.seat);
    const { raider, carrying, scaredMoves } = seen.runners[seat];
    const aims = [ground.stepsFrom(ground.onSide(team, [...seen.dots, ...seen.pellets]))];
    if (carrying > 0) aims.push(ground.toHome[otherTeam(team)]);
    if (raider || scaredMoves > 0) return aims;
    const prey = seen.runners.filter((runner) => runner.team === seen.team && runner.raider);
    return [...aims, ...prey.flatMap((runner) => ground.tileOf(runner) ?? []).map(ground.stepsTo)];
  }
}
