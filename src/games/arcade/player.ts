/**
 * Moves the player in the game Arcade. A position is a tile and an offset from its center, `along` the heading. A
 * player who turns off center cuts the corner: `cut` is then the player's distance from the middle of the new corridor,
 * on the side `cutSide`.
 */
import { type Direction, hasExit, opposite } from "../../core/directions.ts";
import { takeQueuedTurn } from "../chase/chase.ts";
import { crossEdge, turnAround } from "./mover.ts";
import type { ArcadePlayer, ArcadeState } from "./state.ts";

/** Plays the player's part of a tick, and says whether it entered a new tile. */
export function movePlayer(state: ArcadeState): boolean {
  const { maze, player } = state;
  // `arrived` is set if this move brings the player to a new tile, or leaves it standing at a wall.
  player.arrived = false;
  // Eating makes the player stand still for a few ticks.
  if (player.stall > 0) {
    player.stall--;
    return false;
  }
  // `queued` is the direction that was last pressed, which is kept until that turn is possible.
  if (state.queued !== null) face(player, takeQueuedTurn(state, player.tile, player.heading));

  const { speeds } = state.rules;
  const speed = state.frightLeft > 0 ? speeds.playerInFright : speeds.player;
  player.along += speed;
  // The player nears the corridor's middle while it moves ahead at full speed, which is why cutting a corner pays.
  if (player.cut > 0) player.cut = Math.max(0, player.cut - speed);
  if (player.along >= 0 && !hasExit(maze.exits[player.tile], player.heading)) {
    player.along = 0;
    player.arrived = true;
    return false;
  }
  player.arrived = crossEdge(player, maze);
  return player.arrived;
}

function face(player: ArcadePlayer, heading: Direction): void {
  if (heading === opposite(player.heading)) turnAround(player);
  else if (heading !== player.heading) turnCorner(player, heading);
}

/** A turn can start anywhere in the tile: the offsets along and across the heading change places. */
function turnCorner(player: ArcadePlayer, heading: Direction): void {
  const { along, cut, cutSide } = player;
  player.along = cutSide === heading ? cut : 0 - cut;
  player.cut = Math.abs(along);
  player.cutSide = along > 0 ? player.heading : opposite(player.heading);
  player.heading = heading;
}
