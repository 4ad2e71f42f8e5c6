/** The state of Outwit, the turn-based puzzle of eating every dot in the fewest turns, and how to start and copy it. */
import { type Direction, LEFT } from "../../core/directions.ts";
import type { GameState } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Tile } from "../../core/tiles.ts";
import { type Eaten, nothingEaten } from "../chase/eaten.ts";

/** Eating a pellet (a large dot) scares the ghosts on that turn, and for five more. */
export const SCARED_TURNS = 6;

/** A Ghost object never changes, so copies of a state share it. */
export interface Ghost {
  readonly tile: Tile;
  /** The heading is null until the ghost's first move. */
  readonly heading: Direction | null;
  /** Whether the player has caught it, after which it never comes back. */
  readonly isGone: boolean;
}

export interface OutwitState extends GameState {
  readonly maze: Maze;
  /** The player's tile, and the way that it faces. */
  player: Tile;
  heading: Direction;
  readonly ghosts: Ghost[];
  /** For this many more turns the ghosts flee, and can be caught. */
  scaredTurns: number;
  /** The set of tiles whose dot or pellet is gone. */
  readonly eaten: Eaten;
  dotsLeft: number;
}

export function startState(maze: Maze): OutwitState {
  const ghosts = maze.ghosts.map((tile) => ({ tile, heading: null, isGone: false }));
  // Outwit leaves nothing to chance, but every game's state must have a random generator.
  const random = Random.seeded(0, "world");
  const player = maze.player;
  const eaten = nothingEaten(maze);
  const dotsLeft = maze.dots;
  return {
    tick: 0,
    status: "playing",
    score: 0,
    random,
    maze,
    player,
    heading: LEFT,
    ghosts,
    scaredTurns: 0,
    eaten,
    dotsLeft,
  };
}

export function cloneState(state: OutwitState): OutwitState {
  const { tick, status, score, random, maze, player, heading, ghosts, scaredTurns, eaten, dotsLeft } = state;
  return {
    tick,
    status,
    score,
    random: random.clone(),
    maze,
    player,
    heading,
    ghosts: ghosts.slice(),
    scaredTurns,
    eaten: eaten.slice(),
    dotsLeft,
  };
}
