/**
 * The state of Four Ghosts, a real-time maze chase, and how to start a game, start a life and copy the state. The cast
 * is the list of the ghosts' personalities, and the pen is the house that they leave one by one.
 */
import { LEFT, UP } from "../../core/directions.ts";
import { DOT, type Maze, oncePerMaze, PELLET } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import { FOUR_GHOSTS_MAZE } from "../../maze/built-in/four-ghosts.ts";
import { type ChaseState, STARTING_LIVES } from "../chase/chase.ts";
import { type Mover, placeOn } from "../chase/motion.ts";
import { hasPenOf, isPenned } from "../chase/pens.ts";
import type { GhostPersonality } from "./cast.ts";

/** Positions are whole units. This is the least that makes both speeds whole: an eighth and a tenth of a tile. */
export const UNITS_PER_TILE = 40;
/** The ticks (steps of the game) between one ghost's release from the pen and the next one's. */
const RELEASE_TICKS = 60;

export interface Ghost extends Mover {
  mode: "pen" | "leaving" | "chase";
}

export interface FourGhostsState extends ChaseState {
  readonly cast: readonly GhostPersonality[];
  /**
   * Whether the pen is that of the default maze. Ghosts leave that one by aiming just outside its door, and any other
   * by a shortest path.
   */
  readonly ownPen: boolean;
  readonly player: Mover;
  readonly ghosts: readonly Ghost[];
  /** Ticks played in this life. */
  lifeTick: number;
}

const mazeFactsOf = oncePerMaze((maze) => ({
  ownPen: hasPenOf(FOUR_GHOSTS_MAZE, maze),
  plainDots: withoutPellets(maze.food),
}));

/** This game has no power pellets, so a maze's pellets become plain dots. `food` has an entry for each tile. */
function withoutPellets(food: Uint8Array): Uint8Array {
  const plain = food.slice();
  for (let tile = plain.indexOf(PELLET); tile >= 0; tile = plain.indexOf(PELLET, tile)) plain[tile] = DOT;
  return plain;
}

/** The tick of a life on which a penned ghost first moves. */
export function releaseTick(index: number): number {
  return Math.max(1, RELEASE_TICKS * index);
}

export function startState(maze: Maze, seed: number, cast: readonly GhostPersonality[]): FourGhostsState {
  const { ownPen, plainDots } = mazeFactsOf(maze);
  const state: FourGhostsState = {
    tick: 0,
    status: "playing",
    score: 0,
    // "world" names the seed's stream of random numbers that the rules of a game draw from.
    random: Random.seeded(seed, "world"),
    maze,
    food: plainDots.slice(),
    dotsLeft: maze.dots + maze.pellets,
    lives: STARTING_LIVES,
    // The player's latest key press waits here until that turn is possible.
    queued: null,
    cast,
    ownPen,
    player: { x: 0, y: 0, heading: LEFT },
    ghosts: maze.ghosts.map((): Ghost => ({ x: 0, y: 0, heading: UP, mode: "pen" })),
    lifeTick: 0,
  };
  startLife(state);
  return state;
}

export function startLife(state: FourGhostsState): void {
  const { maze, player, ghosts } = state;
  state.lifeTick = 0;
  placeOn(player, maze, UNITS_PER_TILE, maze.player, LEFT);
  for (let index = 0; index < ghosts.length; index++) {
    placeOn(ghosts[index], maze, UNITS_PER_TILE, maze.ghosts[index], UP);
    ghosts[index].mode = isPenned(maze, maze.ghosts[index]) ? "pen" : "chase";
  }
}

/** The fields are copied one by one, because search bots clone often and a spread is several times slower. */
export function cloneState(state: FourGhostsState): FourGhostsState {
  const { player } = state;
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
    cast: state.cast,
    ownPen: state.ownPen,
    player: { x: player.x, y: player.y, heading: player.heading },
    ghosts: state.ghosts.map(({ x, y, heading, mode }) => ({ x, y, heading, mode })),
    lifeTick: state.lifeTick,
  };
}
