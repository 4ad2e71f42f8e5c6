/**
 * Works out the chance that an action in the game Hunt meets one of the unseen ghosts: that a bust (a try to catch one)
 * hits, or that a ghost touches the player. A cell is the index of a tile that a ghost can be on, and the field is all
 * of those cells: `field.cells` gives the cell of each tile, and `field.next` the four neighbors of each cell. Each
 * ghost has a tracker, whose `belief` is its chance of being in each cell. Given what the player knows, the ghosts are
 * independent. A pose is the player's tile and heading.
 */
import { DIRECTIONS, type Direction, opposite } from "../../core/directions.ts";
import type { HuntAction } from "./actions.ts";
import { type Cell, cellAt, type Field, NO_CELL } from "./field.ts";
import type { Pose } from "./motion.ts";
import type { Forecaster } from "./trackers/tracker.ts";
import { poseAfter } from "./turn.ts";

/** One step by which a ghost could arrive in a cell. */
export interface Inflow {
  readonly from: Cell;
  readonly way: Direction;
  /** The chance that the ghost is there and steps this way. */
  readonly chance: number;
}

/** Every way in which a ghost's next move could bring it to a cell. */
export function inflows(field: Field, tracker: Forecaster, cell: Cell, player: Pose): Inflow[] {
  return DIRECTIONS.flatMap((way) => {
    const from = field.next[cell * 4 + opposite(way)];
    return from === NO_CELL ? [] : { from, way, chance: tracker.chanceOfLeaving(from, way, player) };
  });
}

/** For a bust, the chance that it hits. For a move or a wait, the chance that it ends in a touch. */
export function chanceOf(field: Field, trackers: readonly Forecaster[], player: Pose, action: HuntAction): number {
  if (action.type === "bust") return chanceOfAny(trackers, ({ belief }) => belief[cellAt(field, action.x, action.y)]);
  const pose = poseAfter(field.maze, player, action);
  const cell = field.cells[pose.tile];
  // A ghost touches the player if it is in that cell already, or if it steps into it.
  return chanceOfAny(trackers, (tracker) =>
    inflows(field, tracker, cell, pose).reduce((total, { chance }) => total + chance, tracker.belief[cell]),
  );
}

function chanceOfAny(trackers: readonly Forecaster[], chanceFor: (tracker: Forecaster) => number): number {
  // This form keeps a tiny chance, which 1 − (1 − a)(1 − b) would round away.
  return trackers.reduce((any, tracker) => Math.min(1, any + (1 - any) * chanceFor(tracker)), 0);
}
