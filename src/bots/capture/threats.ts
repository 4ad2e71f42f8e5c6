/**
 * In the team game Capture, each team moves two figures, called runners. A raider is one that goes into the rivals'
 * half of the maze for dots. This file estimates the chance that the expert bot's raider (`me`) is caught on a route.
 * Each rival is imagined in two ways. As a chaser it always steps toward the raider, so a route must outrun it. As a
 * guard it knows the route and may cut it off wherever it can get first, which makes the route a gamble.
 *
 * A runner that has `scaredMoves` left, after a pellet, catches nobody and can be caught itself. A repeat is a step of
 * the raider onto a tile that it has already visited, which is a sign that it is held up.
 */

import type { Tile } from "../../core/tiles.ts";
import { otherTeam } from "../../maze/teams.ts";
import type { Situation } from "./situation.ts";

/** The chance that a guard does cut off a route, if it has just enough time, and if it has plenty. */
const MIN_RISK = 0.1;
const MAX_RISK = 0.2;
const RISK_PER_SPARE_MOVE = 0.01;
/** A rival is imagined as a chaser if it is likely to be within this many steps. */
const MAX_CHASER_STEPS = 8;
/**
 * A raider that is held up has learned that these guards do cut it off, so each repeat raises the risks by this share.
 */
const WARINESS_PER_REPEAT = 0.15;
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
  /** The factor by which the repeats raise every risk. */
  private readonly wariness: number;
  /**
   * There is an entry for each tile on which a defending rival is likely to be, with the steps from there to any tile.
   */
  private readonly guards: readonly { steps: Int32Array; scaredMoves: number; weight: number }[];

  constructor(situation: Situation, repeats: number) {
    // `tables` holds the maze's distances. A rival may be out of sight, so it has a few `likelyTiles`, nearest first.
    const { tables, me, rivals } = situation;
    this.situation = situation;
    this.wariness = Math.min(MAX_WARINESS, 1 + WARINESS_PER_REPEAT * repeats);
    this.chasers = rivals
      // Of a rival's likely tiles, the chaser stands on the one at the middle distance.
      .map(({ likelyTiles, scaredMoves }) => ({ tile: likelyTiles[likelyTiles.length >> 1], scaredMoves }))
      .filter(({ tile }) => repeats < REPEATS_BEFORE_DARING && tables.stepsTo(me.tile)[tile] <= MAX_CHASER_STEPS);
    // An opponent that is away on a raid seldom turns back.
    this.guards = rivals
      .filter(({ raider }) => !raider)
      .flatMap(({ likelyTiles, scaredMoves }) =>
        likelyTiles.map((likelyTile) => ({
          steps: tables.stepsTo(likelyTile),
          scaredMoves,
          weight: this.wariness / likelyTiles.length,
        })),
      );
  }

  /** The chance of being caught on a tile, `move` moves from now. */
  dangerAt(tile: Tile, move: number, chasers: readonly Chaser[]): number {
    return this.isCaught(chasers, tile, move) ? 1 : this.riskOfCutOff(tile, move);
  }

  /** The chance of being cut off on a tile, `move` moves from now. */
  private riskOfCutOff(tile: Tile, move: number): number {
    if (this.situation.tables.teamByTile[tile] === this.situation.team) return 0;
    let safety = 1;
    for (const { steps, scaredMoves, weight } of this.guards) {
      const spareMoves = move - Math.max(steps[tile], scaredMoves + 1);
      if (spareMoves >= 0) safety *= 1 - weight * Math.min(MAX_RISK, MIN_RISK + RISK_PER_SPARE_MOVE * spareMoves);
    }
    return 1 - safety;
  }

  /** The chance of being cut off on the way home from a tile, at the safest gate (a tile beside the center line). */
  riskOfLeaving(tile: Tile, move: number): number {
    const { tables, team } = this.situation;
    const steps = tables.stepsTo(tile);
    let lowest = 1;
    for (const gate of tables.gates[otherTeam(team)])
      lowest = Math.min(lowest, this.riskOfCutOff(gate, move + steps[gate]));
    return lowest;
  }

  /** Whether a raider that steps to a tile meets a chaser there, or is caught by its next step. */
  private isCaught(chasers: readonly Chaser[], tile: Tile, move: number): boolean {
    const { tables, team, me } = this.situation;
    for (const chaser of chasers) {
      if (tables.stepsTo(tile)[chaser.tile] > 1) continue;
      // At home our runner is in danger only while it is scared. Away, it is safe only while the chaser is.
      const isAtHome = tables.teamByTile[tile] === team;
      const isInDanger = isAtHome ? move <= me.scaredMoves : move > chaser.scaredMoves;
      if (isInDanger) return true;
    }
    return false;
  }

  /** The chasers after each has stepped toward the raider. One stays in its own half, unless the raider is scared. */
  chase(chasers: readonly Chaser[], raider: Tile, move: number): readonly Chaser[] {
    if (chasers.length === 0) return chasers;
    const { tables, team, me } = this.situation;
    const steps = tables.stepsTo(raider);
    return chasers.map(({ tile, scaredMoves }) => {
      const mayCross = tables.teamByTile[tile] === team || move <= me.scaredMoves;
      let best = tile;
      for (const to of tables.neighbors[tile]) {
        if (steps[to] < steps[best] && (mayCross || tables.teamByTile[to] !== team)) best = to;
      }
      return { tile: best, scaredMoves };
    });
  }
}
