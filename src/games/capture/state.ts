/**
 * Defines the options and state of the game Capture, and starts a game. Two teams, red (0) and blue (1), each own half
 * of the maze. A runner is one of their four figures, and its seat is its number. It is a guard in its own half and a
 * raider in the other, and it banks (scores) the dots that it carries by bringing them home.
 */
import * as v from "valibot";
import { type Direction, LEFT, RIGHT } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import type { GameState } from "../../core/game.ts";
import { type Maze, oncePerMaze } from "../../core/maze.ts";
import { Random } from "../../core/random.ts";
import type { Seat } from "../../core/seats.ts";
import type { Tile } from "../../core/tiles.ts";
import { checkTeams } from "../../maze/check-teams.ts";
import { isError } from "../../maze/problems.ts";
import { sideOf, startsOf, teamOfSeat } from "../../maze/teams.ts";
import { readSonar } from "./sensing.ts";
import { firstRecord, type TickRecord } from "./trail.ts";

export const USUAL_LENGTH = 1200;
const MAX_LENGTH = 100_000;
const BAD_LENGTH = `it must be a whole number from 1 to ${MAX_LENGTH}`;

export interface CaptureOptions {
  /** The seat that moves first. By default it is drawn from the seed. */
  readonly first?: 0 | 1;
  /** The game's length, in ticks. */
  readonly length: number;
}

export const CAPTURE_OPTIONS = v.strictObject({
  first: v.optional(v.picklist([0, 1], "it must be 0 or 1")),
  length: v.optional(
    v.pipe(v.number(BAD_LENGTH), v.integer(BAD_LENGTH), v.minValue(1, BAD_LENGTH), v.maxValue(MAX_LENGTH, BAD_LENGTH)),
    USUAL_LENGTH,
  ),
});

export interface CaptureRunner {
  tile: Tile;
  /** The heading is for drawing only: no rule reads it, and no bot is shown it. */
  heading: Direction;
  /** The dots that it has picked up and not yet banked. */
  carrying: number;
  /** For this many more of its moves it is scared by a pellet, and as a guard it can be caught. */
  scaredMoves: number;
}

/**
 * `score` is the red team's lead, `status` says whether red won, and `random` makes the noise of the sonar, which tells
 * a runner roughly how far away its two rivals are.
 */
export interface CaptureState extends GameState {
  readonly maze: Maze;
  /** The game's length, in ticks. A tick is one runner's move. */
  readonly length: number;
  /** The seat that moves next. */
  seat: Seat;
  readonly runners: readonly CaptureRunner[];
  /** The dots that each team has banked. */
  readonly banked: number[];
  /** NO_FOOD, DOT or PELLET by tile. It is replaced and never changed, so clones and the trail share it. */
  food: Uint8Array;
  dotsLeft: number;
  /** The game's history: the record of the latest tick, which links back to all the earlier ones. */
  trail: TickRecord;
}

/** The start of each seat. Throws an InputError if the maze is not one for two teams. */
export const homesOf = oncePerMaze((maze): readonly Tile[] => {
  const fault = checkTeams(maze).find(isError);
  if (fault) throw new InputError(fault.code, fault.message);
  return startsOf(maze);
});

/** The dots that a team must bank to end the game: all but two of those in its rivals' half. */
export function goalOf(maze: Maze): number {
  return Math.max(1, (maze.dots >> 1) - 2);
}

export function isRaider(maze: Maze, seat: Seat, tile: Tile): boolean {
  return sideOf(maze, tile) !== teamOfSeat(seat);
}

export function startState(maze: Maze, { first, length }: CaptureOptions, seed: number): CaptureState {
  const tiles = homesOf(maze);
  // "world" and "sensors" name two separate streams of random numbers from the one seed.
  const seat = first ?? Random.seeded(seed, "world").below(2);
  const random = Random.seeded(seed, "sensors");
  const { food } = maze;
  const tick = 0;
  return {
    tick,
    status: "playing",
    score: 0,
    random,
    maze,
    length,
    seat,
    runners: tiles.map((tile, runnerSeat) => ({
      tile,
      heading: teamOfSeat(runnerSeat) === 0 ? RIGHT : LEFT,
      carrying: 0,
      scaredMoves: 0,
    })),
    banked: [0, 0],
    food,
    dotsLeft: maze.dots,
    trail: firstRecord(tick, seat, tiles, food, readSonar(maze, tiles, seat, random)),
  };
}

export function cloneState(state: CaptureState): CaptureState {
  return {
    ...state,
    random: state.random.clone(),
    runners: state.runners.map((runner) => ({ ...runner })),
    banked: state.banked.slice(),
  };
}
