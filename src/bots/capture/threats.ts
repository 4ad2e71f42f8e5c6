/**
 * What may befall a raider on a route. Opponents are imagined in two ways: as chasers that always step toward it, which
 * a route must outrun, and as mind readers that cut it off wherever they can get first, which makes it a gamble.
 */

import type { Tile } from "../../core/tiles.ts";
import { otherTeam } from "../../maze/teams.ts";
import type { Situation } from "./situation.ts";

/** The chance that a guard does cut off a route, if it has just enough time, and if it has plenty. */
const MIN_RISK = 0.1;
const MAX_RISK = 0.2;
const RISK_PER_SPARE_MOVE = 0.01;
/** A hidden opponent is imagined as a chaser if it is likely to be this near. */
const CHASING_RANGE = 8;
/**
 * A raider that is held up has learned that these guards do cut it off, so each repeat raises the risks by this share.
 */
const WARINESS = 0.15;
const MAX_WARINESS = 4;
/** After this many repeats the raider ignores the chasers and makes a run for it. Even a catch ends a stand-off. */
const REPEATS_BEFORE_DARING = 40;

export interface Chaser {
  readonly tile: Tile;
  readonly scaredMoves: number;
}

export class Threats {
  /** Where the chasers stand now. */
  readonly chasers: readonly Chaser[];
  private readonly situation: Situation;
  private readonly wariness: number;
  private readonly guards: readonly { steps: Int32Array; scaredMoves: number; weight: number }[];

  constructor(situation: Situation, repeats: number) {
    const { ground, me, rivals } = situation;
    this.situation = situation;
    this.wariness = Math.min(MAX_WARINESS, 1 + WARINESS * repeats);
    this.chasers = rivals
      .map(({ places, scaredMoves }) => ({ tile: places[places.length >> 1], scaredMoves }))
      .filter(({ tile }) => repeats < REPEATS_BEFORE_DARING && ground.stepsTo(me.tile)[tile] <= CHASING_RANGE);
    // An opponent that is away on a raid seldom turns back.
    this.guards = rivals
      .filter(({ raider }) => !raider)
      .flatMap(({ places, scaredMoves }) =>
        places.map((place) => ({
          steps: ground.stepsTo(place),
          scaredMoves,
          weight: this.wariness / places.length,
        })),
      );
  }

  /** The chance of being caught on a tile, `move` moves from now. */
  dangerAt(tile: Tile, move: number, chasers: readonly Chaser[]): number {
    return this.isCaught(chasers, tile, move) ? 1 : this.riskAt(tile, move);
  }

  /** The chance of being cut off on a tile, `move` moves from now. */
  private riskAt(tile: Tile, move: number): number {
    if (this.situation.ground.side[tile] === this.situation.team) return 0;
    let safety = 1;
    for (const { steps, scaredMoves, weight } of this.guards) {
      const spare = move - Math.max(steps[tile], scaredMoves + 1);
      if (spare >= 0) safety *= 1 - weight * Math.min(MAX_RISK, MIN_RISK + RISK_PER_SPARE_MOVE * spare);
    }
    return 1 - safety;
  }

  /** The chance of being cut off at the safest gate on the way home from a tile. */
  riskOfLeaving(tile: Tile, move: number): number {
    const { ground, team } = this.situation;
    const steps = ground.stepsTo(tile);
    let least = 1;
    for (const gate of ground.gates[otherTeam(team)]) least = Math.min(least, this.riskAt(gate, move + steps[gate]));
    return least;
  }

  /** Whether a raider that steps to a tile meets a chaser there, or is caught by its next step. */
  private isCaught(chasers: readonly Chaser[], tile: Tile, move: number): boolean {
    const { ground, team, me } = this.situation;
    for (const chaser of chasers) {
      if (ground.stepsTo(tile)[chaser.tile] > 1) continue;
      if (ground.side[tile] === team ? move <= me.scaredMoves : move > chaser.scaredMoves) return true;
    }
    return false;
  }

  /** The chasers after each has stepped toward the raider. A guard stops at the line, unless the raider is scared. */
  chase(chasers: readonly Chaser[], raider: Tile, move: number): readonly Chaser[] {
    if (chasers.length === 0) return chasers;
    const { ground, team, me } = this.situation;
    const steps = ground.stepsTo(raider);
    return chasers.map(({ tile, scaredMoves }) => {
      const mayCross = ground.side[tile] === team || move <= me.scaredMoves;
      let best = tile;
      for (const to of ground.next[tile])
        if (steps[to] < steps[best] && (mayCross || ground.side[to] !== team)) best = to;
      return { tile: best, scaredMoves };
    });
  }
}
