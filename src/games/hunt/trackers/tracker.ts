/**
 * Defines a tracker, a Bayes filter for one unseen ghost of the game Hunt, and feeds it what a turn told the player. A
 * cell is the index of a tile in the field, the list of tiles that a ghost can be on. A bust is the player's try to
 * catch a ghost on a tile.
 */
import type { Direction } from "../../../core/directions.ts";
import type { Tile } from "../../../core/tiles.ts";
import type { Reading } from "../../../inference/readings.ts";
import type { HuntAction } from "../actions.ts";
import { type Cell, cellAt, type Field } from "../field.ts";
import type { Pose } from "../motion.ts";
import type { Sensing } from "../sensing.ts";

/**
 * What a turn gave away about a ghost that is not yet caught. A ghost touches the player when both are on one tile,
 * which is tested before and after the ghost moves.
 */
export interface GhostClue {
  readonly touchedBeforeMoving: boolean;
  readonly touchedAfterMoving: boolean;
  readonly reading: Reading;
}

export interface TurnReport {
  readonly action: HuntAction;
  /** The player's pose (tile and heading) after the action. */
  readonly player: Readonly<Pose>;
  /** A clue for each ghost, or null for one that has been busted. */
  readonly clues: readonly (GhostClue | null)[];
}

/** A filter: it keeps a belief about where one ghost is, from the reports of turns alone. */
export interface Tracker {
  /** The chance of each cell. It sums to 1 after an update. */
  readonly belief: Float64Array;
  /** The ghost is known not to be in this cell. */
  ruleOut(cell: Cell): void;
  /** The ghost was on the player's tile, so the game has placed it anew, at random and away from the player. */
  touched(player: Tile): void;
  /** Moves the belief as the ghost would move in one turn, with the player standing like this. */
  predict(player: Pose): void;
  /** Applies Bayes' rule, given the chance of the latest reading if the ghost were in each cell. */
  update(likelihoods: Float64Array): void;
}

/** A tracker that can look one move ahead. */
export interface Forecaster extends Tracker {
  /** The chance that the ghost is in a cell and leaves it by one way, were the player to stand like this. */
  chanceOfLeaving(cell: Cell, way: Direction, player: Pose): number;
}

/** A tracker for each ghost; null once it is busted. */
export type GhostTrackers<Kind extends Tracker = Tracker> = (Kind | null)[];

/** What stays the same all game: the cells that a ghost can be in, and how the sensors behave. */
export interface TrackingContext {
  readonly field: Field;
  readonly sensing: Sensing;
}

export function trackTurnForAll(trackers: GhostTrackers, context: TrackingContext, report: TurnReport): void {
  report.clues.forEach((clue, ghost) => {
    if (clue) trackTurn(trackers[ghost] as Tracker, context, report, clue);
    else trackers[ghost] = null;
  });
}

/** Takes in one turn. `watch` is called between the stages, so that a caller can look at the belief as it changes. */
export function trackTurn(
  tracker: Tracker,
  { field, sensing }: TrackingContext,
  { action, player }: TurnReport,
  clue: GhostClue,
  watch?: (stage: "before-predict" | "after-predict" | "before-update") => void,
): void {
  if (action.type === "bust") tracker.ruleOut(cellAt(field, action.x, action.y));
  noteTouch(tracker, field, player.tile, clue.touchedBeforeMoving);
  watch?.("before-predict");
  tracker.predict(player);
  watch?.("after-predict");
  noteTouch(tracker, field, player.tile, clue.touchedAfterMoving);
  watch?.("before-update");
  tracker.update(sensing.likelihoods(clue.reading, player.tile));
}

function noteTouch(tracker: Tracker, field: Field, player: Tile, touched: boolean): void {
  if (touched) tracker.touched(player);
  else tracker.ruleOut(field.cells[player]);
}
