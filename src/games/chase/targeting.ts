/**
 * Defines the ghosts' personalities, which the games share. A personality is a rule that turns what a ghost sees into
 * the tile that it aims at. If a rule is given an `Aim`, it fills that in with its explanation: a reason in words, and
 * marks (lines, points and rings) for the app to draw.
 */
import { type Direction, HEADINGS, LEFT, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Maze } from "../../core/maze.ts";
import type { Aim, Metric } from "../../core/recorder.ts";
import { clamp, columnOf, type Point, rowOf, setPoint, type Tile } from "../../core/tiles.ts";
import { measure } from "./steering.ts";

/** What a ghost knows when it aims, in whole tiles. A game fills in the same Sight for every choice. */
export interface Sight {
  tick: number;
  readonly player: Point;
  playerHeading: Direction;
  readonly ghost: Point;
  /** The place of the first ghost, Blinky, which the rule `flanker` uses. */
  readonly leader: Point;
  hasLeader: boolean;
}

export function blankSight(): Sight {
  const origin = (): Point => ({ x: 0, y: 0 });
  return { tick: 0, player: origin(), playerHeading: LEFT, ghost: origin(), leader: origin(), hasLeader: true };
}

export function setToTile(point: Point, maze: Maze, tile: Tile): void {
  setPoint(point, columnOf(maze, tile), rowOf(maze, tile));
}

/** A personality's rule. It writes its result into `target`, so that aiming allocates nothing. */
export type Targeting = (maze: Maze, sight: Sight, target: Point, aim?: Aim) => void;

/** A game's idea of "so many tiles ahead of the player". It may add a remark to `aim.reason`. */
export type LookAhead = (maze: Maze, sight: Sight, tiles: number, ahead: Point, aim?: Aim) => void;

/** Writes the position of one of the maze's corners into `corner`. */
export type Corner = (maze: Maze, corner: Point) => void;

/** Runs a rule, and notes the target that it arrived at. */
export function takeAim(targeting: Targeting, maze: Maze, sight: Sight, target: Point, aim?: Aim): void {
  targeting(maze, sight, target, aim);
  if (aim) aim.target = { ...target };
}

export const straightAhead: LookAhead = (_maze, { player, playerHeading }, tiles, ahead) => {
  setPoint(ahead, player.x + tiles * STEP_X[playerHeading], player.y + tiles * STEP_Y[playerHeading]);
};

export const chaser: Targeting = (_maze, { player }, target, aim) => {
  setPoint(target, player.x, player.y);
  if (aim) aim.reason = "aims straight at you";
};

export function headFor(reason: string, corner: Corner): Targeting {
  return (maze, _sight, target, aim) => {
    corner(maze, target);
    if (aim) aim.reason = reason;
  };
}

export function ambusher(lookAhead: LookAhead): Targeting {
  return (maze, sight, target, aim) => {
    if (aim) aim.reason = `aims 4 tiles ahead of you as you face ${HEADINGS[sight.playerHeading]}`;
    lookAhead(maze, sight, 4, target, aim);
    aim?.marks.push({ kind: "line", from: { ...sight.player }, to: { ...target } });
  };
}

/**
 * Doubles the line from the leader to a pivot two tiles ahead of the player, so that this ghost and the leader close in
 * from both sides. `reach` says whether the target may lie beyond the maze's left and right edges.
 */
export function flanker(lookAhead: LookAhead, reach: "anywhere" | "within-columns"): Targeting {
  const alone = ambusher(lookAhead);
  return (maze, sight, target, aim) => {
    if (!sight.hasLeader) return alone(maze, sight, target, aim);
    const { leader } = sight;
    if (aim) aim.reason = "doubles the line from Blinky to the pivot 2 tiles ahead of you";
    lookAhead(maze, sight, 2, target, aim);
    aim?.marks.push({ kind: "pivot", at: { ...target } });
    setPoint(target, 2 * target.x - leader.x, 2 * target.y - leader.y);
    aim?.marks.push({ kind: "line", from: { ...leader }, to: { ...target } });
    if (reach === "within-columns") target.x = clamp(target.x, 0, maze.width - 1);
  };
}

/**
 * Aims at the player from afar, and at a corner when it is within `radius` tiles of the player. `onTheRing` says what
 * it does at exactly that distance, as the games differ there.
 */
export function shy(metric: Metric, onTheRing: "chases" | "retreats", corner: Corner, radius = 8): Targeting {
  const minChaseDistance = measure(metric, radius, 0) + (onTheRing === "chases" ? 0 : 1);
  return (maze, { player, ghost }, target, aim) => {
    const chases = measure(metric, ghost.x - player.x, ghost.y - player.y) >= minChaseDistance;
    if (chases) setPoint(target, player.x, player.y);
    else corner(maze, target);
    if (!aim) return;
    aim.reason = chases
      ? `is outside your ${radius}-tile ring, so aims straight at you`
      : `is inside your ${radius}-tile ring, so heads for the corner`;
    aim.marks.push({ kind: "ring", center: { ...player }, radius, metric });
  };
}

export const bottomLeft: Corner = (maze, corner) => setPoint(corner, 0, maze.height - 1);
