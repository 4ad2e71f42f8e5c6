/** The exact filter for each opponent, taken to choose uniformly among its legal moves, stop included. */
import { directionsIn } from "../../core/directions.ts";
import { type Maze, NO_FOOD, neighbor } from "../../core/maze.ts";
import type { Seat } from "../../core/seats.ts";
import type { Tile } from "../../core/tiles.ts";
import { normalize } from "../../inference/distribution.ts";
import { indexInTeam, otherTeam, RUNNERS, rivalTeamOf, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import { apart, fitsReading, inSight } from "./sensing.ts";
import { type CaptureState, isRaider } from "./state.ts";
import type { Moment, TeamBelief } from "./trail.ts";

/** A tile that is possible keeps at least this, so that no run of unlikely moves rounds the truth away. */
const MIN_CHANCE = 1e-200;
/**
 * Beliefs are kept for this many ticks. Those of every tick that is a multiple of it are kept for good, to rewind from.
 */
const MEMORY_TICKS = 64;

/** What a team believes about one runner: its chance by tile. The table is shared. */
export function beliefOf({ maze, trail }: CaptureState, team: number, seat: Seat): Float64Array {
  return teamOfSeat(seat) === team
    ? certainty(maze, trail.tiles[seat])
    : teamBelief(maze, trail, team)[indexInTeam(seat)];
}

export function certainty(maze: Maze, tile: Tile): Float64Array {
  const belief = new Float64Array(maze.food.length);
  belief[tile] = 1;
  return belief;
}

/** Goes back to the last moment that was worked out, and filters from there. */
function teamBelief(maze: Maze, latest: Moment, team: number): TeamBelief {
  const rivals = seatsOfTeam(otherTeam(team));
  const unread: Moment[] = [];
  let known = latest;
  for (; known.before && !known.beliefs?.[team]; known = known.before) unread.push(known);
  let belief = known.beliefs?.[team] ?? rivals.map((seat) => certainty(maze, known.tiles[seat]));
  for (const moment of unread.reverse()) {
    belief = belief.map((chances, index) => update(maze, moment, rivals[index], chances));
    moment.beliefs ??= [];
    moment.beliefs[team] = belief;
    forgetOld(moment);
  }
  return belief;
}

function forgetOld(moment: Moment): void {
  let old = moment;
  while (old.before && old.tick > moment.tick - MEMORY_TICKS) old = old.before;
  if (old.before && old.tick % MEMORY_TICKS !== 0) old.beliefs = null;
}

/** One tick of the filter. It reads the rival's true tile only where the team can tell it. */
function update(maze: Maze, moment: Moment, rival: Seat, prior: Float64Array): Float64Array {
  const { tiles, food, sonar, seat: listener } = moment;
  const before = moment.before as Moment;
  const team = rivalTeamOf(rival);
  const truth = tiles[rival];
  const isSeen = (tile: Tile): boolean => inSight(maze, tiles, team, tile);
  if (moment.exposed & (1 << rival) || isSeen(truth)) return certainty(maze, truth);

  const hasMoved = before.seat === rival;
  const raids = isRaider(maze, rival, truth);
  const isHeard = teamOfSeat(listener) === team;
  const belief = hasMoved ? afterMove(maze, prior) : prior.slice();
  for (let tile = 0; tile < belief.length; tile++) {
    if (belief[tile] === 0) continue;
    // The rival would have eaten what it stepped on, and no dot is spilled on a runner.
    const isTaken = food[tile] !== NO_FOOD && ((hasMoved && raids) || before.food[tile] === NO_FOOD);
    const fits =
      !isTaken &&
      !isSeen(tile) &&
      isRaider(maze, rival, tile) === raids &&
      (!isHeard || fitsReading(apart(maze, tiles[listener], tile), sonar[indexInTeam(rival)]));
    belief[tile] = fits ? Math.max(belief[tile], MIN_CHANCE) : 0;
  }
  normalize(belief);
  return belief;
}

function afterMove(maze: Maze, prior: Float64Array): Float64Array {
  const belief = new Float64Array(prior.length);
  for (let tile = 0; tile < prior.length; tile++) {
    if (prior[tile] === 0) continue;
    const ways = directionsIn(maze.exits[tile]);
    const share = prior[tile] / (ways.length + 1);
    belief[tile] += share;
    for (const way of ways) belief[neighbor(maze, tile, way)] += share;
  }
  return belief;
}

/** The beliefs about every seat, as `[y][x]`. The seat's own team is certain, and so is an opponent in sight. */
export function beliefGrids(state: CaptureState, seat: Seat): number[][][] {
  const { width, height } = state.maze;
  return Array.from({ length: RUNNERS }, (_, each) => {
    const belief = beliefOf(state, teamOfSeat(seat), each);
    // These are plain loops, because Array.from on a typed array costs more than the filter does.
    const rows: number[][] = [];
    for (let y = 0; y < height; y++) {
      const row = Array<number>(width);
      for (let x = 0; x < width; x++) row[x] = belief[y * width + x];
      rows.push(row);
    }
    return rows;
  });
}
