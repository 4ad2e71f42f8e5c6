/** What a watcher notes of a ghost of Hunt: one word for each turn that it takes at a junction. */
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

export const KINDS = ["approach", "pounce", "cut", "flee", "drift"] as const;
export type Kind = (typeof KINDS)[number];

/** A shy ghost loses its nerve within so many tiles of the player. */
const NEAR_TILES = 8;

function kindOf(maze: Maze, from: Tile, to: Tile, player: Pose): Kind {
  function distance(tile: Tile, target: Point): number {
    const { x, y } = pointOf(maze, tile);
    return manhattan(x - target.x, y - target.y);
  }

  const place = pointOf(maze, player.tile);
  const isNear = distance(from, place) <= NEAR_TILES;
  if (distance(to, place) < distance(from, place)) return isNear ? "pounce" : "approach";
  const ahead = targetOf(maze, PERSONALITIES.indexOf("ambusher"), from, player);
  if (ahead && distance(to, ahead) < distance(from, ahead)) return "cut";
  return isNear ? "flee" : "drift";
}

/** Lets a ghost loose on a player who wanders, until it has taken so many turns. */
export function watchGhost({ maze, tiles }: Grid, personality: Personality, count: number, random: Random): Kind[] {
  function appear(name: Personality): HiddenGhost {
    return { tile: random.pick(tiles), heading: random.pick(DIRECTIONS), personality: PERSONALITIES.indexOf(name) };
  }

  const player = appear("wanderer");
  let ghost = appear(personality);
  const turns: Kind[] = [];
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
