/**
 * Plays one tick of the game Capture, which is the move of one runner (figure), in the order of docs/games/capture.md.
 * A seat is a runner's number, and teammates' seats are 2 apart. A runner is a guard in its own half. In the other it
 * is a raider, which picks up dots and banks (scores) them in its own half. A raider that is caught spills its dots
 * back onto the maze. A recorder, if given, is told what happens.
 */
import { directionOf, hasExit } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import { DOT, NO_FOOD, neighbor } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Seat } from "../../core/seats.ts";
import { pointOf, type Tile } from "../../core/tiles.ts";
import { RUNNERS, rivalTeamOf, teamOfSeat } from "../../maze/teams.ts";
import { type Move, playerMoves } from "../chase/moves.ts";
import { readSonar } from "./sensing.ts";
import { spill } from "./spill.ts";
import { type CaptureState, goalOf, homesOf, isRaider } from "./state.ts";
import type { SeatSet } from "./trail.ts";

/** A pellet scares each rival for this many of its moves. */
export const SCARED_MOVES = 40;

export function tick(state: CaptureState, move: Move | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  const { maze, seat } = state;
  const runner = state.runners[seat];
  walk(state, move ?? "stop");
  // These are the seats whose tile this move gives away to the other team, one bit each.
  let exposed: SeatSet = 0;
  if (isRaider(maze, seat, runner.tile)) exposed = eat(state, recorder);
  else if (runner.carrying > 0) bank(state, recorder);
  for (let rival = rivalTeamOf(seat); rival < RUNNERS; rival += 2) {
    if (state.runners[rival].tile === runner.tile) exposed |= meet(state, rival, recorder);
  }
  if (runner.scaredMoves > 0) runner.scaredMoves--;

  state.tick++;
  state.seat = (seat + 1) % RUNNERS;
  // The game ends after `length` ticks, or when a team has banked enough. The score and the status are team 0's.
  if (state.tick >= state.length || state.banked[teamOfSeat(seat)] >= goalOf(maze)) {
    if (state.score === 0) state.status = "drawn";
    else state.status = state.score > 0 ? "won" : "lost";
  }
  // The tick is added to the game's history, with the next runner's sonar: a noisy distance to each rival.
  const tiles = tilesOf(state);
  const sonar = readSonar(maze, tiles, state.seat, state.random);
  // `trail` is the newest record of that history, and each record links to the one before. A record's `beliefs`,
  // about where the rivals are, are worked out only when somebody asks for them.
  const { trail: before, food } = state;
  state.trail = { before, tick: state.tick, seat: state.seat, sonar, tiles, food, exposed, beliefs: null };
}

export function tilesOf({ runners }: CaptureState): Tile[] {
  return [runners[0].tile, runners[1].tile, runners[2].tile, runners[3].tile];
}

function walk({ maze, runners, seat, tick }: CaptureState, move: Move): void {
  if (move === "stop") return;
  const runner = runners[seat];
  const direction = directionOf(move);
  if (!hasExit(maze.exits[runner.tile], direction)) {
    const legal = playerMoves(maze.exits[runner.tile]).join(", ");
    throw new InputError("illegal-action", `After tick ${tick} seat ${seat} cannot go ${move}; it can take ${legal}.`);
  }
  runner.tile = neighbor(maze, runner.tile, direction);
  runner.heading = direction;
}

function bank(state: CaptureState, recorder?: Recorder): void {
  const { seat, banked } = state;
  const runner = state.runners[seat];
  recorder?.event({ type: "bank", ...pointOf(state.maze, runner.tile), points: runner.carrying, seat });
  banked[teamOfSeat(seat)] += runner.carrying;
  state.score = banked[0] - banked[1];
  runner.carrying = 0;
}

/** Eats what is on the runner's tile. Returns the seats whose place that gives away. */
function eat(state: CaptureState, recorder?: Recorder): SeatSet {
  const { seat, runners } = state;
  const { tile } = runners[seat];
  const meal = state.food[tile];
  if (meal === NO_FOOD) return 0;
  state.food = state.food.slice();
  state.food[tile] = NO_FOOD;
  recorder?.event({ type: meal === DOT ? "dot" : "pellet", ...pointOf(state.maze, tile), seat });
  if (meal === DOT) {
    runners[seat].carrying++;
    state.dotsLeft--;
  } else {
    for (let rival = rivalTeamOf(seat); rival < RUNNERS; rival += 2) runners[rival].scaredMoves = SCARED_MOVES;
  }
  return 1 << seat;
}

/**
 * The runner that moved and a rival are on one tile, so one of them goes back to its home, the tile where it started.
 * Returns the seats that this exposes.
 */
function meet(state: CaptureState, rival: Seat, recorder?: Recorder): SeatSet {
  const { maze, runners } = state;
  const { tile } = runners[rival];
  const rivalRaids = isRaider(maze, rival, tile);
  const raider = rivalRaids ? rival : state.seat;
  const guard = rivalRaids ? state.seat : rival;
  const seat = runners[guard].scaredMoves > 0 ? guard : raider;
  const caught = runners[seat];
  let exposed = (1 << raider) | (1 << guard);
  recorder?.event({ type: "catch", ...pointOf(maze, tile), points: caught.carrying, seat });
  if (caught.carrying > 0) {
    // `inTheWay` are the seats that stand where a dot would have landed. The gap among the dots gives them away.
    const { food, landed, inTheWay } = spill(maze, state.food, tilesOf(state), tile, caught.carrying);
    for (const dot of landed) recorder?.event({ type: "spill", ...pointOf(maze, dot), seat });
    state.food = food;
    state.dotsLeft += landed.length;
    exposed |= inTheWay;
  }
  caught.tile = homesOf(maze)[seat];
  caught.carrying = 0;
  caught.scaredMoves = 0;
  return exposed;
}
