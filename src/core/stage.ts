/** What a game tells the shared board to draw. */

import type { Heading } from "./directions.ts";
import type { Maze } from "./maze.ts";
import type { Aim } from "./recorder.ts";
import type { Point } from "./tiles.ts";

export type GhostMode = "pen" | "leaving" | "chase" | "scatter" | "frightened" | "eaten";

/** A position in tiles, with fractions between them. */
export interface Actor extends Point {
  readonly heading: Heading;
}

export interface GhostActor extends Actor {
  readonly name: string;
  readonly mode: GhostMode;
}

export interface SceneGhost extends GhostActor {
  /** Which of the four costumes it wears: 0 red, 1 pink, 2 cyan, 3 orange. */
  readonly costume: number;
  /** Whether the ghost is white for the moment, as a warning that fright is about to end. */
  readonly flashing: boolean;
}

/** What to draw after a tick. */
export interface Scene {
  readonly maze: Maze;
  /** NO_FOOD, DOT or PELLET by tile. This may be the game's own table, which the next tick changes. */
  readonly food: Uint8Array;
  readonly dotsLeft: number;
  readonly lives: number;
  readonly level: number | null;
  readonly player: Actor;
  /** A turn that was pressed and is waiting for an opening. */
  readonly queued: Heading | null;
  readonly ghosts: readonly SceneGhost[];
  /** The actors' size as a share of the usual one, in a game where they must keep within their tiles. */
  readonly actorSize?: number;
  /** `kind` counts from 0, the cheapest. */
  readonly fruit: (Point & { readonly kind: number }) | null;
}

/** A clock or counter that the ghosts obey, such as the time left in fright. */
export interface Gauge {
  readonly label: string;
  readonly text: string;
  /** How full to draw it, from 0 to 1. */
  readonly fraction: number;
}

/** How a game shows itself on the shared board. */
export interface Stage<State> {
  scene(state: State): Scene;
  /** Where each ghost would aim if it chose now, from the same rules that steer it. */
  aims(state: State): Aim[];
  gauges(state: State): Gauge[];
}
