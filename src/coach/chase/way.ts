/** A better line as the player would see it: the tiles that it passes, and its turns in words. */
import { tileOf } from "../../bots/visible/terrain.ts";
import { manhattan, type Point, pointOf } from "../../core/tiles.ts";
import type { Input, Timeline } from "../../replay/timeline.ts";
import { count } from "../wording.ts";
import { mazeOf, snapshotsBetween } from "./terrain.ts";

export interface Way {
  /** A separate timeline in which the line is played. */
  readonly branch: Timeline;
  /** The line's inputs, without those that only repeat the one before in a game where the player keeps going. */
  readonly line: readonly Input[];
  readonly tiles: readonly Point[];
  /** "go right 3 tiles, up 2, then left 6" */
  readonly directions: string;
  /** The tick on which it first comes out of a tunnel, if it does. */
  readonly tunnelTick: number | null;
}

interface Leg {
  readonly move: string;
  /** In tiles, or in turns for a wait. */
  length: number;
}

const WAIT = "stop";

export function followWay(timeline: Timeline, inputs: readonly Input[], until: number): Way {
  const { game } = timeline;
  const maze = mazeOf(timeline);
  const turns = inputs.filter(({ action }, index) => action !== inputs[index - 1]?.action);
  const line = game.pace === "real-time" ? turns : inputs;
  const start = line[0].tick;
  const branch = timeline.branchWith(start, line, until);
  // A new level puts the player back at the start, which is no part of the way.
  const cleared = branch.marks.find(({ tick, type }) => tick > start && type === "level-cleared");
  const [first, ...later] = snapshotsBetween(branch, start, cleared ? cleared.tick - 1 : until);

  const tiles = [pointOf(maze, tileOf(maze, first.player))];
  const legs: Leg[] = [];
  let tunnelTick: number | null = null;
  for (const { tick, player } of later) {
    const turn = turns[legs.length];
    if (turn?.tick === tick - 1) legs.push({ move: game.writeAction(turn.action), length: 0 });
    const leg = legs[legs.length - 1];
    const last = tiles[tiles.length - 1];
    const here = pointOf(maze, tileOf(maze, player));
    const jump = manhattan(here.x - last.x, here.y - last.y);
    if (jump > 0) tiles.push(here);
    if (jump > 1) tunnelTick ??= tick;
    if (jump > 0 || leg.move === WAIT) leg.length++;
  }
  if (legs.length === 0) legs.push({ move: game.writeAction(line[0].action), length: 0 });
  return { branch, line, tiles, directions: describeLegs(legs), tunnelTick };
}

function describeLegs(legs: readonly Leg[]): string {
  const firstWithLength = legs.find(({ move, length }) => move !== WAIT && length > 0);
  const phrases = legs.map((leg, index) => {
    if (leg.move === WAIT) return `wait ${count(leg.length, "turn")}`;
    const verb = index === 0 || legs[index - 1].move === WAIT ? "go " : "";
    const length = leg === firstWithLength ? count(leg.length, "tile") : String(leg.length);
    return leg.length > 0 ? `${verb}${leg.move} ${length}` : `${verb}${leg.move}`;
  });
  const last = phrases.pop();
  return phrases.length > 0 ? `${phrases.join(", ")}, then ${last}` : `${last}`;
}
