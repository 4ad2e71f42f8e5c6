/**
 * Makes the data for the questions on naive Bayes. It simulates a ghost of the game Hunt, whose personality (such as
 * chaser or shy) decides how it moves, and notes one word for each turn that the ghost takes at a junction.
 */
import { DIRECTIONS, directionsIn } from "../../../core/directions.ts";
import type { Maze } from "../../../core/maze.ts";
import type { Random } from "../../../core/random.ts";
import { manhattan, type Point, pointOf, type Tile } from "../../../core/tiles.ts";
import {
  type HiddenGhost,
  legalWays,
  moveGhost,
  PERSONALITIES,
  type Personality,
  type Pose,
  targetOf,
} from "../../../games/hunt/motion.ts";
import type { Grid } from "../grids.ts";

/**
 * A turn towards the player is "pounce" from nearby, and "approach" from afar. Failing that, a turn towards a place
 * ahead of the player is "cut". Any other turn is "flee" from nearby, and "drift" from afar.
 */
export const TURN_KINDS = ["approach", "pounce", "cut", "flee", "drift"] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

/** A ghost is near within this many tiles of the player, which is where a shy ghost starts to retreat. */
const NEAR_TILES = 8;

function kindOf(maze: Maze, from: Tile, to: Tile, player: Pose): TurnKind {
  function distance(tile: Tile, target: Point): number {
    const { x, y } = pointOf(maze, tile);
    return manhattan(x - target.x, y - target.y);
  }

  const place = pointOf(maze, player.tile);
  const isNear = distance(from, place) <= NEAR_TILES;
  if (distance(to, place) < distance(from, place)) return isNear ? "pounce" : "approach";
  // An ambusher's target is a place ahead of the player.
  const ahead = targetOf(maze, PERSONALITIES.indexOf("ambusher"), from, player);
  if (ahead && distance(to, ahead) < distance(from, ahead)) return "cut";
  return isNear ? "flee" : "drift";
}

/** Lets a ghost loose on a player who wanders at random, and returns the first `count` turns that the ghost takes. */
export function watchGhost({ maze, tiles }: Grid, personality: Personality, count: number, random: Random): TurnKind[] {
  function appear(name: Personality): HiddenGhost {
    return { tile: random.pick(tiles), heading: random.pick(DIRECTIONS), personality: PERSONALITIES.indexOf(name) };
  }

  // The player is simulated as a ghost that wanders.
  const player = appear("wanderer");
  let ghost = appear(personality);
  const turns: TurnKind[] = [];
  while (turns.length < count) {
    const from = ghost.tile;
    const hasChoice = directionsIn(legalWays(maze, ghost)).length > 1;
    moveGhost(maze, ghost, player, random);
    if (hasChoice) turns.push(kindOf(maze, from, ghost.tile, player));
    moveGhost(maze, player, player, random);
    if (ghost.tile === player.tile) ghost = appear(personality);
  }
  return turns;
}
