/**
 * Puts together the `Game` for Arcade, the real-time chase with the rules of the 1980 arcade machine. core/game.ts
 * explains the fields of a `Game`, and the rules are in docs/games/arcade.md.
 */
import * as v from "valibot";
import { headingsIn } from "../../core/directions.ts";
import { FOUR_GHOSTS_MAZE } from "../../maze/built-in/four-ghosts.ts";
import { type Chase, chaseFingerprint, defineChase } from "../chase/chase.ts";
import { startState } from "./start.ts";
import { type ArcadeState, cloneState, PHASES } from "./state.ts";
import { tick } from "./tick.ts";
import { type ArcadeSnapshot, snapshot, stage } from "./view.ts";

export interface ArcadeOptions {
  /** The level to start on. */
  readonly level: number;
}

const NOT_A_LEVEL = "it must be a whole number, 1 or more";
const LEVEL = v.pipe(v.number(NOT_A_LEVEL), v.safeInteger(NOT_A_LEVEL), v.minValue(1, NOT_A_LEVEL));

export const arcade: Chase<ArcadeState, ArcadeOptions, ArcadeSnapshot> = defineChase({
  id: "arcade",
  title: "Arcade",
  rulesVersion: 1,
  ownMaze: FOUR_GHOSTS_MAZE,
  options: v.strictObject({ level: v.optional(LEVEL, 1) }),
  // What the app draws of a state.
  stage,
  start: ({ maze, seed, options }) => startState(maze ?? FOUR_GHOSTS_MAZE, seed, options.level),
  step: tick,
  clone: cloneState,
  // A bot is asked as the player crosses into a tile, which is in time to cut the corner. It is not asked during the
  // freeze that follows the catch of a ghost.
  awaitsAction: ({ maze, player, freezeLeft }) => player.arrived && freezeLeft === 0 && maze.exits[player.tile] !== 0,
  legalActions: ({ maze, player }) => headingsIn(maze.exits[player.tile]),
  // The state as plain JSON, for bots.
  snapshot,
  // These numbers are hashed, to check that a replay reaches the same state. A wave is a timed period in which the
  // ghosts scatter or chase. Each field that ends in `Left` is a countdown in ticks, and `along` is how far a figure is
  // past its tile's center.
  fingerprint: (state) => [
    ...chaseFingerprint(state),
    ...[state.level, state.wave, state.waveLeft, state.frightLeft, state.freezeLeft, state.fruitLeft],
    ...[state.player, ...state.ghosts].flatMap(({ tile, heading, along }) => [tile, heading, along]),
    ...state.ghosts.map((ghost) => PHASES.indexOf(ghost.phase)),
  ],
});
