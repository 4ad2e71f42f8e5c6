/**
 * One tick (a sixtieth of a second) of the maze game Dot Muncher: the player and the ghosts step when they are due, and
 * catches are settled. This is a good place to start reading the engine, with ghosts.ts next.
 *
 * Eating a pellet frightens the ghosts, so that the player can catch them for their next `frightSteps` steps. A key
 * press is queued until that turn is possible. A recorder, if given, is told what happens.
 */
import { type Direction, type Heading, hasExit, LEFT, UP } from "../../core/directions.ts";
import { neighbor, PELLET } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { pointOf, type Tile } from "../../core/tiles.ts";
import { eat, queueTurn, spendLife, takeQueuedTurn } from "../chase/chase.ts";
import { chooseDirection } from "./ghosts.ts";
import {
  type DotMuncherState,
  FRIGHT_STEPS,
  FRIGHTENED_STEP_TICKS,
  GHOST_STEP_TICKS,
  PLAYER_STEP_TICKS,
  type Walker,
} from "./state.ts";

const GHOST_POINTS = 200;

/** The player and the ghosts never move at once and each move is tested, so they cannot swap tiles unseen. */
export function tick(state: DotMuncherState, pressed: Heading | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  queueTurn(state, pressed);
  state.tick++;

  if (state.tick % PLAYER_STEP_TICKS === 0) {
    if (stepPlayer(state) && eat(state, state.player.tile, recorder) === PELLET) {
      state.frightSteps = FRIGHT_STEPS;
      state.pelletTick = state.tick;
    }
    if (state.dotsLeft === 0) {
      state.status = "won";
      return;
    }
    const hasSurvived = settleCatches(state, recorder);
    if (!hasSurvived) return;
  }

  if (ghostsAreDue(state)) {
    stepGhosts(state, recorder);
    settleCatches(state, recorder);
    if (state.frightSteps > 0) state.frightSteps--;
  }
}

/** Returns false if a wall keeps the player from moving. */
function stepPlayer(state: DotMuncherState): boolean {
  const { player } = state;
  player.heading = takeQueuedTurn(state, player.tile, player.heading);
  if (!hasExit(state.maze.exits[player.tile], player.heading)) return false;
  hop(state, player, PLAYER_STEP_TICKS);
  return true;
}

function ghostsAreDue({ tick, frightSteps, pelletTick }: DotMuncherState): boolean {
  if (frightSteps === 0) return tick % GHOST_STEP_TICKS === 0;
  return tick > pelletTick && (tick - pelletTick) % FRIGHTENED_STEP_TICKS === 0;
}

function stepGhosts(state: DotMuncherState, recorder?: Recorder): void {
  const untilNextStep =
    state.frightSteps > 1 ? FRIGHTENED_STEP_TICKS : GHOST_STEP_TICKS - (state.tick % GHOST_STEP_TICKS);
  for (let index = 0; index < state.ghosts.length; index++) {
    const ghost = state.ghosts[index];
    if (state.maze.exits[ghost.tile] === 0) continue;
    ghost.heading = chooseDirection(state, index, recorder);
    hop(state, ghost, untilNextStep);
  }
}

/** Moves the player or a ghost one tile. `hoppedOn` and `hopTicks` let a page draw that as a glide of `ticks` ticks. */
function hop(state: DotMuncherState, walker: Walker, ticks: number): void {
  walker.tile = neighbor(state.maze, walker.tile, walker.heading);
  walker.hoppedOn = state.tick;
  walker.hopTicks = ticks;
}

/** A ghost on the player's tile takes a life, or is caught if it is frightened. Returns whether the player survives. */
function settleCatches(state: DotMuncherState, recorder?: Recorder): boolean {
  const { maze, player, ghosts } = state;
  for (let index = 0; index < ghosts.length; index++) {
    if (ghosts[index].tile !== player.tile) continue;
    if (state.frightSteps === 0) {
      recorder?.event({ type: "life-lost", ...pointOf(maze, player.tile), ghost: index });
      loseLife(state);
      return false;
    }
    recorder?.event({ type: "ghost-caught", ...pointOf(maze, player.tile), ghost: index, points: GHOST_POINTS });
    state.score += GHOST_POINTS;
    sendTo(ghosts[index], maze.ghosts[index], UP);
  }
  return true;
}

function loseLife(state: DotMuncherState): void {
  const { maze, player, ghosts } = state;
  spendLife(state);
  sendTo(player, maze.player, LEFT);
  for (let index = 0; index < ghosts.length; index++) sendTo(ghosts[index], maze.ghosts[index], ghosts[index].heading);
}

function sendTo(walker: Walker, tile: Tile, heading: Direction): void {
  walker.tile = tile;
  walker.heading = heading;
  walker.hopTicks = 0;
}
