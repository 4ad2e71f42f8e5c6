/** Builds the record of a ghost's choice. This is done only while a recorder is listening. */
import { type Direction, type Exits, HEADINGS, hasExit, opposite, STEP_X, STEP_Y } from "../../core/directions.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Aim, Candidate, Decision, Obstacle, Recorder } from "../../core/recorder.ts";
import { NO_TILE, pointOf, type Tile } from "../../core/tiles.ts";

/** Every direction that is not into a wall. */
export const ANY_WAY: Exits = 0b1111;

export interface Crossroads {
  readonly tick: number;
  readonly ghost: number;
  readonly tile: Tile;
  readonly heading: Direction;
  readonly allowed: Exits;
}

export function blankAim(reason = ""): Aim {
  return { target: null, reason, marks: [] };
}

/** An empty Decision for a targeting rule and a chooser to fill in. */
export function openDecision(maze: Maze, tieOrder: readonly Direction[], crossroads: Crossroads): Decision {
  const { tick, ghost, tile, heading } = crossroads;
  const from = pointOf(maze, tile);
  const candidates = tieOrder.map((direction): Candidate => {
    const next = neighbor(maze, tile, direction);
    return {
      heading: HEADINGS[direction],
      tile: next === NO_TILE ? { x: from.x + STEP_X[direction], y: from.y + STEP_Y[direction] } : pointOf(maze, next),
      ruledOut: obstacle(maze, crossroads, direction),
      score: null,
      probability: null,
    };
  });
  return { tick, ghost, from, aim: blankAim(), measure: null, candidates, chose: HEADINGS[heading] };
}

export function candidateFor(decision: Decision, direction: Direction): Candidate {
  return decision.candidates.find((candidate) => candidate.heading === HEADINGS[direction]) as Candidate;
}

export function fileDecision(recorder: Recorder | undefined, decision: Decision | undefined, chose: Direction): void {
  if (!decision) return;
  decision.chose = HEADINGS[chose];
  recorder?.decision?.(decision);
}

function obstacle(maze: Maze, { tile, heading, allowed }: Crossroads, direction: Direction): Obstacle | null {
  if (neighbor(maze, tile, direction) === NO_TILE) return "wall";
  if (hasExit(allowed, direction)) return null;
  if (!hasExit(maze.exits[tile], direction)) return "door";
  return direction === opposite(heading) ? "way-back" : "no-turn-zone";
}
