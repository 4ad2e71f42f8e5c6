/** Who stands where in a chase, in one shape for all of them, so that the code that reads it stays fast. */
import { type Direction, directionOf, STEP_X, STEP_Y, UP } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import type { Scene, Stage } from "../../core/stage.ts";
import { columnOf, type Point, rowOf } from "../../core/tiles.ts";
import { rulesFor } from "../../games/arcade/levels.ts";
import type { ArcadeState } from "../../games/arcade/state.ts";
import { fruitPoint, locate, modeOf } from "../../games/arcade/view.ts";
import { foodTable } from "../../games/chase/eaten.ts";
import { type ClassroomState, SCARED_MOVES } from "../../games/classroom/state.ts";

/** A position in tiles, with fractions between them. */
export class Piece implements Point {
  x = 0;
  y = 0;
  way: Direction = UP;
  costume = 0;
  isFrightened = false;
  isEaten = false;
  scatters = false;
}

/** It is filled in again for each step, so that a step allocates nothing. */
export class Cast {
  readonly player = new Piece();
  /** Only the first `ghostCount` are in the game. */
  readonly ghosts: Piece[] = [];
  ghostCount = 0;
  fruit: Point | null = null;
  lives = 0;
  level = 0;
  dotsLeft = 0;
  /** The share of the longest fright that is left. */
  fright = 0;

  setGhostCount(count: number): void {
    while (this.ghosts.length < count) this.ghosts.push(new Piece());
    this.ghostCount = count;
  }
}

/** How to read a chase's state. */
export interface ChaseReader<State> {
  /** The cast is good until the next call. */
  castOf(state: State): Cast;
  /** NO_FOOD, DOT or PELLET by tile. */
  foodOf(state: State): Uint8Array;
}

/** For any game with a stage. `frightOf` gives the share of the longest fright that is left. */
export function sceneReader<State>(stage: Stage<State>, frightOf: (state: State) => number): ChaseReader<State> {
  const cast = new Cast();
  return {
    castOf: (state) => readScene(stage.scene(state), frightOf(state), cast),
    foodOf: (state) => stage.scene(state).food,
  };
}

function readScene(scene: Scene, fright: number, cast: Cast): Cast {
  cast.player.x = scene.player.x;
  cast.player.y = scene.player.y;
  cast.player.way = directionOf(scene.player.heading);
  cast.setGhostCount(scene.ghosts.length);
  for (let index = 0; index < cast.ghostCount; index++) {
    const { x, y, heading, mode, costume } = scene.ghosts[index];
    const piece = cast.ghosts[index];
    piece.x = x;
    piece.y = y;
    piece.way = directionOf(heading);
    piece.costume = costume;
    piece.isFrightened = mode === "frightened";
    piece.isEaten = mode === "eaten";
    piece.scatters = mode === "scatter";
  }
  cast.fruit = scene.fruit;
  cast.lives = scene.lives;
  cast.level = scene.level ?? 0;
  cast.dotsLeft = scene.dotsLeft;
  cast.fright = fright;
  return cast;
}

// The two games that are most trained on are read from their states, as making a scene takes as long as a step.

export function arcadeReader(): ChaseReader<ArcadeState> {
  const cast = new Cast();
  return { castOf: (state) => readArcade(state, cast), foodOf: ({ food }) => food };
}

const LONGEST_ARCADE_FRIGHT = rulesFor(1).frightTicks;

function readArcade(state: ArcadeState, cast: Cast): Cast {
  const { maze, player, ghosts } = state;
  locate(cast.player, maze, player, player.cut, player.cutSide);
  cast.player.way = player.heading;
  cast.setGhostCount(ghosts.length);
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const piece = cast.ghosts[index];
    const mode = modeOf(state, ghost);
    locate(piece, maze, ghost);
    piece.way = ghost.heading;
    piece.costume = ghost.role;
    piece.isFrightened = ghost.frightened;
    piece.isEaten = mode === "eaten";
    piece.scatters = mode === "scatter";
  }
  cast.fruit = fruitPoint(state);
  cast.lives = state.lives;
  cast.level = state.level;
  cast.dotsLeft = state.dotsLeft;
  cast.fright = state.frightLeft / LONGEST_ARCADE_FRIGHT;
  return cast;
}

export function classroomReader(): ChaseReader<ClassroomState> {
  const cast = new Cast();
  return {
    castOf: (state) => readClassroom(state, cast),
    foodOf: ({ tick, maze, eaten }) => (tick === 0 ? maze.food : foodTable(maze, eaten)),
  };
}

function readClassroom(state: ClassroomState, cast: Cast): Cast {
  const { maze, ghosts } = state;
  standOn(cast.player, maze, state.player, state.heading, 0);
  cast.setGhostCount(ghosts.length);
  let scaredMoves = 0;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const piece = cast.ghosts[index];
    standOn(piece, maze, ghost.tile, ghost.heading, ghost.halfway ? 0.5 : 0);
    piece.costume = index % 4;
    piece.isFrightened = ghost.scaredMoves > 0;
    scaredMoves = Math.max(scaredMoves, ghost.scaredMoves);
  }
  cast.lives = state.lives;
  cast.dotsLeft = state.dotsLeft;
  cast.fright = scaredMoves / SCARED_MOVES;
  return cast;
}

function standOn(piece: Piece, maze: Maze, tile: number, way: Direction, onward: number): void {
  piece.x = columnOf(maze, tile) + onward * STEP_X[way];
  piece.y = rowOf(maze, tile) + onward * STEP_Y[way];
  piece.way = way;
}
