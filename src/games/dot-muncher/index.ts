/**
 * Puts together the `Game` for Dot Muncher, a real-time chase in which everyone hops from tile to tile and a pellet
 * frightens the ghosts. core/game.ts explains the fields of a `Game`, and the rules are in docs/games/dot-muncher.md.
 */
import { headingsIn } from "../../core/directions.ts";
import { DOT_MUNCHER_MAZE } from "../../maze/built-in/dot-muncher.ts";
import { type Chase, chaseFingerprint, defineChase, NO_OPTIONS } from "../chase/chase.ts";
import { cloneState, type DotMuncherState, PLAYER_STEP_TICKS, startState } from "./state.ts";
import { tick } from "./tick.ts";
import { snapshot, stage } from "./view.ts";

export const dotMuncher: Chase<DotMuncherState> = defineChase<DotMuncherState, object>({
  id: "dot-muncher",
  title: "Dot Muncher",
  rulesVersion: 1,
  ownMaze: DOT_MUNCHER_MAZE,
  options: NO_OPTIONS,
  // The stage tells the app how to draw the game.
  stage,
  start: ({ maze, seed }) => startState(maze ?? DOT_MUNCHER_MAZE, seed),
  step: tick,
  clone: cloneState,
  // A bot is asked at the last moment before each step, when it knows the most.
  awaitsAction: ({ tick, maze, player }) => (tick + 1) % PLAYER_STEP_TICKS === 0 && maze.exits[player.tile] !== 0,
  legalActions: ({ maze, player }) => headingsIn(maze.exits[player.tile]),
  snapshot,
  // These numbers identify a state, so that a replay can check that it ends as it was recorded.
  fingerprint: (state) => [
    ...chaseFingerprint(state),
    state.frightSteps,
    ...[state.player, ...state.ghosts].flatMap(({ tile, heading }) => [tile, heading]),
  ],
});
