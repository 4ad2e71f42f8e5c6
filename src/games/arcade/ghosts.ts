/**
 * Moves the ghosts of the game Arcade. As it passes a tile's center, a ghost chooses its `turn` at the next tile, and
 * then keeps to it. `along` is its offset from the center of its tile, negative while it approaches. Up to the offset
 * `coastsTo` it meets no center or edge, so a tick only adds its speed. An eaten ghost goes home as "eyes" to the pen,
 * the ghosts' house. A tick is one step of the game, and a `recorder` collects the ghosts' choices for the app to show.
 */
import { hasExit } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Tile } from "../../core/tiles.ts";
import { isPenned } from "../chase/pens.ts";
import { chooseTurn } from "./choices.ts";
import { crossEdge, HALF_TILE, turnAround } from "./mover.ts";
import { NO_COASTING, resetPace, speedOf } from "./pace.ts";
import { CLYDE } from "./personalities.ts";
import type { ArcadeState, Ghost } from "./state.ts";

/** The tile whose center a ghost reaches next. */
export function tileAhead(maze: Maze, ghost: Ghost): Tile {
  return ghost.along > 0 ? neighbor(maze, ghost.tile, ghost.heading) : ghost.tile;
}

/** Moves every ghost, and says whether one may have met the player. */
export function moveGhosts(state: ArcadeState, recorder?: Recorder): boolean {
  const { ghosts, player } = state;
  let touching = false;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const along = ghost.along + ghost.speed;
    if (along <= ghost.coastsTo) ghost.along = along;
    else {
      moveGhost(state, ghost, recorder);
      if (ghost.tile === player.tile) touching = true;
    }
  }
  return touching;
}

/** Moves one ghost for a tick in which it may cross a tile's edge or pass a tile's center. */
export function moveGhost(state: ArcadeState, ghost: Ghost, recorder?: Recorder): void {
  const undecided = ghost.turn === null;
  if (undecided) chooseNextTurn(state, ghost, recorder);
  const approaching = ghost.along <= 0;
  ghost.along += ghost.speed;
  if (!approaching) {
    if (crossEdge(ghost, state.maze)) ghost.speed = speedOf(state, ghost);
  } else if (ghost.along > 0) {
    passCenter(state, ghost);
    // One choice a tick at most: a ghost that has only just set off or turned back makes this one on the next.
    if (!undecided) chooseNextTurn(state, ghost, recorder);
  }
  if (ghost.turn === null) ghost.coastsTo = NO_COASTING;
  else ghost.coastsTo = ghost.along > 0 ? HALF_TILE - 1 : 0;
}

/** A ghost stays undecided about a tile where its journey ends: home for eyes, or a tile with no way on. */
function chooseNextTurn(state: ArcadeState, ghost: Ghost, recorder?: Recorder): void {
  const { maze } = state;
  const tile = tileAhead(maze, ghost);
  // A ghost's home is the tile on which the maze places it.
  const isEndOfJourney =
    ghost.phase === "eyes" ? tile === maze.ghosts[ghost.index] : maze.exits[tile] === 0 && !isPenned(maze, tile);
  if (!isEndOfJourney) ghost.turn = chooseTurn(state, ghost, tile, recorder);
}

/** A ghost's phase may change at a center. Revived eyes are "leaving" while in the pen, and then "roaming" the maze. */
function passCenter(state: ArcadeState, ghost: Ghost): void {
  if (ghost.turn === null) {
    ghost.along = 0;
    // Where home is out in the maze, reviving under the player would punish a catch.
    if (ghost.phase === "eyes" && ghost.tile !== state.player.tile) {
      ghost.phase = isPenned(state.maze, ghost.tile) ? "leaving" : "roaming";
      resetPace(state);
    }
    return;
  }
  ghost.heading = ghost.turn;
  ghost.turn = null;
  if (ghost.phase === "leaving" && !isPenned(state.maze, ghost.tile)) {
    ghost.phase = "roaming";
    // After a lost life, the first ghost may not speed up until Clyde, the fourth, has left the pen.
    if (ghost.index === CLYDE) state.sprintSuspended = false;
    resetPace(state);
  }
}

export function reverseGhosts({ maze, ghosts }: ArcadeState): void {
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    if (ghost.phase !== "roaming") continue;
    turnAround(ghost);
    // A ghost on a center must be told to set off backward, or it would choose there afresh.
    const setsOff = ghost.along === 0 && hasExit(maze.exits[ghost.tile], ghost.heading);
    ghost.turn = setsOff ? ghost.heading : null;
  }
}

/** Turns a caught ghost into eyes, facing whichever end of its corridor is nearer home. */
export function sendHome({ maze, layout }: ArcadeState, ghost: Ghost): void {
  ghost.phase = "eyes";
  ghost.frightened = false;
  ghost.turn = null;
  const steps = layout.stepsHome(ghost.index);
  const ahead = tileAhead(maze, ghost);
  if (ghost.along === 0) return;
  turnAround(ghost);
  if (steps[tileAhead(maze, ghost)] >= steps[ahead]) turnAround(ghost);
}
