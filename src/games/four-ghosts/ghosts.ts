/**
 * Chooses the ghosts' directions in the game Four Ghosts. A ghost first leaves the pen (the ghosts' house), then steers
 * toward the target that its personality gives it. `cast` is the list of personalities. The same code fills in the
 * `Aim` and the `Decision` that explain a choice to the player.
 */
import { type Direction, DOWN, LEFT, RIGHT, UP } from "../../core/directions.ts";
import type { Aim, Recorder } from "../../core/recorder.ts";
import type { Point, Tile } from "../../core/tiles.ts";
import { ANY_WAY, fileDecision, openDecision } from "../chase/decisions.ts";
import { nearestTile } from "../chase/motion.ts";
import { aimAtDoorstep, wayOutOf } from "../chase/pens.ts";
import { onwardExits, type Steering, steerAlong, steerToward } from "../chase/steering.ts";
import { blankSight, headFor, setToTile, takeAim } from "../chase/targeting.ts";
import { type FourGhostsState, UNITS_PER_TILE } from "./state.ts";

export const FOUR_GHOSTS_STEERING: Steering = { metric: "manhattan", tieOrder: [LEFT, RIGHT, UP, DOWN] };

// Chasing from inside the pen would never find the door.
const leavingOwnPen = headFor("aims at the tile outside the door", (maze, doorstep) =>
  setToTile(doorstep, maze, wayOutOf(maze).doorsteps[0]),
);

// The sight is what a ghost knows when it aims. Its leader is the first ghost, Blinky, by whom one other ghost aims.
// Every choice reuses these two objects, so that choosing allocates nothing.
const sight = blankSight();
const target: Point = { x: 0, y: 0 };

/** Ghosts leave the default maze's pen (`ownPen`) by aiming just outside its door, and any other by a shortest path. */
function followsPath(state: FourGhostsState, index: number): boolean {
  return state.ghosts[index].mode !== "chase" && !state.ownPen;
}

/** Sets `target` for a ghost, unless it follows a path. */
export function aimGhost(state: FourGhostsState, index: number, aim?: Aim): void {
  const { maze, player, ghosts, cast } = state;
  const tile = nearestTile(ghosts[index], maze, UNITS_PER_TILE);
  if (followsPath(state, index)) {
    if (aim) aimAtDoorstep(maze, tile, aim);
    return;
  }
  sight.tick = state.tick;
  setToTile(sight.player, maze, nearestTile(player, maze, UNITS_PER_TILE));
  sight.playerHeading = player.heading;
  setToTile(sight.ghost, maze, tile);
  setToTile(sight.leader, maze, nearestTile(ghosts[0], maze, UNITS_PER_TILE));
  sight.hasLeader = cast[0].name === "blinky";
  const targeting = ghosts[index].mode === "chase" ? cast[index % cast.length].targeting : leavingOwnPen;
  takeAim(targeting, maze, sight, target, aim);
}

/** The direction in which a ghost leaves `tile`. If the recorder listens for decisions, it is given the reasons too. */
export function chooseDirection(state: FourGhostsState, index: number, tile: Tile, recorder?: Recorder): Direction {
  const { maze, tick } = state;
  const { heading } = state.ghosts[index];
  const byPath = followsPath(state, index);
  // A ghost that steers by a target turns back only at a dead end.
  const allowed = byPath ? ANY_WAY : onwardExits(maze.exits[tile], heading);
  const decision =
    recorder?.decision &&
    openDecision(maze, FOUR_GHOSTS_STEERING.tieOrder, { tick, ghost: index, tile, heading, allowed });

  aimGhost(state, index, decision?.aim);
  const direction = byPath
    ? steerAlong(maze, FOUR_GHOSTS_STEERING, tile, wayOutOf(maze).steps, decision)
    : steerToward(maze, FOUR_GHOSTS_STEERING, tile, allowed, target, decision);
  fileDecision(recorder, decision, direction);
  return direction;
}
