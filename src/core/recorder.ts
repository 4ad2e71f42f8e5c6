/**
 * What a game reports while it plays a tick: events, such as a dot being eaten, and each ghost's decision with its
 * arithmetic. Sounds, animations, logs and Minds (the app's inspector of ghosts) are made from these.
 */
import type { Heading } from "./directions.ts";
import type { Point } from "./tiles.ts";

/**
 * Listens to a tick. The rules call it as `recorder?.event({ ... })`, so with no recorder nothing is even built,
 * and with one nothing in the game changes.
 */
export interface Recorder {
  event(event: GameEvent): void;
  /** A listener that wants only events leaves this out, which saves the work of explaining. */
  decision?(decision: Decision): void;
}

/**
 * A "reading" is taken from the sensors, and a "miss" is a wrong guess at a hidden ghost's place. In the game Capture,
 * a player can "bank" dots by bringing them home, "catch" a rival, and "spill" its dots when it is caught.
 */
export type EventType =
  | "dot"
  | "pellet"
  | "fruit"
  | "ghost-caught"
  | "life-lost"
  | "extra-life"
  | "level-cleared"
  | "reading"
  | "miss"
  | "bank"
  | "catch"
  | "spill";

export interface GameEvent extends Readonly<Point> {
  readonly type: EventType;
  readonly points?: number;
  /** The index of the ghost that was caught, or that took the life. */
  readonly ghost?: number;
  /** In a game of several players, the number of the one that ate, banked, spilled or was caught. */
  readonly seat?: number;
}

/**
 * A shape that the app draws to show how a ghost worked out its target. A "pivot" is a point that the ghost measured
 * from, and a "countdown" is the time until it changes its rule. Places and lengths are in tiles.
 */
export type SketchMark =
  | { readonly kind: "line"; readonly from: Point; readonly to: Point }
  | { readonly kind: "pivot"; readonly at: Point }
  | { readonly kind: "ring"; readonly center: Point; readonly radius: number; readonly metric: Metric }
  | { readonly kind: "countdown"; readonly ticksLeft: number; readonly ticks: number };

/** The tile that a ghost steers toward, and how it worked that out. */
export interface Aim {
  /** The target is null for a ghost that has none. */
  target: Point | null;
  /** Finishes a sentence that starts with the ghost's name: "aims 4 tiles ahead of you". */
  reason: string;
  readonly marks: SketchMark[];
}

/** How a distance is measured: as the square of the straight line, or along the two axes. */
export type Metric = "squared" | "manhattan";
/**
 * Why a ghost may not take a step. "door" is that of the ghosts' house, "way-back" means that the step would turn the
 * ghost around, and "no-turn-zone" is a tile on which the rules forbid that turn.
 */
export type Obstacle = "wall" | "door" | "way-back" | "no-turn-zone";

/** One step that a ghost considers. */
export interface Candidate {
  readonly heading: Heading;
  /** Where the step comes out. */
  readonly tile: Point;
  readonly ruledOut: Obstacle | null;
  /** The lowest score wins. It is null if the step is ruled out, or if the choice measured nothing. */
  score: number | null;
  /** The step's probability, when the choice is left to chance. */
  probability: number | null;
}

/** One ghost's choice of direction at one tile, with the arithmetic that led to it. */
export interface Decision {
  readonly tick: number;
  readonly ghost: number;
  readonly from: Point;
  readonly aim: Aim;
  /** What the scores measure: a distance to the target, the steps of a shortest path, or nothing. */
  measure: Metric | "steps" | null;
  /** This is set for a ghost that flees. */
  highestWins?: boolean;
  /** All four directions, in the order that breaks ties. */
  readonly candidates: readonly Candidate[];
  chose: Heading;
}

/** Whether a ghost had more than one way to go. */
export function isFork(decision: Decision): boolean {
  return decision.candidates.filter((candidate) => candidate.ruledOut === null).length > 1;
}
