/**
 * Estimates where the two rivals are, for Capture's expert bot. A belief is a rival's chance of being on each tile. The
 * game engine's beliefs tell exactly which tiles are possible, but assume that a rival wanders at random, so they lag
 * far behind one that has somewhere to go. This filter keeps to those tiles, and expects a rival to move toward its
 * aims, such as our dots. A seat is the number of one of the four runners, in the order in which they move. `seen` is
 * the game's observation, and `tables` has the maze's neighbors and distances.
 */
import type { Seat } from "../../core/seats.ts";
import type { CaptureObservation } from "../../games/capture/view.ts";
import { normalize } from "../../inference/distribution.ts";
import { indexInTeam, otherTeam, RUNNERS, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import type { MazeTables } from "./maze-tables.ts";

/** A move has weight 1, and this much more for each aim that it serves. */
const WEIGHT_PER_AIM = 8;
/** The share of the engine's belief that is mixed in, so that an opponent with other ideas is found again. */
const ENGINE_SHARE = 0.001;

export class RivalTracker {
  private readonly tables: MazeTables;
  /** The tick of the last update. */
  private tick = 0;
  private beliefs: Float64Array[] = [];

  constructor(tables: MazeTables) {
    this.tables = tables;
  }

  /** Takes the engine's beliefs by seat, and returns each opponent's chance by tile: `beliefs[indexInTeam(seat)]`. */
  update(seen: CaptureObservation, engineBeliefs: readonly number[][][]): readonly Float64Array[] {
    const { tiles, maze } = this.tables;
    const team = teamOfSeat(seen.seat);
    this.beliefs = seatsOfTeam(otherTeam(team)).map((seat) => {
      const belief = this.predict(seen, seat);
      for (const tile of tiles) {
        const chance = engineBeliefs[seat][Math.floor(tile / maze.width)][tile % maze.width];
        belief[tile] = chance > 0 ? belief[tile] + ENGINE_SHARE * chance : 0;
      }
      normalize(belief);
      return belief;
    });
    this.tick = seen.tick;
    return this.beliefs;
  }

  /**
   * The last belief, moved on if the rival has had a turn since. It is all 0 at first and for a rival in sight, so that
   * `update` takes the engine's belief alone.
   */
  private predict(seen: CaptureObservation, seat: Seat): Float64Array {
    const { tiles, neighbors } = this.tables;
    const before = this.beliefs[indexInTeam(seat)];
    const after = new Float64Array(neighbors.length);
    const isInSight = seen.runners[seat].x !== null;
    if (!before || isInSight) return after;
    const ticksSinceItMoved = (seen.seat - seat + RUNNERS) % RUNNERS;
    if (ticksSinceItMoved > seen.tick - this.tick) return before.slice();
    const aims = this.aimsOf(seen, seat);
    for (const tile of tiles) {
      if (before[tile] === 0) continue;
      const weights = neighbors[tile].map(
        (to) => 1 + WEIGHT_PER_AIM * aims.filter((steps) => steps[to] < steps[tile]).length,
      );
      // The sum starts at 1, which is the weight of standing still.
      const share = before[tile] / weights.reduce((sum, weight) => sum + weight, 1);
      after[tile] += share;
      for (const [way, to] of neighbors[tile].entries()) after[to] += share * weights[way];
    }
    return after;
  }

  /**
   * A table of steps for each thing that a rival may want: our food, its home once it carries dots, and, if it is at
   * home and not scared, any raider of ours. A raider is a runner that is in the other team's half.
   */
  private aimsOf(seen: CaptureObservation, seat: Seat): Int32Array[] {
    const { tables } = this;
    const team = teamOfSeat(seen.seat);
    const { raider, carrying, scaredMoves } = seen.runners[seat];
    const aims = [tables.stepsToNearest(tables.tilesInHalf(team, [...seen.dots, ...seen.pellets]))];
    if (carrying > 0) aims.push(tables.stepsToHalf[otherTeam(team)]);
    if (raider || scaredMoves > 0) return aims;
    const ourRaiders = seen.runners.filter((runner) => runner.team === seen.team && runner.raider);
    return [...aims, ...ourRaiders.flatMap((runner) => tables.tileOf(runner) ?? []).map(tables.stepsTo)];
  }
}
