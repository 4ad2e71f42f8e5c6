/**
 * One tick (a sixtieth of a second) of the maze game Four Ghosts: the player moves and eats, then each ghost moves.
 * Catches are tested after every move.
 *
 * Positions are in units, which are fractions of a tile. `state.queued` is the latest key press, kept until that turn
 * is possible, and `state.lifeTick` counts the ticks of the current life. A recorder, if given, is told what happens.
 */
import { type Heading, hasExit, opposite } from "../../core/directions.ts";
import { NO_FOOD } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { eat, queueTurn, spendLife, takeQueuedTurn } from "../chase/chase.ts";
import { advance, gap, isCentered, nearestTile } from "../chase/motion.ts";
import { isPenned } from "../chase/pens.ts";
import { chooseDirection } from "./ghosts.ts";
import { type FourGhostsState, releaseTick, startLife, UNITS_PER_TILE } from "./state.ts";

/** Speeds are in units per tick. */
const PLAYER_SPEED = UNITS_PER_TILE / 8;
const GHOST_SPEED = UNITS_PER_TILE / 10;
/** A ghost catches the player when it is nearer than this on both axes. */
const CATCH_DISTANCE = UNITS_PER_TILE / 2;

export function tick(state: FourGhostsState, pressed: Heading | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  queueTurn(state, pressed);
  state.tick++;
  state.lifeTick++;

  movePlayer(state);
  const eaten = eat(state, nearestTile(state.player, state.maze, UNITS_PER_TILE), recorder);
  if (eaten !== NO_FOOD && state.dotsLeft === 0) {
    state.status = "won";
    return;
  }
  for (let index = 0; index < state.ghosts.length; index++) {
    if (catches(state, index, recorder)) return;
  }
  for (let index = 0; index < state.ghosts.length; index++) {
    moveGhost(state, index, recorder);
    if (catches(state, index, recorder)) return;
  }
}

function movePlayer(state: FourGhostsState): void {
  const { maze, player } = state;
  if (isCentered(player, UNITS_PER_TILE)) {
    const tile = nearestTile(player, maze, UNITS_PER_TILE);
    player.heading = takeQueuedTurn(state, tile, player.heading);
    if (!hasExit(maze.exits[tile], player.heading)) return;
  } else if (state.queued === opposite(player.heading) || state.queued === player.heading) {
    // Between two tiles the player can only turn back or keep going.
    player.heading = state.queued;
    state.queued = null;
  }
  advance(player, maze, UNITS_PER_TILE, PLAYER_SPEED);
}

function moveGhost(state: FourGhostsState, index: number, recorder?: Recorder): void {
  const { maze } = state;
  const ghost = state.ghosts[index];
  // The ghosts wait in the pen, their house, and leave it one by one.
  if (ghost.mode === "pen" && state.lifeTick < releaseTick(index)) return;
  if (isCentered(ghost, UNITS_PER_TILE)) {
    const tile = nearestTile(ghost, maze, UNITS_PER_TILE);
    ghost.mode = isPenned(maze, tile) ? "leaving" : "chase";
    if (ghost.mode === "chase" && maze.exits[tile] === 0) return;
    ghost.heading = chooseDirection(state, index, tile, recorder);
  }
  advance(ghost, maze, UNITS_PER_TILE, GHOST_SPEED);
}

function catches(state: FourGhostsState, index: number, recorder?: Recorder): boolean {
  const { maze, player } = state;
  const ghost = state.ghosts[index];
  if (gap(player.x, ghost.x, maze.width * UNITS_PER_TILE) >= CATCH_DISTANCE) return false;
  if (gap(player.y, ghost.y, maze.height * UNITS_PER_TILE) >= CATCH_DISTANCE) return false;
  recorder?.event({ type: "life-lost", x: player.x / UNITS_PER_TILE, y: player.y / UNITS_PER_TILE, ghost: index });
  spendLife(state);
  startLife(state);
  return true;
}
