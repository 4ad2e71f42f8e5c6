/**
 * How the player moves in Arcade, including cutting corners. A position is a tile and an offset from its center,
 * `along` the heading.
 */
import { type Direction, hasExit, opposite } from "../../core/directions.ts";
import { takeQueuedTurn } from "../chase/chase.ts";
import { crossEdge, turnAround } from "./mover.ts";
import type { ArcadeState, Player } from "./state.ts";

/** Plays the player's part of a tick, and says whether it entered a new tile. */
export function movePlayer(state: ArcadeState): boolean {
  const { maze, player } = state;
  player.arrived = false;
  if (player.stall > 0) {
    player.stall--;
    return false;
  }
  if (state.queued !== null) face(player, takeQueuedTurn(state, player.tile, player.heading));

  const { speeds } = state.rules;
  const speed = state.frightLeft > 0 ? speeds.playerInFright : speeds.player;
  player.along += speed;
  // Closing on the corridor's middle costs no headway, which is what cutting a corner gains.
  if (player.cut > 0) player.cut = Math.max(0, player.cut - speed);
  if (player.along >= 0 && !hasExit(maze.exits[player.tile], player.heading)) {
    player.along = 0;
    player.arrived = true;
    return false;
  }
  player.arrived = crossEdge(player, maze);
  return player.arrived;
}

function face(player: Player, heading: Direction): void {
  if (heading === opposite(player.heading)) turnAround(player);
  else if (heading !== player.heading) turnCorner(player, heading);
}

/** A turn can start anywhere in the tile: the offsets along and across the heading change places. */
function turnCorner(player: Player, heading: Direction): void {
  const { along, cut, cutSide } = player;
  player.along = cutSide === heading ? cut : 0 - cut;
  player.cut = Math.abs(along);
  player.cutSide = along > 0 ? player.heading : opposite(player.heading);
  player.heading = heading;
}
