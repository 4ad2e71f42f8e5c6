/**
 * Writes out the motion of the unseen ghosts of the game Hunt and the sensors' likelihoods as plain tables, for users
 * of the library who write their own filter. A cell is the index of a tile in the field, the list of tiles that a ghost
 * can be on. A personality is a ghost's rule for picking a target.
 */
import { directionOf, directionsIn, HEADINGS, type Heading } from "../../core/directions.ts";
import { InputError } from "../../core/errors.ts";
import { type Maze, neighbor } from "../../core/maze.ts";
import type { Actor } from "../../core/stage.ts";
import { type Point, pointOf } from "../../core/tiles.ts";
import type { Reading } from "../../inference/readings.ts";
import { cellAt, fieldOf, NO_CELL } from "./field.ts";
import { chanceOfWay, legalWays, PERSONALITIES, type Personality, type Pose } from "./motion.ts";
import type { HuntOptions } from "./options.ts";
import { sensingFor } from "./sensing.ts";
import { ANY_PERSONALITY, cellOfState, ghostOfState, placedAnew, STATES_PER_CELL, stateOf } from "./trackers/states.ts";

/** One ghost as a hidden Markov model, for a filter of your own. Every list is indexed like `states`. */
export interface HuntModel {
  /** Every hidden state that a ghost can be in. */
  readonly states: readonly (Point & { readonly heading: Heading; readonly personality: Personality })[];
  /** The chance of each state for a ghost that is placed at random, given where the player stands. */
  placement(player: Actor): number[];
  /** Every move that a ghost can make, given where the player stands and faces after the player's own move. */
  transitions(player: Actor): [from: number, to: number, chance: number][];
  /** The chance of a sensor reading, were the ghost in each state. */
  likelihoods(reading: Reading, player: Actor): number[];
}

export function tablesFor(maze: Maze, options: HuntOptions): HuntModel {
  const field = fieldOf(maze);
  const ghosts = Array.from({ length: field.tiles.length * STATES_PER_CELL }, (_, state) => ghostOfState(field, state));

  /** Checks the player, and returns its tile and heading in the engine's own form. */
  function poseOf(player: Actor): Pose {
    const cell = cellAt(field, player?.x, player?.y) ?? NO_CELL;
    if (cell !== NO_CELL && HEADINGS.includes(player.heading))
      return { tile: field.tiles[cell], heading: directionOf(player.heading) };
    throw new InputError("bad-argument", "The player must have the x and y of an open tile, and a heading.");
  }

  return {
    states: ghosts.map(({ tile, heading, personality }) => ({
      ...pointOf(maze, tile),
      heading: HEADINGS[heading],
      personality: PERSONALITIES[personality],
    })),
    placement: (player) => [...placedAnew(field, poseOf(player).tile, ANY_PERSONALITY)],
    transitions(player) {
      const pose = poseOf(player);
      return ghosts.flatMap((ghost, from): [number, number, number][] => {
        const ways = directionsIn(legalWays(maze, ghost));
        if (ways.length === 0) return [[from, from, 1]];
        return Array.from(ways, (way) => {
          const to = stateOf(field.cells[neighbor(maze, ghost.tile, way)], ghost.personality, way);
          return [from, to, chanceOfWay(maze, ghost, pose, way)];
        });
      });
    },
    likelihoods(reading, player) {
      const byCell = sensingFor(maze, options).likelihoods(reading, poseOf(player).tile);
      return ghosts.map((_, state) => byCell[cellOfState(state)]);
    },
  };
}
