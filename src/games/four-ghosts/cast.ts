/** The personalities of the ghosts in Four Ghosts. */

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

export interface Role {
  readonly name: string;
  readonly targeting: Targeting;
}

/** Looking ahead stops at the side walls, and on a tunnel row falls back on the player's own column. */
const aheadWithinColumns: LookAhead = (maze, sight, tiles, ahead, aim) => {
  straightAhead(maze, sight, tiles, ahead);
  const inside = clamp(ahead.x, 0, maze.width - 1);
  if (inside === ahead.x) return;
  const onTunnelRow = hasExit(maze.exits[tileAt(maze, 0, sight.player.y)], LEFT);
  ahead.x = onTunnelRow ? sight.player.x : inside;
  if (aim) aim.reason += onTunnelRow ? " (your own tile, as that is past the tunnel)" : " (cut short at the edge)";
};

/** With more than four ghosts the cast repeats. */
export const CLASSIC_CAST: readonly Role[] = [
  { name: "blinky", targeting: chaser },
  { name: "pinky", targeting: ambusher(aheadWithinColumns) },
  { name: "inky", targeting: flanker(aheadWithinColumns, "within-columns") },
  { name: "clyde", targeting: shy("manhattan", "retreats", bottomLeft) },
];
