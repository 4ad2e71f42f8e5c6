/**
 * Builds a `Decision`, the record of how a ghost chose its direction at one tile, which the app shows to explain the
 * ghost. Games do this only while a recorder is listening.
 */
import { type Direction, type Exits, HEADINGS, hasExit, opposite, STEP_X, STEP_Y } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Aim, Candidate, Decision, Obstacle, Recorder } from "../../core/recorder.ts";
import { NO_TILE, pointOf, type Tile } from "../../core/tiles.ts";

/** All four directions, one bit each. Walls are ruled out separately. */
export const ANY_WAY: Exits = 0b1111;

/** When and where a ghost, given by its index, has to choose, and which directions the rules allow it. */
export interface ChoicePoint {
  readonly tick: number;
  readonly ghost: number;
  readonly tile: Tile;
  readonly heading: Direction;
  readonly allowed: Exits;
}

/** An `Aim` says where a ghost aims and why. Its marks are the lines and rings that the app draws to show this. */
export function blankAim(reason = ""): Aim {
  return { target: null, reason, marks: [] };
}

/**
 * Starts a Decision, which the code that aims and steers then fills in. `tieOrder` lists the four directions in the
 * order that breaks ties. Each becomes a candidate step, which later gets a `score` (a distance, of the kind that
 * `measure` names) or, in a random choice, a `probability`.
 */
export function openDecision(maze: Maze, tieOrder: readonly Direction[], choicePoint: ChoicePoint): Decision {
  const { tick, ghost, tile, heading } = choicePoint;
  const from = pointOf(maze, tile);
  const candidates = tieOrder.map((direction): Candidate => {
    const next = neighbor(maze, tile, direction);
    return {
      heading: HEADINGS[direction],
      tile: next === NO_TILE ? { x: from.x + STEP_X[direction], y: from.y + STEP_Y[direction] } : pointOf(maze, next),
      ruledOut: obstacle(maze, choicePoint, direction),
      score: null,
      probability: null,
    };
  });
  return { tick, ghost, from, aim: blankAim(), measure: null, candidates, chose: HEADINGS[heading] };
}

export function candidateFor(decision: Decision, direction: Direction): Candidate {
  return decision.candidates.find((candidate) => candidate.heading === HEADINGS[direction]) as Candidate;
}

/** Completes a Decision with the direction that was chosen, and hands it to the recorder. */
export function fileDecision(recorder: Recorder | undefined, decision: Decision | undefined, chose: Direction): void {
  if (!decision) return;
  decision.chose = HEADINGS[chose];
  recorder?.decision?.(decision);
}

/**
 * Why the ghost may not take a step, or null if it may. "door" is the door of the ghosts' house, "way-back" would turn
 * it around, and "no-turn-zone" is a tile on which the game forbids that turn.
 */
function obstacle(maze: Maze, { tile, heading, allowed }: ChoicePoint, direction: Direction): Obstacle | null {
  if (neighbor(maze, tile, direction) === NO_TILE) return "wall";
  if (hasExit(allowed, direction)) return null;
  if (!hasExit(maze.exits[tile], direction)) return "door";
  return direction === opposite(heading) ? "way-back" : "no-turn-zone";
}
