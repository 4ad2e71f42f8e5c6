/** What every real-time chase has in common. */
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
  readonly food: Uint8Array;
  /** The count includes pellets. */
  dotsLeft: number;
  lives: number;
  /** The latest key press, kept until the turn is possible. */
  queued: Direction | null;
}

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
  Shown extends ChaseSnapshot = ChaseSnapshot,
> extends Game<State, Heading, Options, Shown & ChaseObservation> {
  readonly ownMaze: Maze;
  readonly stage: Stage<State>;
  snapshot(state: State): Shown;
}

export const NO_OPTIONS = v.strictObject({});

type CommonParts = "pace" | "idles" | "readAction" | "writeAction" | "observe";

/** What a game declares if all of it is in plain sight, and it is won by eating every dot. */
export const OPEN_CHASE = { mazeNeeds: ["dots", "pens"], mayReuseSeed: true, showsChoices: true } as const;

export function chaseModel<State extends Pick<ChaseState, "lives" | "dotsLeft">, Shown>(
  snapshot: (state: State) => Shown,
): Required<Pick<Modeling<State, unknown, unknown>, "lives" | "dotsLeft">> & { snapshot(state: State): Shown } {
  return { lives: (state) => state.lives, dotsLeft: (state) => state.dotsLeft, snapshot };
}

/** Completes a chase with the parts of the Game contract that are the same for all of them. */
export function defineChase<State extends ChaseState, Options, Shown extends ChaseSnapshot = ChaseSnapshot>(
  own: Omit<Chase<State, Options, Shown>, CommonParts>,
): Chase<State, Options, Shown> {
  return {
    ...own,
    ...OPEN_CHASE,
    model: chaseModel((state: State) => own.snapshot(state) as Shown & ChaseObservation),
    pace: "real-time",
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
    if (food[tile] !== NO_FOOD) (food[tile] === DOT ? dots : pellets).push(pointOf(maze, tile));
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
  if (--state.lives === 0) state.status = "lost";
}

export function chaseFingerprint(state: ChaseState): number[] {
  return [state.tick, state.score, state.lives, state.dotsLeft, ...state.food];
}
