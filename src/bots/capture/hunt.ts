/**
 * Alpha-beta between a guard and an intruder. A position is judged by the intruder's room: all that it can reach before
 * any guard. Running after it takes no room away, so this cuts it off instead, and two guards close in from two sides.
 */
import type { Tile } from "../../core/tiles.ts";
import { expected, type Rival, type Situation } from "./situation.ts";

/** The search's depth, in moves of each runner. */
const DEPTH = 2;
const MAX_TILES = 120;

// The unit of worth is one step of distance between the guard and the intruder.
const WORTH_OF_A_CATCH = 100;
const WORTH_OF_A_TILE = 0.6;
const WORTH_OF_A_DOT = 0.5;
const WORTH_OF_A_PELLET = 10;
/** A gate counts once more for each dot that the intruder would bank there. */
const WORTH_OF_A_GATE = 1;
/** A tile counts this much more for each step by which the race to it is lost. */
const PER_STEP_OF_LEAD = 0.2;
/** How much a second intruder's room counts. */
const SHARE_OF_THE_OTHER = 0.8;

type Room = (guard: Tile, intruder: Tile) => number;

export function hunting(situation: Situation, intruder: Rival): (tile: Tile) => number {
  const { ground, seen, team, rivals } = situation;
  const { next, side } = ground;
  const pellets = ground.onSide(team, seen.pellets);
  const room = roomOf(situation, intruder);
  const estimate = (guard: Tile, raider: Tile): number =>
    -ground.homeStepsTo[team](guard)[raider] - room(guard, raider);

  function raidersTurn(guard: Tile, raider: Tile, depth: number, alpha: number, beta: number): number {
    if (guard === raider) return WORTH_OF_A_CATCH + depth;
    if (depth === 0) return estimate(guard, raider);
    let least = beta;
    for (const to of [...next[raider], raider]) {
      if (to === guard || least <= alpha) continue;
      if (side[to] !== team) least = Math.min(least, estimate(guard, raider) - WORTH_OF_A_GATE * intruder.carrying);
      else if (pellets.includes(to)) least = Math.min(least, estimate(guard, raider) - WORTH_OF_A_PELLET);
      else least = Math.min(least, guardsTurn(guard, to, depth, alpha, least));
    }
    return least;
  }

  function guardsTurn(guard: Tile, raider: Tile, depth: number, alpha: number, beta: number): number {
    let most = alpha;
    for (const to of [...next[guard], guard]) {
      if (side[to] === team && most < beta) most = Math.max(most, raidersTurn(to, raider, depth - 1, most, beta));
    }
    return most;
  }

  const depth = intruder.places.length === 1 ? DEPTH : 0;
  const other = rivals.find((rival) => rival !== intruder && rival.raider);
  const othersRoom = other && roomOf(situation, other);
  // The estimate is added, because otherwise a guard that can force nothing would put off every step.
  return (tile) => {
    const worth = expected(
      intruder,
      (place) => raidersTurn(tile, place, depth, -Infinity, Infinity) + estimate(tile, place) / 4,
    );
    if (!othersRoom) return worth;
    return worth - SHARE_OF_THE_OTHER * expected(other, (place) => othersRoom(tile, place));
  };
}

function roomOf({ ground, seen, team, mate }: Situation, intruder: Rival): Room {
  const stepsTo = ground.homeStepsTo[team];
  const pellets = ground.onSide(team, seen.pellets);
  const worths = new Float64Array(ground.next.length).fill(WORTH_OF_A_TILE);
  for (const tile of ground.onSide(team, seen.dots)) worths[tile] += WORTH_OF_A_DOT;
  for (const tile of pellets) worths[tile] += WORTH_OF_A_PELLET;
  for (const tile of ground.gates[team]) worths[tile] += WORTH_OF_A_GATE * (1 + intruder.carrying);
  const around = [...new Set([...ground.nearest(ground.halves[team], intruder.places[0], MAX_TILES), ...pellets])];
  const mateHelps = !mate.raider && mate.scaredMoves === 0;

  return (guard, raider) => {
    const guardSteps = stepsTo(guard);
    const mateSteps = mateHelps ? stepsTo(mate.tile) : guardSteps;
    const raiderSteps = stepsTo(raider);
    let room = 0;
    for (const tile of around) {
      const lead = Math.min(guardSteps[tile], mateSteps[tile]) - raiderSteps[tile];
      if (lead > 0) room += worths[tile] * (1 + PER_STEP_OF_LEAD * Math.min(lead, 20));
    }
    return room;
  };
}
