/**
 * Puts together the `Game` for Hunt, a turn-based game in which the player tracks unseen ghosts by noisy sensors and
 * busts (catches) them. core/game.ts explains the fields of a `Game`, and the rules of a turn are in turn.ts.
 */
import type { Game } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import { HUNT_MAZE } from "../../maze/built-in/hunt.ts";
import { type HuntAction, readAction, writeAction } from "./actions.ts";
import { beliefs } from "./beliefs.ts";
import { ALLOWANCES, HUNT_OPTIONS, type HuntOptions } from "./options.ts";
import { cloneState, type HuntState, isAtLarge, redraw, startState } from "./state.ts";
import { playTurn } from "./turn.ts";
import { type HuntObservation, type HuntSnapshot, legalActions, observe, snapshot } from "./view.ts";

export interface Hunt extends Game<HuntState, HuntAction, HuntOptions, HuntObservation> {
  /** The maze that is played if none is given. */
  readonly ownMaze: Maze;
  snapshot(state: HuntState): HuntSnapshot;
}

export const hunt: Hunt = {
  id: "hunt",
  title: "Hunt",
  rulesVersion: 1,
  pace: "turn-based",
  // A turn may pass with no action.
  idles: true,
  ownMaze: HUNT_MAZE,
  options: HUNT_OPTIONS,
  // A bot that looks ahead gets a copy of the game in which the unseen ghosts are drawn anew at random.
  hidden: { redraw: (state, _seat, random) => redraw(state, random) },
  // The beliefs are the chances of where each ghost is, given what the player has sensed.
  beliefs,
  // Every turn costs a point, so a bot that forfeits is charged for the rest of the turns that its difficulty allows.
  costOfLosing: ({ ticks }, { difficulty }) => ALLOWANCES[difficulty].turns - ticks,
  // Losing early would save points, so a ranking subtracts `costOfLosing` from the score of every game that is not won.
  rewardsQuickLoss: true,
  start: ({ maze, options, seed }) => startState(maze ?? HUNT_MAZE, options, seed),
  step: playTurn,
  clone: cloneState,
  awaitsAction: () => true,
  legalActions,
  readAction,
  writeAction,
  observe: (state) => observe(state),
  snapshot,
  // These numbers identify a state, to check a replay. Beliefs are left out: they follow from the rest, and a faster
  // filter may round them differently.
  fingerprint: (state) => [
    ...[state.tick, state.score, state.lives, state.busts, state.player.tile, state.player.heading],
    ...state.ghosts.flatMap(({ tile, heading, personality }, index) => [
      tile,
      heading,
      personality,
      Number(isAtLarge(state, index)),
    ]),
  ],
};
