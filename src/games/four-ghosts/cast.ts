/**
 * Defines the cast of the game Four Ghosts: the list of its ghosts, each with a name and a rule for the tile that it
 * aims at. The rules themselves are in chase/targeting.ts.
 */

import { hasExit, LEFT } from "../../core/directions.ts";
import { clamp, tileAt } from "../../core/tiles.ts";
import {
  ambusher,
  bottomLeft,
  chaser,
  flanker,
  type LookAhead,
  shy,
  straightAhead,
  type Targeting,
} from "../chase/targeting.ts";

/** One ghost of a cast. */
export interface GhostPersonality {
  readonly name: string;
  readonly targeting: Targeting;
}

/**
 * Finds the point some tiles ahead of the player, and writes it into `ahead`. A point past the maze's side is moved
 * back to that side or, on a row with a tunnel to the other side, to the player's own column. `sight` is what the ghost
 * knows, and `aim` collects the explanation that is shown to the player.
 */
const aheadWithinColumns: LookAhead = (maze, sight, tiles, ahead, aim) => {
  straightAhead(maze, sight, tiles, ahead);
  const inside = clamp(ahead.x, 0, maze.width - 1);
  if (inside === ahead.x) return;
  const onTunnelRow = hasExit(maze.exits[tileAt(maze, 0, sight.player.y)], LEFT);
  ahead.x = onTunnelRow ? sight.player.x : inside;
  if (aim) aim.reason += onTunnelRow ? " (your own tile, as that is past the tunnel)" : " (cut short at the edge)";
};

/**
 * Blinky aims at the player, and Pinky ahead of the player. Inky closes in from the side opposite Blinky. Clyde chases
 * from afar, and retreats to the bottom left when he is near. With more than four ghosts the cast repeats.
 */
export const CLASSIC_CAST: readonly GhostPersonality[] = [
  { name: "blinky", targeting: chaser },
  { name: "pinky", targeting: ambusher(aheadWithinColumns) },
  // Inky's target is kept between the maze's first and last columns.
  { name: "inky", targeting: flanker(aheadWithinColumns, "within-columns") },
  // Clyde's nearness is a Manhattan distance, and exactly on the boundary of near and far he retreats.
  { name: "clyde", targeting: shy("manhattan", "retreats", bottomLeft) },
];
