/**
 * The options and state of Classroom, the turn-based chase with the rules of UC Berkeley's Pacman projects, and how to
 * start and copy a game.
 */
import { type Direction, LEFT, UP } from "../../core/directions.ts";
import type { GameState } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Tile } from "../../core/tiles.ts";
import { type Eaten, nothingEaten } from "../chase/eaten.ts";

/** A pellet scares each ghost for this many of its moves. A scared ghost is half as fast, and can be caught. */
export const SCARED_MOVES = 40;

export interface ClassroomOptions {
  /** Random ghosts choose uniformly, and directional ones mostly step toward the player. */
  readonly ghosts: "random" | "directional";
  /** How many of the maze's ghosts play, counting from the first. */
  readonly ghostCount: number;
}

export interface Ghost {
  tile: Tile;
  heading: Direction;
  /** This is false at the ghost's start, where it may set out any way. */
  hasHeading: boolean;
  /** Whether the ghost is half a step past `tile`, along its heading. Only a scared ghost ever is. */
  halfway: boolean;
  /** For this many more of its moves, the ghost is scared. */
  scaredMoves: number;
}

export interface ClassroomState extends GameState {
  readonly maze: Maze;
  /** Whether the ghosts are directional, and not random. */
  readonly directional: boolean;
  /** The set of tiles whose dot or pellet is gone. */
  readonly eaten: Eaten;
  /** Pellets do not count: the game is won without them. */
  dotsLeft: number;
  lives: number;
  /** The player's tile, and the way that it faces. */
  player: Tile;
  heading: Direction;
  readonly ghosts: Ghost[];
}

export function ghostAtStart(tile: Tile): Ghost {
  return { tile, heading: UP, hasHeading: false, halfway: false, scaredMoves: 0 };
}

export function startState(maze: Maze, options: ClassroomOptions, seed: number): ClassroomState {
  return {
    tick: 0,
    status: "playing",
    score: 0,
    // "world" names the stream of random numbers that the rules draw from.
    random: Random.seeded(seed, "world"),
    maze,
    directional: options.ghosts === "directional",
    eaten: nothingEaten(maze),
    dotsLeft: maze.dots,
    lives: 1,
    player: maze.player,
    heading: LEFT,
    ghosts: maze.ghosts.slice(0, options.ghostCount).map(ghostAtStart),
  };
}

/** The fields are in the order of `startState`, so that copies and originals have one shape and the tick stays fast. */
export function cloneState(state: ClassroomState): ClassroomState {
  return {
    tick: state.tick,
    status: state.status,
    score: state.score,
    random: state.random.clone(),
    maze: state.maze,
    directional: state.directional,
    eaten: state.eaten.slice(),
    dotsLeft: state.dotsLeft,
    lives: state.lives,
    player: state.player,
    heading: state.heading,
    ghosts: state.ghosts.map(cloneGhost),
  };
}

function cloneGhost({ tile, heading, hasHeading, halfway, scaredMoves }: Ghost): Ghost {
  return { tile, heading, hasHeading, halfway, scaredMoves };
}
