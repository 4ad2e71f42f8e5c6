/**
 * Moves a whole belief about a ghost of the game Hunt one turn ahead. This is the inner loop of the exact filter. A
 * state is a cell (the index of a tile that a ghost can be on), a personality (a rule for picking a target) and a
 * heading. A ghost either steers toward its target or picks a way (a direction) at random.
 *
 * Asking `chanceOfWay` about every state would aim and steer sixteen times a cell. But a ghost's heading only bars the
 * way back, so two answers cover all four headings: its first choice, and its second for when the first is barred.
 */
import { DIRECTIONS, directionsIn, opposite } from "../../../core/directions.ts";
import { type Maze, oncePerMaze } from "../../../core/maze.ts";
import type { Point, Tile } from "../../../core/tiles.ts";
import type { Arrivals, Transition, WeightedStates } from "../../../inference/transition.ts";
import { fieldOf, NO_CELL } from "../field.ts";
import { bestDirection, legalWays, PERSONALITIES, type Pose, STEERING_CHANCE, targetOf } from "../motion.ts";
import { stateOf } from "./states.ts";

/** The tables of a maze that do not depend on the player. Tables by heading or by way have four entries a cell. */
interface Junctions {
  /** By heading: the chance of each legal way in a uniform choice. */
  readonly shares: Float64Array;
  /** By cell: the chance of steering. At a dead end, where there is no choice, everyone counts as steering. */
  readonly steeringChances: Float64Array;
  /** By way: 1 if it is open, else 0. */
  readonly open: Float64Array;
  /**
   * By way: the state that it leads to, for personality 0. A way into a wall has the chance 0, which is written to a
   * state that no step leads to.
   */
  readonly leadsTo: Int32Array;
}

/**
 * For each cell, a byte for each personality. It is 0 if the ghost does not steer. Otherwise it holds two bits for the
 * first choice, two for the second, and STEERS.
 */
type Choices = Int32Array;
const STEERS = 0b1_00_00;

/**
 * Choices depend on the player's pose (tile and heading) alone, so they are kept for other ghosts, turns and games, up
 * to this size.
 */
const MAX_CACHED_BYTES = 8_000_000;
const cacheFor = oncePerMaze(() => new Map<number, Choices>());

/** At a dead end every target gives the same choice, so this one serves. */
const ANYWHERE: Point = { x: 0, y: 0 };

export function ghostTransition(maze: Maze, player: Pose): Transition {
  const cache = cacheFor(maze);
  const pose = player.tile * 4 + player.heading;
  const choices = cache.get(pose) ?? rankChoices(maze, player);
  if (cache.size * choices.byteLength > MAX_CACHED_BYTES) cache.clear();
  cache.set(pose, choices);
  return (from, into) => spread(from, into, junctionsOf(maze), choices);
}

const junctionsOf = oncePerMaze((maze): Junctions => {
  const { tiles, next } = fieldOf(maze);
  const shares = new Float64Array(next.length);
  const steeringChances = new Float64Array(tiles.length);
  const leadsTo = new Int32Array(next.length);
  tiles.forEach((tile, cell) => {
    steeringChances[cell] = isDeadEnd(maze, tile) ? 1 : STEERING_CHANCE;
    for (const way of DIRECTIONS) {
      const to = next[cell * 4 + way];
      shares[cell * 4 + way] = 1 / directionsIn(legalWays(maze, { tile, heading: way })).length;
      leadsTo[cell * 4 + way] = to === NO_CELL ? stateOf(cell, 0, opposite(way)) : stateOf(to, 0, way);
    }
  });
  return { shares, steeringChances, open: Float64Array.from(next, (to) => Number(to !== NO_CELL)), leadsTo };
});

function isDeadEnd(maze: Maze, tile: Tile): boolean {
  return directionsIn(maze.exits[tile]).length === 1;
}

function rankChoices(maze: Maze, player: Pose): Choices {
  return fieldOf(maze).tiles.map((tile) => {
    let choices = 0;
    for (let personality = 0; personality < PERSONALITIES.length; personality++) {
      const toward = isDeadEnd(maze, tile) ? ANYWHERE : targetOf(maze, personality, tile, player);
      if (!toward) continue;
      const first = bestDirection(maze, tile, maze.exits[tile], toward);
      const second = bestDirection(maze, tile, legalWays(maze, { tile, heading: opposite(first) }), toward);
      choices |= (STEERS | (second << 2) | first) << (8 * personality);
    }
    return choices;
  });
}

/**
 * Passes each state's chance, its `mass` times its cell's `weight`, on to the states that it leads to, and adds up each
 * cell's total in `places`. A state's number is 16 × cell + 4 × personality + heading. The four directions are spelled
 * out, as 0 to 3 and as U, D, L and R for up, down, left and right. That keeps them in registers, and is twice as fast
 * as a loop.
 */
// biome-ignore format: the four directions read best side by side
function spread({ mass, weight }: WeightedStates, into: Arrivals, junctions: Junctions, choices: Choices): void {
  const { states, places } = into;
  const { shares, steeringChances, open, leadsTo } = junctions;
  for (let cell = 0; cell < weight.length; cell++) {
    const scale = weight[cell];
    const steeringScale = scale * steeringChances[cell];
    const packed = choices[cell];
    const row = cell << 2;
    const shareU = shares[row], shareD = shares[row | 1], shareL = shares[row | 2], shareR = shares[row | 3];
    const openU = open[row], openD = open[row | 1], openL = open[row | 2], openR = open[row | 3];
    const toU = leadsTo[row], toD = leadsTo[row | 1], toL = leadsTo[row | 2], toR = leadsTo[row | 3];
    let allU = 0, allD = 0, allL = 0, allR = 0;

    for (let personality = 0; personality < 4; personality++) {
      const personalityBits = personality << 2;
      const state = (cell << 4) | personalityBits;
      const up = mass[state], down = mass[state | 1], left = mass[state | 2], right = mass[state | 3];
      const choice = (packed >> (personality << 3)) & 0xff;
      const steered = choice === 0 ? 0 : steeringScale;
      const unsteered = scale - steered;

      // A ghost that picks at random goes straight on or to either side.
      const eachU = up * shareU, eachD = down * shareD, eachL = left * shareL, eachR = right * shareR;
      let goU = unsteered * openU * (eachU + (eachL + eachR));
      let goD = unsteered * openD * (eachD + (eachL + eachR));
      let goL = unsteered * openL * (eachL + (eachU + eachD));
      let goR = unsteered * openR * (eachR + (eachU + eachD));

      if (choice !== 0) {
        const first = choice & 3, second = (choice >> 2) & 3;
        let barred: number;
        if (first === 0) { goU += steered * (up + left + right); barred = down; }
        else if (first === 1) { goD += steered * (down + left + right); barred = up; }
        else if (first === 2) { goL += steered * (left + up + down); barred = right; }
        else { goR += steered * (right + up + down); barred = left; }

        if (second === 0) goU += steered * barred;
        else if (second === 1) goD += steered * barred;
        else if (second === 2) goL += steered * barred;
        else goR += steered * barred;
      }

      states[toU | personalityBits] = goU; states[toD | personalityBits] = goD; states[toL | personalityBits] = goL; states[toR | personalityBits] = goR;
      allU += goU; allD += goD; allL += goL; allR += goR;
    }
    places[toU >> 4] += allU; places[toD >> 4] += allD; places[toL >> 4] += allL; places[toR >> 4] += allR;
  }
}
