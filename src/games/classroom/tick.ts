/**
 * The moves, collisions and scoring of Classroom, a turn-based maze chase, as docs/games/classroom.md gives them. The
 * player's and the ghosts' moves are exported singly, so that a bot's search can play them one at a time.
 *
 * A tick is one turn. Eating a pellet scares the ghosts, so that the player can eat them for their next `scaredMoves`
 * moves. A recorder, if given, is told what happens.
 */
import { type Direction, directionOf, hasExit, RIGHT, UP } from "../../core/directions.ts";
import { DOT, NO_FOOD, neighbor } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { pointOf } from "../../core/tiles.ts";
import { foodAt, markEaten } from "../chase/eaten.ts";
import { blockedMoveError, type Move } from "../chase/moves.ts";
import { chooseDirection, waysOpen } from "./ghosts.ts";
import { type ClassroomState, ghostAtStart, SCARED_MOVES } from "./state.ts";

const MOVE_COST = 1;
const DOT_POINTS = 10;
const GHOST_POINTS = 200;
const WIN_POINTS = 500;
export const LOSS_COST = 500;

/** A turn: the player moves, then each ghost in order, until one of those moves ends the game. */
export function tick(state: ClassroomState, move: Move | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  movePlayer(state, move ?? "stop", recorder);
  for (let index = 0; index < state.ghosts.length && state.status === "playing"; index++) {
    // The directions that the ghost may take, one bit each.
    const open = waysOpen(state, state.ghosts[index]);
    moveGhost(state, index, open === 0 ? null : chooseDirection(state, index, open, recorder), recorder);
  }
}

export function movePlayer(state: ClassroomState, move: Move, recorder?: Recorder): void {
  if (move !== "stop") {
    const direction = directionOf(move);
    if (!hasExit(state.maze.exits[state.player], direction)) throw blockedMoveError(state, move);
    state.heading = direction;
    state.player = neighbor(state.maze, state.player, direction);
    eat(state, recorder);
  }
  state.tick++;
  state.score -= MOVE_COST;
  for (let index = 0; index < state.ghosts.length; index++) {
    if (touchesPlayer(state, index)) meet(state, index, recorder);
  }
}

/** A ghost that is walled in has no direction, but its fright still wears off. */
export function moveGhost(state: ClassroomState, index: number, way: Direction | null, recorder?: Recorder): void {
  const ghost = state.ghosts[index];
  const scared = ghost.scaredMoves > 0;
  if (scared) ghost.scaredMoves--;
  if (way !== null) {
    // A scared ghost moves half a tile, so it reaches a new tile only from halfway there.
    const reachesTile = !scared || ghost.halfway;
    // A last scared move that ends between tiles snaps right or up: onward, or back to the tile that it left.
    const snaps = ghost.scaredMoves === 0;
    if (reachesTile || (snaps && (way === RIGHT || way === UP))) ghost.tile = neighbor(state.maze, ghost.tile, way);
    ghost.halfway = !reachesTile && !snaps;
    ghost.heading = way;
    ghost.hasHeading = true;
  }
  if (touchesPlayer(state, index)) meet(state, index, recorder);
}

function eat(state: ClassroomState, recorder?: Recorder): void {
  const { maze, eaten, player } = state;
  const food = foodAt(maze, eaten, player);
  if (food === NO_FOOD) return;
  markEaten(eaten, player);
  if (food === DOT) {
    state.score += DOT_POINTS;
    recorder?.event({ type: "dot", ...pointOf(maze, player), points: DOT_POINTS });
    state.dotsLeft--;
    if (state.dotsLeft === 0) {
      state.score += WIN_POINTS;
      state.status = "won";
    }
  } else {
    for (const ghost of state.ghosts) ghost.scaredMoves = SCARED_MOVES;
    recorder?.event({ type: "pellet", ...pointOf(maze, player) });
  }
}

/** The rules count a ghost within 0.7 tiles as a collision. That means on the player's tile, or half a step from it. */
function touchesPlayer({ maze, player, ghosts }: ClassroomState, index: number): boolean {
  const ghost = ghosts[index];
  return ghost.tile === player || (ghost.halfway && neighbor(maze, ghost.tile, ghost.heading) === player);
}

function meet(state: ClassroomState, index: number, recorder?: Recorder): void {
  const { maze, player, ghosts } = state;
  if (ghosts[index].scaredMoves > 0) {
    state.score += GHOST_POINTS;
    ghosts[index] = ghostAtStart(maze.ghosts[index]);
    recorder?.event({ type: "ghost-caught", ...pointOf(maze, player), ghost: index, points: GHOST_POINTS });
  } else if (state.status !== "won") {
    state.score -= LOSS_COST;
    state.status = "lost";
    state.lives = 0;
    recorder?.event({ type: "life-lost", ...pointOf(maze, player), ghost: index });
  }
}
