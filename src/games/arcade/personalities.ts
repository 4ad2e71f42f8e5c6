/**
 * Defines the personalities of the four ghosts of the game Arcade. The ghosts switch between two modes, and a
 * personality gives a target tile for each: in "chase" it lies near the player, and in "scatter" it is a corner. "The
 * coin-op" is the 1980 arcade machine whose rules this game follows.
 */

import { UP } from "../../core/directions.ts";
import { setPoint } from "../../core/tiles.ts";
import {
  ambusher,
  type Corner,
  chaser,
  flanker,
  headFor,
  type LookAhead,
  shy,
  straightAhead,
  type Targeting,
} from "../chase/targeting.ts";

interface Personality {
  readonly name: string;
  readonly chase: Targeting;
  readonly scatter: Targeting;
}

/**
 * Finds the point that is some `tiles` in front of the player, and writes it into `ahead`. `sight` is what the ghost
 * knows, and `aim`, if it is given, collects an explanation for the app to show.
 *
 * The coin-op adds both coordinates as one 16-bit number, so a step up spills over into a step to the left.
 */
const aheadWithOverflow: LookAhead = (maze, sight, tiles, ahead, aim) => {
  straightAhead(maze, sight, tiles, ahead);
  if (sight.playerHeading !== UP) return;
  if (aim) {
    aim.reason += `, and ${tiles} to the left as well, because the coin-op's sum overflows when you face up`;
    aim.marks.push({ kind: "line", from: { ...ahead }, to: { x: ahead.x - tiles, y: ahead.y } });
  }
  ahead.x -= tiles;
};

// The corners lie outside the maze, so a scattering ghost never arrives, and circles the nearest block.
const topRight: Corner = (maze, corner) => setPoint(corner, maze.width - 3, -3);
const topLeft: Corner = (_maze, corner) => setPoint(corner, 2, -3);
const bottomRight: Corner = (maze, corner) => setPoint(corner, maze.width - 1, maze.height);
const bottomLeft: Corner = (maze, corner) => setPoint(corner, 0, maze.height);

/** Inky's target may lie outside the maze, and is not pulled back to its columns. */
const INKY_TARGET_RANGE = "anywhere";
/** Clyde measures his distance from the player as dx² + dy². */
const CLYDE_METRIC = "squared";
/** What Clyde does when he is exactly 8 tiles from the player. */
const CLYDE_AT_EIGHT_TILES = "chases";

/** BLINKY and CLYDE are indexes into PERSONALITIES. */
export const BLINKY = 0;
export const CLYDE = 3;

/**
 * A `chaser` aims at the player, and an `ambusher` 4 tiles ahead of the player. A `flanker` doubles the line from
 * Blinky to a point 2 tiles ahead of the player. A `shy` ghost chases from 8 tiles away or more, and otherwise heads
 * for its corner.
 */
export const PERSONALITIES: readonly Personality[] = [
  { name: "blinky", chase: chaser, scatter: headFor("scatters to the top right corner", topRight) },
  {
    name: "pinky",
    chase: ambusher(aheadWithOverflow),
    scatter: headFor("scatters to the top left corner", topLeft),
  },
  {
    name: "inky",
    chase: flanker(aheadWithOverflow, INKY_TARGET_RANGE),
    scatter: headFor("scatters to the bottom right corner", bottomRight),
  },
  {
    name: "clyde",
    chase: shy(CLYDE_METRIC, CLYDE_AT_EIGHT_TILES, bottomLeft),
    scatter: headFor("scatters to the bottom left corner", bottomLeft),
  },
];
