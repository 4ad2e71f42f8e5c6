/**
 * Reads where everyone is in a "chase", a game of eating dots among visible ghosts. Each such game has a state of its
 * own shape. A reader copies it into one `ChasePosition`, from which chase.ts writes the observations for Python's
 * environments. That code stays fast because it only ever sees objects of one shape.
 */
import { type Direction, directionOf, STEP_X, STEP_Y, UP } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import type { Scene, Stage } from "../../core/stage.ts";
import { columnOf, type Point, rowOf } from "../../core/tiles.ts";
import { rulesFor } from "../../games/arcade/levels.ts";
import type { ArcadeState } from "../../games/arcade/state.ts";
import { fruitPoint, locate, modeOf } from "../../games/arcade/view.ts";
import { foodTable } from "../../games/chase/eaten.ts";
import { type ClassroomState, SCARED_MOVES } from "../../games/classroom/state.ts";

/** The player or a ghost. Its position is in tiles, with fractions between them. */
export class ActorPosition implements Point {
  x = 0;
  y = 0;
  direction: Direction = UP;
  /** Which of the four ghosts it looks like, from 0 to 3. */
  costume = 0;
  isFrightened = false;
  isEaten = false;
  /** Whether the ghost is heading for its own corner, and not chasing. */
  scatters = false;
}

/** The actors and counters of a game. One object is filled in again for each step, so that a step allocates nothing. */
export class ChasePosition {
  readonly player = new ActorPosition();
  /** Only the first `ghostCount` are in the game. */
  readonly ghosts: ActorPosition[] = [];
  ghostCount = 0;
  fruit: Point | null = null;
  lives = 0;
  level = 0;
  dotsLeft = 0;
  /** How long the ghosts stay frightened, as a share of the longest time that a pellet can give. */
  fright = 0;

  setGhostCount(count: number): void {
    while (this.ghosts.length < count) this.ghosts.push(new ActorPosition());
    this.ghostCount = count;
  }
}

/** How to read a chase's state. */
export interface ChaseReader<State> {
  /** The next call overwrites the object that this returns. */
  positionOf(state: State): ChasePosition;
  /** NO_FOOD, DOT or PELLET by tile. */
  foodOf(state: State): Uint8Array;
}

/** Reads any game through its scene, the list of what its board draws. `frightOf` gives `ChasePosition.fright`. */
export function sceneReader<State>(stage: Stage<State>, frightOf: (state: State) => number): ChaseReader<State> {
  const position = new ChasePosition();
  return {
    positionOf: (state) => readScene(stage.scene(state), frightOf(state), position),
    foodOf: (state) => stage.scene(state).food,
  };
}

function readScene(scene: Scene, fright: number, position: ChasePosition): ChasePosition {
  position.player.x = scene.player.x;
  position.player.y = scene.player.y;
  position.player.direction = directionOf(scene.player.heading);
  position.setGhostCount(scene.ghosts.length);
  for (let index = 0; index < position.ghostCount; index++) {
    const { x, y, heading, mode, costume } = scene.ghosts[index];
    const actor = position.ghosts[index];
    actor.x = x;
    actor.y = y;
    actor.direction = directionOf(heading);
    actor.costume = costume;
    actor.isFrightened = mode === "frightened";
    actor.isEaten = mode === "eaten";
    actor.scatters = mode === "scatter";
  }
  position.fruit = scene.fruit;
  position.lives = scene.lives;
  position.level = scene.level ?? 0;
  position.dotsLeft = scene.dotsLeft;
  position.fright = fright;
  return position;
}

// The two games that are most trained on are read from their states, as making a scene takes as long as a step.

export function arcadeReader(): ChaseReader<ArcadeState> {
  const position = new ChasePosition();
  return { positionOf: (state) => readArcade(state, position), foodOf: ({ food }) => food };
}

const MAX_ARCADE_FRIGHT_TICKS = rulesFor(1).frightTicks;

function readArcade(state: ArcadeState, position: ChasePosition): ChasePosition {
  const { maze, player, ghosts } = state;
  // A player that is cutting a corner is `cut` away from the middle of its corridor, toward `cutSide`.
  locate(position.player, maze, player, player.cut, player.cutSide);
  position.player.direction = player.heading;
  position.setGhostCount(ghosts.length);
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const actor = position.ghosts[index];
    const mode = modeOf(state, ghost);
    locate(actor, maze, ghost);
    actor.direction = ghost.heading;
    // A ghost's role is the index of its personality, which also decides its look.
    actor.costume = ghost.role;
    actor.isFrightened = ghost.frightened;
    actor.isEaten = mode === "eaten";
    actor.scatters = mode === "scatter";
  }
  position.fruit = fruitPoint(state);
  position.lives = state.lives;
  position.level = state.level;
  position.dotsLeft = state.dotsLeft;
  position.fright = state.frightLeft / MAX_ARCADE_FRIGHT_TICKS;
  return position;
}

export function classroomReader(): ChaseReader<ClassroomState> {
  const position = new ChasePosition();
  return {
    positionOf: (state) => readClassroom(state, position),
    foodOf: ({ tick, maze, eaten }) => (tick === 0 ? maze.food : foodTable(maze, eaten)),
  };
}

function readClassroom(state: ClassroomState, position: ChasePosition): ChasePosition {
  const { maze, ghosts } = state;
  placeOnTile(position.player, maze, state.player, state.heading, 0);
  position.setGhostCount(ghosts.length);
  let scaredMoves = 0;
  for (let index = 0; index < ghosts.length; index++) {
    const ghost = ghosts[index];
    const actor = position.ghosts[index];
    placeOnTile(actor, maze, ghost.tile, ghost.heading, ghost.halfway ? 0.5 : 0);
    actor.costume = index % 4;
    actor.isFrightened = ghost.scaredMoves > 0;
    scaredMoves = Math.max(scaredMoves, ghost.scaredMoves);
  }
  position.lives = state.lives;
  position.dotsLeft = state.dotsLeft;
  position.fright = scaredMoves / SCARED_MOVES;
  return position;
}

function placeOnTile(actor: ActorPosition, maze: Maze, tile: number, direction: Direction, tilesAhead: number): void {
  actor.x = columnOf(maze, tile) + tilesAhead * STEP_X[direction];
  actor.y = rowOf(maze, tile) + tilesAhead * STEP_Y[direction];
  actor.direction = direction;
}
