/**
 * The motion model applied to a whole belief at once: the filter's inner loop, linear in tiles.
 *
 * Asking `chanceOfWay` about every state would aim and steer sixteen times a cell. But a ghost's heading only bars the
 * way back, so two answers cover all four headings: its first choice, and its second for when the first is barred.
 */
import { DIRECTIONS, directionsIn, opposite } from "../../../core/directions.ts";
import { type Maze, oncePerMaze } from "../../../core/maze.ts";
import type { Arrivals, Transition, WeightedStates } from "../../../inference/forward.ts";
import { fieldOf } from "../field.ts";
import { bestWay, legalWays, PERSONALITIES, type Pose, RESOLVE, targetOf } from "../motion.ts";

/** For each cell and personality, the first choice in the low two bits and the second in the next two. */
type Choices = Uint8Array;

/** Choices depend on the player's pose alone, so they are kept for other ghosts, turns and games, up to this size. */
const MOST_REMEMBERED_BYTES = 8_000_000;

const tablesOf = oncePerMaze((maze) => {
  const { tiles, next } = fieldOf(maze);
  // For each cell and heading, the chance of each legal way in a uniform choice.
  const shares = Float64Array.from(next, (_, index) => {
    return 1 / directionsIn(legalWays(maze, { tile: tiles[index >> 2], heading: DIRECTIONS[index & 3] })).length;
  });
  return { next, shares, remembered: new Map<number, Choices>() };
});

export function ghostTransition(maze: Maze, player: Pose): Transition {
  const { next, shares, remembered } = tablesOf(maze);
  const pose = player.tile * 4 + player.heading;
  const choices = remembered.get(pose) ?? rankChoices(maze, player);
  if (remembered.size * choices.length > MOST_REMEMBERED_BYTES) remembered.clear();
  remembered.set(pose, choices);
  return (from, into) => spread(from, into, next, shares, choices);
}

function rankChoices(maze: Maze, player: Pose): Choices {
  const { tiles } = fieldOf(maze);
  const choices = new Uint8Array(tiles.length * PERSONALITIES.length);
  for (let index = 0; index < choices.length; index++) {
    const tile = tiles[index >> 2];
    const toward = targetOf(maze, index & 3, tile, player);
    if (!toward) continue;
    const first = bestWay(maze, tile, maze.exits[tile], toward);
    const second = bestWay(maze, tile, legalWays(maze, { tile, heading: opposite(first) }), toward);
    choices[index] = first | (second << 2);
  }
  return choices;
}

/** Directions are written as their numbers, 0 to 3 for up, down, left and right, and states as in states.ts. */
function spread(from: WeightedStates, into: Arrivals, next: Int32Array, shares: Float64Array, choices: Choices): void {
  const { mass, weight } = from;
  const { states, places } = into;
  const resolve = RESOLVE;
  for (let cell = 0; cell < weight.length; cell++) {
    const scale = weight[cell];
    if (scale === 0) continue;
    const row = cell << 2;
    const above = next[row],
      below = next[row | 1],
      before = next[row | 2],
      after = next[row | 3];
    const shareUp = shares[row],
      shareDown = shares[row | 1],
      shareLeft = shares[row | 2],
      shareRight = shares[row | 3];
    const deadEnd = (above >>> 31) + (below >>> 31) + (before >>> 31) + (after >>> 31) === 3;
    let allUp = 0,
      allDown = 0,
      allLeft = 0,
      allRight = 0;
    for (let personality = 0; personality < 4; personality++) {
      const kind = personality << 2;
      const state = (cell << 4) | kind;
      const up = mass[state],
        down = mass[state | 1],
        left = mass[state | 2],
        right = mass[state | 3];
      let goUp: number, goDown: number, goLeft: number, goRight: number;
      if (deadEnd) {
        goUp = goDown = goLeft = goRight = scale * (up + down + left + right);
      } else {
        const steered = scale * resolve[personality];
        const loose = scale - steered;
        const vertical = up * shareUp + down * shareDown;
        const level = left * shareLeft + right * shareRight;
        goUp = loose * (up * shareUp + level);
        goDown = loose * (down * shareDown + level);
        goLeft = loose * (left * shareLeft + vertical);
        goRight = loose * (right * shareRight + vertical);
        if (steered > 0) {
          const choice = choices[row | personality];
          const first = choice & 3;
          let barred: number;
          if (first === 0) {
            goUp += steered * (up + left + right);
            barred = down;
          } else if (first === 1) {
            goDown += steered * (down + left + right);
            barred = up;
          } else if (first === 2) {
            goLeft += steered * (left + up + down);
            barred = right;
          } else {
            goRight += steered * (right + up + down);
            barred = left;
          }
          const second = choice >> 2;
          if (second === 0) goUp += steered * barred;
          else if (second === 1) goDown += steered * barred;
          else if (second === 2) goLeft += steered * barred;
          else goRight += steered * barred;
        }
      }
      if (above >= 0) states[(above << 4) | kind] = goUp;
      if (below >= 0) states[(below << 4) | kind | 1] = goDown;
      if (before >= 0) states[(before << 4) | kind | 2] = goLeft;
      if (after >= 0) states[(after << 4) | kind | 3] = goRight;
      allUp += goUp;
      allDown += goDown;
      allLeft += goLeft;
      allRight += goRight;
    }
    if (above >= 0) places[above] += allUp;
    if (below >= 0) places[below] += allDown;
    if (before >= 0) places[before] += allLeft;
    if (after >= 0) places[after] += allRight;
  }
}
