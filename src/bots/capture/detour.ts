/**
 * The search expects a guard to follow a feint, and against one that holds its ground it would feint for ever. So a
 * raider that is held up walks to another gate. Chance picks it, so no guard can wait there.
 */
import type { Tile } from "../../core/tiles.ts";
import type { Situation } from "./situation.ts";
import type { Tracks } from "./tracks.ts";

/** A raider counts as held up after this many steps onto tiles that it had already visited. */
const REPEATS_BEFORE_DETOUR = 10;
/** Gates that are nearer to each other than this are held by one guard. */
const MIN_GATE_DISTANCE = 4;
const WORTH_IN_GUARDS_REACH = -1000;

export class Detour {
  private gate: Tile | null = null;
  private readonly random: () => number;

  constructor(random: () => number) {
    this.random = random;
  }

  /** What each tile is worth on the way to the other gate, or null if the raider should search for dots instead. */
  worth(situation: Situation, tracks: Tracks): ((tile: Tile) => number) | null {
    const { ground, team, me, rivals } = situation;
    const guards = rivals.filter(({ scaredMoves }) => scaredMoves <= 1);
    if (this.gate === me.tile) {
      this.gate = null;
      tracks.clear();
    }
    if (me.carrying > 0 || guards.length === 0) this.gate = null;
    else if (tracks.repeats >= REPEATS_BEFORE_DETOUR) this.gate ??= this.otherGate(situation);
    if (this.gate === null) return null;

    const reaches = guards.flatMap(({ places }) => (places.length === 1 ? [ground.stepsTo(places[0])] : []));
    const isSafe = (tile: Tile): boolean => ground.side[tile] === team || reaches.every((steps) => steps[tile] > 1);
    const steps = ground.stepsFrom([this.gate], isSafe);
    return (tile) => (isSafe(tile) ? -steps[tile] : WORTH_IN_GUARDS_REACH);
  }

  private otherGate({ ground, team, me }: Situation): Tile | null {
    const [nearest] = ground.nearest(ground.gates[team], me.tile, 1);
    const others = ground.gates[team].filter((gate) => ground.stepsTo(nearest)[gate] >= MIN_GATE_DISTANCE);
    return others[Math.floor(this.random() * others.length)] ?? null;
  }
}
