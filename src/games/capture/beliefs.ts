/**
 * Works out where a team in the game Capture believes its two hidden rivals to be, with an exact Bayes filter. The
 * filter assumes that a rival chooses uniformly among its legal moves, stop included. A seat is the number of one of
 * the four runners (the figures), and `trail` is the game's history, as the record of the latest tick (one runner's
 * move). Each record links to the one `before` it, has the runners' `tiles` by seat, and names the `seat` that moves
 * next.
 */
import { directionsIn } from "../../core/directions.ts";
import { type Maze, NO_FOOD, neighbor } from "../../core/maze.ts";
import type { Seat } from "../../core/seats.ts";
import type { Tile } from "../../core/tiles.ts";
import { normalize } from "../../inference/distribution.ts";
import { indexInTeam, otherTeam, RUNNERS, rivalTeamOf, seatsOfTeam, teamOfSeat } from "../../maze/teams.ts";
import { fitsReading, inSight, tileDistance } from "./sensing.ts";
import { type CaptureState, isRaider } from "./state.ts";
import type { TeamBelief, TickRecord } from "./trail.ts";

/** A tile that is possible keeps at least this chance, so that no run of unlikely moves rounds the truth away. */
const MIN_CHANCE = 1e-200;
/** Beliefs are cached for this many ticks. After that, only one tick in this many keeps its beliefs, for rewinding. */
const MEMORY_TICKS = 64;

/** What a team believes about one runner: its chance by tile. The table is cached, so callers must not change it. */
export function beliefOf({ maze, trail }: CaptureState, team: number, seat: Seat): Float64Array {
  return teamOfSeat(seat) === team
    ? certainBelief(maze, trail.tiles[seat])
    : teamBelief(maze, trail, team)[indexInTeam(seat)];
}

export function certainBelief(maze: Maze, tile: Tile): Float64Array {
  const belief = new Float64Array(maze.food.length);
  belief[tile] = 1;
  return belief;
}

/** Goes back to the last tick that was worked out, and filters from there. */
function teamBelief(maze: Maze, latest: TickRecord, team: number): TeamBelief {
  const rivals = seatsOfTeam(otherTeam(team));
  const unread: TickRecord[] = [];
  let known = latest;
  while (known.before && !known.beliefs?.[team]) {
    unread.push(known);
    known = known.before;
  }
  let belief = known.beliefs?.[team] ?? rivals.map((seat) => certainBelief(maze, known.tiles[seat]));
  for (const record of unread.reverse()) {
    belief = belief.map((chances, index) => update(maze, record, rivals[index], chances));
    record.beliefs ??= [];
    record.beliefs[team] = belief;
    forgetOld(record);
  }
  return belief;
}

function forgetOld(record: TickRecord): void {
  let old = record;
  while (old.before && old.tick > record.tick - MEMORY_TICKS) old = old.before;
  if (old.before && old.tick % MEMORY_TICKS !== 0) old.beliefs = null;
}

/** One tick of the filter. It reads the rival's true tile only where the team can tell it. */
function update(maze: Maze, record: TickRecord, rival: Seat, prior: Float64Array): Float64Array {
  const { tiles, food, sonar, seat: listener } = record;
  const before = record.before as TickRecord;
  const team = rivalTeamOf(rival);
  const trueTile = tiles[rival];
  const isSeen = (tile: Tile): boolean => inSight(maze, tiles, team, tile);
  // A runner gives its tile away by eating, for example. `exposed` has a bit for each one that did so.
  if (record.exposed & (1 << rival) || isSeen(trueTile)) return certainBelief(maze, trueTile);

  const hasMoved = before.seat === rival;
  // A raider is a runner in the other team's half. Everybody knows which half a runner is in.
  const raids = isRaider(maze, rival, trueTile);
  // Only the listener, the runner that moves next, gets the sonar: a noisy distance to each rival.
  const hasSonar = teamOfSeat(listener) === team;
  const belief = hasMoved ? afterMove(maze, prior) : prior.slice();
  for (let tile = 0; tile < belief.length; tile++) {
    if (belief[tile] === 0) continue;
    // Food rules a tile out if the rival would have eaten it, or if it was just dropped: no dot lands on a runner.
    const foodRulesOut = food[tile] !== NO_FOOD && ((hasMoved && raids) || before.food[tile] === NO_FOOD);
    const fits =
      !foodRulesOut &&
      !isSeen(tile) &&
      isRaider(maze, rival, tile) === raids &&
      (!hasSonar || fitsReading(tileDistance(maze, tiles[listener], tile), sonar[indexInTeam(rival)]));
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
  return Array.from({ length: RUNNERS }, (_, runnerSeat) => {
    const belief = beliefOf(state, teamOfSeat(seat), runnerSeat);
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
