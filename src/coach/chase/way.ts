/**
 * Turns the inputs that the coach (the automatic reviewer of a played game) suggests for a maze game into a "way" that
 * the player can follow: the tiles that it passes, to draw on the board, and directions in words.
 *
 * A timeline is the recorded game, and its `marks` list the notable events. A tick is one step of the game, and an
 * input is an action with the tick at which it is taken.
 */
import { tileOf } from "../../bots/visible/terrain.ts";
import { manhattan, type Point, pointOf } from "../../core/tiles.ts";
import type { Input, Timeline } from "../../replay/timeline.ts";
import { pluralize } from "../wording.ts";
import { chaseMaze, snapshotsBetween } from "./terrain.ts";

/** A line (a sequence of inputs) after it has been played on a copy of the game. */
export interface Way {
  /** A separate timeline in which the line is played. */
  readonly branch: Timeline;
  /** The line's inputs, without those that only repeat the one before in a game where the player keeps going. */
  readonly line: readonly Input[];
  readonly tiles: readonly Point[];
  /** The way in words, such as "go right 3 tiles, up 2, then left 6". */
  readonly directions: string;
  /** The tick on which the player first comes out of a tunnel, or null if the way uses none. */
  readonly tunnelTick: number | null;
}

/** A straight stretch of a way, or a wait. */
interface Leg {
  readonly move: string;
  /** The number of tiles, or of turns for a wait. */
  length: number;
}

const WAIT = "stop";

/** Plays the inputs on a copy of the game, from the first of them to the tick `until`. */
export function playWay(timeline: Timeline, inputs: readonly Input[], until: number): Way {
  const { game } = timeline;
  const maze = chaseMaze(timeline);
  const changesOfMove = inputs.filter(({ action }, index) => action !== inputs[index - 1]?.action);
  const line = game.pace === "real-time" ? changesOfMove : inputs;
  const start = line[0].tick;
  const branch = timeline.branchWith(start, line, until);
  // A new level puts the player back at the start, which is no part of the way.
  const cleared = branch.marks.find(({ tick, type }) => tick > start && type === "level-cleared");
  const [first, ...later] = snapshotsBetween(branch, start, cleared ? cleared.tick - 1 : until);

  const tiles = [pointOf(maze, tileOf(maze, first.player))];
  const legs: Leg[] = [];
  let tunnelTick: number | null = null;
  for (const { tick, player } of later) {
    const change = changesOfMove[legs.length];
    if (change?.tick === tick - 1) legs.push({ move: game.writeAction(change.action), length: 0 });
    const leg = legs[legs.length - 1];
    const last = tiles[tiles.length - 1];
    const here = pointOf(maze, tileOf(maze, player));
    const tilesMoved = manhattan(here.x - last.x, here.y - last.y);
    if (tilesMoved > 0) tiles.push(here);
    if (tilesMoved > 1) tunnelTick ??= tick;
    if (tilesMoved > 0 || leg.move === WAIT) leg.length++;
  }
  if (legs.length === 0) legs.push({ move: game.writeAction(line[0].action), length: 0 });
  return { branch, line, tiles, directions: describeLegs(legs), tunnelTick };
}

function describeLegs(legs: readonly Leg[]): string {
  const firstWithLength = legs.find(({ move, length }) => move !== WAIT && length > 0);
  const phrases = legs.map((leg, index) => {
    if (leg.move === WAIT) return `wait ${pluralize(leg.length, "turn")}`;
    const verb = index === 0 || legs[index - 1].move === WAIT ? "go " : "";
    const length = leg === firstWithLength ? pluralize(leg.length, "tile") : String(leg.length);
    return leg.length > 0 ? `${verb}${leg.move} ${length}` : `${verb}${leg.move}`;
  });
  const last = phrases.pop();
  return phrases.length > 0 ? `${phrases.join(", ")}, then ${last}` : `${last}`;
}
