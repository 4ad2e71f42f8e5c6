/**
 * The types by which a maze game tells the app what to draw, so that one board can draw all of these games. A game's
 * `Stage` turns its state into a `Scene` after each tick (one step of the game).
 */

import type { Heading } from "./directions.ts";
import type { Maze } from "./maze.ts";
import type { Aim } from "./recorder.ts";
import type { Point } from "./tiles.ts";

/**
 * What a ghost is doing. It waits in the "pen" (the ghosts' house), is "leaving" it, hunts the player ("chase"), heads
 * for its own corner ("scatter"), flees after a pellet ("frightened"), or is on its way back home ("eaten").
 */
export type GhostMode = "pen" | "leaving" | "chase" | "scatter" | "frightened" | "eaten";

/** The player or a ghost. Its position is in tiles, with fractions between them. */
export interface Actor extends Point {
  readonly heading: Heading;
}

export interface GhostActor extends Actor {
  readonly name: string;
  readonly mode: GhostMode;
}

export interface SceneGhost extends GhostActor {
  /** The ghost's look: 0 is red, 1 pink, 2 cyan and 3 orange. */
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
  /** The bonus fruit, if one is showing. `kind` counts from 0, which is worth the fewest points. */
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
  /** The target that each ghost would steer toward if it chose now, from the same rules that steer it. */
  aims(state: State): Aim[];
  gauges(state: State): Gauge[];
}
