/**
 * Helps the expert bot of the team game Capture to catch a raider, by an alpha-beta search. A guard is a figure that
 * defends its own half of the maze, and a raider is a rival figure that has come into that half for dots.
 *
 * A position is judged by the raider's room: the worth of all the tiles that it can reach before any guard. Running
 * after a raider takes no room away, so the guard cuts it off instead, and two guards close in from two sides.
 *
 * In a `Situation`, `tables` holds the maze's distances, `seen` is this move's observation, and `mate` is the guard's
 * teammate. A rival may be out of sight, so it has a few `likelyTiles`. A raider that eats a pellet scares the guards,
 * who can catch nobody while they have `scaredMoves` left.
 */
import type { Tile } from "../../core/tiles.ts";
import { meanOverTiles, type Rival, type Situation } from "./situation.ts";

/** The search's depth, in moves of each figure. */
const DEPTH = 2;
/** The room is measured over this many tiles around the raider. */
const MAX_ROOM_TILES = 120;

// The unit of worth is one step of distance between the guard and the raider.
const WORTH_OF_A_CATCH = 100;
const WORTH_OF_A_TILE = 0.6;
const WORTH_OF_A_DOT = 0.5;
const WORTH_OF_A_PELLET = 10;
/**
 * A gate is a tile from which one step takes the raider home. It counts again for each dot that the raider carries.
 */
const WORTH_OF_A_GATE = 1;
/** A tile counts this much more for each step by which the raider would reach it before the guards. */
const PER_STEP_OF_LEAD = 0.2;
const MAX_STEPS_OF_LEAD = 20;
/** How much a second raider's room counts. */
const SHARE_OF_THE_OTHER = 0.8;

/** Measures the raider's room, given the tiles of the guard and of the raider. */
type RoomMeasure = (guard: Tile, raider: Tile) => number;

/** Returns a function that says how good it is for the guard to step onto a tile. `target` is the raider to hunt. */
export function worthForHunter(situation: Situation, target: Rival): (tile: Tile) => number {
  const { tables, seen, team, rivals } = situation;
  const { neighbors, teamByTile } = tables;
  const pellets = tables.tilesInHalf(team, seen.pellets);
  const room = roomMeasureFor(situation, target);
  // `stepsWithinHalf[team](from)[to]` is the distance between two tiles for a guard that stays in its team's half.
  const estimate = (guard: Tile, raider: Tile): number =>
    -tables.stepsWithinHalf[team](guard)[raider] - room(guard, raider);

  function raidersTurn(guard: Tile, raider: Tile, depth: number, alpha: number, beta: number): number {
    if (guard === raider) return WORTH_OF_A_CATCH + depth;
    if (depth === 0) return estimate(guard, raider);
    let lowest = beta;
    for (const to of [...neighbors[raider], raider]) {
      if (to === guard || lowest <= alpha) continue;
      const isEscape = teamByTile[to] !== team;
      if (isEscape) lowest = Math.min(lowest, estimate(guard, raider) - WORTH_OF_A_GATE * target.carrying);
      else if (pellets.includes(to)) lowest = Math.min(lowest, estimate(guard, raider) - WORTH_OF_A_PELLET);
      else lowest = Math.min(lowest, guardsTurn(guard, to, depth, alpha, lowest));
    }
    return lowest;
  }

  function guardsTurn(guard: Tile, raider: Tile, depth: number, alpha: number, beta: number): number {
    let highest = alpha;
    for (const to of [...neighbors[guard], guard]) {
      if (teamByTile[to] === team && highest < beta) {
        highest = Math.max(highest, raidersTurn(to, raider, depth - 1, highest, beta));
      }
    }
    return highest;
  }

  // Searching ahead pays only if the raider's tile is known.
  const depth = target.likelyTiles.length === 1 ? DEPTH : 0;
  const other = rivals.find((rival) => rival !== target && rival.raider);
  const othersRoom = other && roomMeasureFor(situation, other);
  // A quarter of the present estimate is added, so that the guard prefers to close in now. If it can force nothing,
  // the search alone rates a step now no higher than the same step later.
  return (tile) => {
    const worth = meanOverTiles(
      target,
      (likelyTile) => raidersTurn(tile, likelyTile, depth, -Infinity, Infinity) + estimate(tile, likelyTile) / 4,
    );
    if (!othersRoom) return worth;
    return worth - SHARE_OF_THE_OTHER * meanOverTiles(other, (likelyTile) => othersRoom(tile, likelyTile));
  };
}

function roomMeasureFor({ tables, seen, team, mate }: Situation, target: Rival): RoomMeasure {
  const stepsTo = tables.stepsWithinHalf[team];
  const pellets = tables.tilesInHalf(team, seen.pellets);
  const worths = new Float64Array(tables.neighbors.length).fill(WORTH_OF_A_TILE);
  for (const tile of tables.tilesInHalf(team, seen.dots)) worths[tile] += WORTH_OF_A_DOT;
  for (const tile of pellets) worths[tile] += WORTH_OF_A_PELLET;
  for (const tile of tables.gates[team]) worths[tile] += WORTH_OF_A_GATE * (1 + target.carrying);
  // The first of a rival's likely tiles is the one that is nearest to the guard.
  const nearTiles = tables.nearest(tables.halves[team], target.likelyTiles[0], MAX_ROOM_TILES);
  const around = [...new Set([...nearTiles, ...pellets])];
  const isMateGuarding = !mate.raider && mate.scaredMoves === 0;

  return (guard, raider) => {
    const guardSteps = stepsTo(guard);
    const mateSteps = isMateGuarding ? stepsTo(mate.tile) : guardSteps;
    const raiderSteps = stepsTo(raider);
    let room = 0;
    for (const tile of around) {
      const lead = Math.min(guardSteps[tile], mateSteps[tile]) - raiderSteps[tile];
      if (lead > 0) room += worths[tile] * (1 + PER_STEP_OF_LEAD * Math.min(lead, MAX_STEPS_OF_LEAD));
    }
    return room;
  };
}
