/**
 * The state of Dot Muncher, a game of eating dots in a maze among ghosts, with its timings in ticks (sixtieths of a
 * second), and how to start and copy a game.
 */
import { type Direction, LEFT, UP } from "../../core/directions.ts";
import { DOT, type Maze, oncePerMaze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Tile } from "../../core/tiles.ts";
import { DOT_MUNCHER_MAZE } from "../../maze/built-in/dot-muncher.ts";
import { type ChaseState, STARTING_LIVES } from "../chase/chase.ts";
import { hasPenOf } from "../chase/pens.ts";

export const PLAYER_STEP_TICKS = 8;
export const GHOST_STEP_TICKS = 10;
export const FRIGHTENED_STEP_TICKS = 14;
/** A pellet frightens the ghosts for this many of their steps. */
export const FRIGHT_STEPS = 42;

/** Someone who hops from tile to tile. */
export interface Walker {
  tile: Tile;
  heading: Direction;
  /** The tick of the latest hop and the ticks until the next, which let a page draw it as a glide. */
  hoppedOn: number;
  hopTicks: number;
}

/**
 * Of the inherited fields, `food` says what lies on each tile, and `queued` is a pressed turn that is not yet possible.
 */
export interface DotMuncherState extends ChaseState {
  /**
   * Whether the maze has the same pen (ghosts' house) as the default maze. There, ghosts steer as they do outside. They
   * leave any other pen by a shortest path.
   */
  readonly ownBox: boolean;
  readonly player: Walker;
  readonly ghosts: readonly Walker[];
  /** Ghost steps until fright ends; 0 when there is none. */
  frightSteps: number;
  /** The tick on which the latest pellet was eaten. */
  pelletTick: number;
}

const hasDefaultPen = oncePerMaze((maze) => hasPenOf(DOT_MUNCHER_MAZE, maze));

export function startState(maze: Maze, seed: number): DotMuncherState {
  const standing = (tile: Tile, heading: Direction): Walker => ({ tile, heading, hoppedOn: 0, hopTicks: 0 });
  const food = maze.food.slice();
  // In this game the player starts on a dot, which the maze's own counts leave out.
  food[maze.player] = DOT;
  return {
    tick: 0,
    status: "playing",
    score: 0,
    // "world" names the stream of random numbers that the rules draw from.
    random: Random.seeded(seed, "world"),
    maze,
    food,
    dotsLeft: maze.dots + maze.pellets + 1,
    lives: STARTING_LIVES,
    queued: null,
    ownBox: hasDefaultPen(maze),
    player: standing(maze.player, LEFT),
    ghosts: maze.ghosts.map((tile) => standing(tile, UP)),
    frightSteps: 0,
    pelletTick: 0,
  };
}

/** The fields are copied one by one, because search bots clone often and a spread is several times slower. */
export function cloneState(state: DotMuncherState): DotMuncherState {
  return {
    tick: state.tick,
    status: state.status,
    score: state.score,
    random: state.random.clone(),
    maze: state.maze,
    food: state.food.slice(),
    dotsLeft: state.dotsLeft,
    lives: state.lives,
    queued: state.queued,
    ownBox: state.ownBox,
    player: cloneWalker(state.player),
    ghosts: state.ghosts.map(cloneWalker),
    frightSteps: state.frightSteps,
    pelletTick: state.pelletTick,
  };
}

function cloneWalker({ tile, heading, hoppedOn, hopTicks }: Walker): Walker {
  return { tile, heading, hoppedOn, hopTicks };
}
