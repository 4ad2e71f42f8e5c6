/**
 * Presents the state of the game Capture as JSON. An observation is what one seat (the player of one runner, or figure)
 * may know, with distant opponents hidden. A snapshot is the whole truth.
 */
import type { Observation, Snapshot } from "../../core/game.ts";
import { DOT, NO_FOOD } from "../../core/maze.ts";
import { type Seat, twoTeams } from "../../core/seats.ts";
import { columnOf, type Point, pointOf, rowOf } from "../../core/tiles.ts";
import { indexInTeam, RUNNERS, TEAMS, teamOfSeat } from "../../maze/teams.ts";
import type { FoodLeft } from "../chase/chase.ts";
import { type Move, playerMoves } from "../chase/moves.ts";
import { inSight } from "./sensing.ts";
import { type CaptureState, goalOf, isRaider } from "./state.ts";

export type TeamColor = (typeof TEAMS)[number];

/** What everybody knows of a runner. */
interface RunnerFacts {
  readonly team: TeamColor;
  /** Whether it is in the other team's half. */
  readonly raider: boolean;
  /** The dots that it has picked up and not yet brought home. */
  readonly carrying: number;
  /** For how many more of its moves a pellet has scared it. */
  readonly scaredMoves: number;
}

export interface SeenRunner extends RunnerFacts {
  /** The coordinates are null for an opponent that is out of sight. */
  readonly x: number | null;
  readonly y: number | null;
  /** A noisy distance to an opponent, which a runner gets only when it is to move. */
  readonly sonar: number | null;
}

export interface CaptureSnapshot extends Snapshot {
  /** The seat that moves next. */
  readonly seat: Seat;
  readonly dotsLeft: number;
  readonly runners: readonly (Point & RunnerFacts)[];
}

/** Its `score` is the lead of the seat's own team. */
export interface CaptureObservation extends Observation<Move>, FoodLeft {
  /** The seat that this is shown to. */
  readonly seat: Seat;
  readonly team: TeamColor;
  readonly ticksLeft: number;
  /** The dots that each team has brought home. */
  readonly banked: Readonly<Record<TeamColor, number>>;
  /** The dots that a team must bank to end the game. */
  readonly goal: number;
  readonly dotsLeft: number;
  /** The runners, by seat. */
  readonly runners: readonly SeenRunner[];
}

/** Tells whose turn it is, and gives the score and the status from each seat's side. */
export const seats = twoTeams<CaptureState>(RUNNERS, (state) => state.seat);

export function legalActions(state: CaptureState, seat: Seat = state.seat): readonly Move[] {
  return seat === state.seat ? playerMoves(state.maze.exits[state.runners[seat].tile]) : [];
}

export function snapshot({ maze, tick, status, score, seat, dotsLeft, runners }: CaptureState): CaptureSnapshot {
  const shown = runners.map(({ tile, carrying, scaredMoves }, runnerSeat) => ({
    ...pointOf(maze, tile),
    team: TEAMS[teamOfSeat(runnerSeat)],
    raider: isRaider(maze, runnerSeat, tile),
    carrying,
    scaredMoves,
  }));
  return { tick, status, score, seat, dotsLeft, runners: shown };
}

/** An observation without its lists of dots, pellets and legal moves. With `seesAll`, no opponent is out of sight. */
export function observeWithoutLists(
  state: CaptureState,
  seat: Seat,
  seesAll: boolean,
): Omit<CaptureObservation, "dots" | "pellets" | "legal"> {
  const { maze, tick, trail, banked } = state;
  // `trail` is the record of the latest tick (one move), with each runner's tile and the sonar's readings.
  const team = teamOfSeat(seat);
  const runners = state.runners.map(({ tile, carrying, scaredMoves }, runnerSeat): SeenRunner => {
    const isSeen = seesAll || inSight(maze, trail.tiles, team, tile);
    return {
      x: isSeen ? columnOf(maze, tile) : null,
      y: isSeen ? rowOf(maze, tile) : null,
      team: TEAMS[teamOfSeat(runnerSeat)],
      raider: isRaider(maze, runnerSeat, tile),
      carrying,
      scaredMoves,
      sonar: seat === state.seat && teamOfSeat(runnerSeat) !== team ? trail.sonar[indexInTeam(runnerSeat)] : null,
    };
  });
  return {
    tick,
    status: seats.statusFor(state, seat),
    score: seats.scoreFor(state, seat),
    seat,
    team: TEAMS[team],
    ticksLeft: state.length - tick,
    banked: { red: banked[0], blue: banked[1] },
    goal: goalOf(maze),
    dotsLeft: state.dotsLeft,
    runners,
  };
}

/** The rules copy `food` before they change it, so each array needs to be searched only once. */
const foodTiles = new WeakMap<CaptureState["food"], readonly number[]>();

function tilesWithFood(food: CaptureState["food"]): readonly number[] {
  const known = foodTiles.get(food);
  if (known) return known;
  // The dots that a caught runner drops can lie anywhere, so every tile is looked at.
  const tiles: number[] = [];
  for (let tile = 0; tile < food.length; tile++) {
    if (food[tile] !== NO_FOOD) tiles.push(tile);
  }
  foodTiles.set(food, tiles);
  return tiles;
}

export function observe(state: CaptureState, seat: Seat = state.seat): CaptureObservation {
  const { maze, food } = state;
  const dots: Point[] = [];
  const pellets: Point[] = [];
  for (const tile of tilesWithFood(food)) {
    const list = food[tile] === DOT ? dots : pellets;
    list.push(pointOf(maze, tile));
  }
  return Object.assign(observeWithoutLists(state, seat, false), {
    dots,
    pellets,
    legal: legalActions(state, seat).slice(),
  });
}
