/**
 * Holds what the chase games share. A chase is a real-time game in which the player eats dots in a maze while ghosts
 * hunt it: Dot Muncher, Four Ghosts and Arcade. The turn-based maze games borrow some parts. core/game.ts explains the
 * fields of a `Game`.
 */
import * as v from "valibot";
import type { Modeling } from "../../core/abilities.ts";
import { type Direction, directionOf, HEADINGS, type Heading, hasExit, readHeading } from "../../core/directions.ts";
import type { Game, GameState, Observation, Snapshot } from "../../core/game.ts";
import { DOT, type Maze, NO_FOOD, oncePerMaze, PELLET } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import type { Actor, GhostActor, Stage } from "../../core/stage.ts";
import { type Point, pointOf, type Tile } from "../../core/tiles.ts";

export const STARTING_LIVES = 3;
const DOT_POINTS = 10;
const PELLET_POINTS = 50;

export interface ChaseState extends GameState {
  readonly maze: Maze;
  /** By tile: NO_FOOD, DOT or PELLET. */
  readonly food: Uint8Array;
  /** The count includes pellets. */
  dotsLeft: number;
  lives: number;
  /** The latest key press, kept until the turn is possible. */
  queued: Direction | null;
}

/** A state as plain JSON. An observation, which a bot is given, adds the food and the legal actions. */
export interface ChaseSnapshot extends Snapshot {
  readonly lives: number;
  readonly dotsLeft: number;
  readonly player: Actor;
  readonly ghosts: readonly GhostActor[];
}

export interface FoodLeft {
  readonly dots: readonly Point[];
  readonly pellets: readonly Point[];
}

export interface ChaseObservation extends ChaseSnapshot, FoodLeft, Observation<Heading> {}

export interface Chase<
  State extends ChaseState = ChaseState,
  Options = object,
  GameSnapshot extends ChaseSnapshot = ChaseSnapshot,
> extends Game<State, Heading, Options, GameSnapshot & ChaseObservation> {
  /** The maze that is played if none is given. */
  readonly ownMaze: Maze;
  /** The stage tells the app how to draw a state. */
  readonly stage: Stage<State>;
  snapshot(state: State): GameSnapshot;
}

export const NO_OPTIONS = v.strictObject({});

type CommonParts = "pace" | "idles" | "readAction" | "writeAction" | "observe";

/** The fields of a `Game` that hides nothing from the player, and is won by eating every dot. */
export const FULLY_VISIBLE_GAME = {
  // A maze is checked for its dots and for its pens, which are the ghosts' houses.
  mazeNeeds: ["dots", "pens"],
  // A new game may have the same random seed, as having played it gives no secret away.
  mayReuseSeed: true,
  // The ghosts report each choice of direction, for the player to step through.
  showsChoices: true,
} as const;

/** Makes the parts of the forward model, with which a bot looks ahead, that are the same for every chase. */
export function chaseModel<State extends Pick<ChaseState, "lives" | "dotsLeft">, GameSnapshot>(
  snapshot: (state: State) => GameSnapshot,
): Required<Pick<Modeling<State, unknown, unknown>, "lives" | "dotsLeft">> & { snapshot(state: State): GameSnapshot } {
  return { lives: (state) => state.lives, dotsLeft: (state) => state.dotsLeft, snapshot };
}

/** Completes a chase with the parts of the Game contract that are the same for all of them. */
export function defineChase<State extends ChaseState, Options, GameSnapshot extends ChaseSnapshot = ChaseSnapshot>(
  own: Omit<Chase<State, Options, GameSnapshot>, CommonParts>,
): Chase<State, Options, GameSnapshot> {
  return {
    ...own,
    ...FULLY_VISIBLE_GAME,
    model: chaseModel((state: State) => own.snapshot(state) as GameSnapshot & ChaseObservation),
    pace: "real-time",
    // A tick (one step of the game) may pass with no action.
    idles: true,
    readAction: readHeading,
    writeAction: (heading) => heading,
    observe: (state) =>
      Object.assign(own.snapshot(state), listFood(state.maze, state.food), { legal: own.legalActions(state).slice() }),
  };
}

/** The tiles that can hold food: those drawn with it, and the player's start. */
const foodTilesOf = oncePerMaze((maze) =>
  [...maze.food.keys()].filter((tile) => maze.food[tile] !== NO_FOOD || tile === maze.player),
);

/** The points are new objects, so a bot may change them. */
export function listFood(maze: Maze, food: Uint8Array): FoodLeft {
  const dots: Point[] = [];
  const pellets: Point[] = [];
  for (const tile of foodTilesOf(maze)) {
    if (food[tile] === NO_FOOD) continue;
    const list = food[tile] === DOT ? dots : pellets;
    list.push(pointOf(maze, tile));
  }
  return { dots, pellets };
}

export function queueTurn(state: ChaseState, pressed: Heading | null): void {
  if (pressed !== null) state.queued = directionOf(pressed);
}

/** The heading to leave a tile with: the queued turn if it is open there, which uses it up. */
export function takeQueuedTurn(state: ChaseState, tile: Tile, heading: Direction): Direction {
  const { queued } = state;
  if (queued === null || !hasExit(state.maze.exits[tile], queued)) return heading;
  state.queued = null;
  return queued;
}

export function queuedHeading(state: ChaseState): Heading | null {
  return state.queued === null ? null : HEADINGS[state.queued];
}

/** Eats whatever lies on a tile, and returns what it was. */
export function eat(state: ChaseState, tile: Tile, recorder?: Recorder): number {
  const food = state.food[tile];
  if (food === NO_FOOD) return NO_FOOD;
  const points = food === PELLET ? PELLET_POINTS : DOT_POINTS;
  state.food[tile] = NO_FOOD;
  state.dotsLeft--;
  state.score += points;
  recorder?.event({ type: food === PELLET ? "pellet" : "dot", ...pointOf(state.maze, tile), points });
  return food;
}

export function spendLife(state: ChaseState): void {
  state.queued = null;
  state.lives--;
  if (state.lives === 0) state.status = "lost";
}

/** The numbers that every chase hashes, to check that a replay reaches the same state. */
export function chaseFingerprint(state: ChaseState): number[] {
  return [state.tick, state.score, state.lives, state.dotsLeft, ...state.food];
}
