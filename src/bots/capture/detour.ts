/**
 * Gets Capture's expert bot out of a stand-off. Its raider (a runner that goes for the dots in the rivals' half)
 * expects a defending rival, a guard, to follow a feint, and would feint for ever against one that stands still. So a
 * raider that is held up walks to another gate: a tile of its own half from which one step crosses the center line. The
 * gate is picked at random, so no guard can wait there.
 *
 * In a `Situation`, `me` is the raider, and `tables` has the distances in the maze. Rivals may be out of sight, so each
 * has a few `likelyTiles`, or only one if its place is known.
 */
import type { Tile } from "../../core/tiles.ts";
import type { Situation } from "./situation.ts";
import type { VisitCounts } from "./visit-counts.ts";

/** A raider counts as held up after this many steps onto tiles that it had already visited. */
const REPEATS_BEFORE_DETOUR = 10;
/** One guard can block two gates that are fewer steps apart than this. */
const MIN_STEPS_BETWEEN_GATES = 4;
const WORTH_NEXT_TO_A_GUARD = -1000;

export class Detour {
  /** The gate that the raider is walking to, or null if it is not on a detour. */
  private gate: Tile | null = null;
  private readonly random: () => number;

  constructor(random: () => number) {
    this.random = random;
  }

  /** What each tile is worth on the way to the other gate, or null if the raider should search for dots instead. */
  worth(situation: Situation, visits: VisitCounts): ((tile: Tile) => number) | null {
    const { tables, team, me, rivals } = situation;
    // A scared rival is harmless, unless its fright is about to end.
    const guards = rivals.filter(({ scaredMoves }) => scaredMoves <= 1);
    if (this.gate === me.tile) {
      this.gate = null;
      visits.clear();
    }
    if (me.carrying > 0 || guards.length === 0) this.gate = null;
    else if (visits.repeats >= REPEATS_BEFORE_DETOUR) this.gate ??= this.otherGate(situation);
    if (this.gate === null) return null;

    const locatedGuards = guards.filter(({ likelyTiles }) => likelyTiles.length === 1);
    const stepsToGuards = locatedGuards.map(({ likelyTiles }) => tables.stepsTo(likelyTiles[0]));
    const isSafe = (tile: Tile): boolean =>
      tables.teamByTile[tile] === team || stepsToGuards.every((steps) => steps[tile] > 1);
    const steps = tables.stepsToNearest([this.gate], isSafe);
    return (tile) => (isSafe(tile) ? -steps[tile] : WORTH_NEXT_TO_A_GUARD);
  }

  private otherGate({ tables, team, me }: Situation): Tile | null {
    const [nearest] = tables.nearest(tables.gates[team], me.tile, 1);
    const others = tables.gates[team].filter((gate) => tables.stepsTo(nearest)[gate] >= MIN_STEPS_BETWEEN_GATES);
    return others[Math.floor(this.random() * others.length)] ?? null;
  }
}
