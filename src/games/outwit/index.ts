/**
 * Outwit, a turn-based puzzle in which the player eats every dot in as few turns as possible, with nothing left to
 * chance. This file gathers its parts into a `Game`, whose fields core/game.ts explains. The rules are in tick.ts.
 */
import type { Game } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import type { Stage } from "../../core/stage.ts";
import { OUTWIT_MAZE } from "../../maze/built-in/outwit.ts";
import { FULLY_VISIBLE_GAME, NO_OPTIONS } from "../chase/chase.ts";
import { foodTable, listUneaten } from "../chase/eaten.ts";
import { type Move, playerMoves, readMove } from "../chase/moves.ts";
import { cloneState, type OutwitState, startState } from "./state.ts";
import { tick } from "./tick.ts";
import { type OutwitObservation, snapshot, stage } from "./view.ts";

const legalActions = ({ maze, player }: OutwitState): readonly Move[] => playerMoves(maze.exits[player]);

/**
 * What a bot is told: the snapshot (the state as plain data), the food and the legal moves. These are added to the
 * snapshot itself, as copying it with a spread takes several times as long.
 */
function observe(state: OutwitState): OutwitObservation {
  const { dots, pellets } = listUneaten(state.maze, state.eaten);
  return Object.assign(snapshot(state), { dots, pellets, legal: [...legalActions(state)] });
}

export const outwit: Game<OutwitState, Move, object, OutwitObservation> & { ownMaze: Maze; stage: Stage<OutwitState> } =
  {
    id: "outwit",
    title: "Outwit",
    rulesVersion: 1,
    pace: "turn-based",
    // A turn may pass with no action.
    idles: true,
    // The score is minus the turns taken, so it means something only in a game that is won.
    isRace: true,
    ownMaze: OUTWIT_MAZE,
    options: NO_OPTIONS,
    ...FULLY_VISIBLE_GAME,
    // `stage` says how the app draws a state, and `model` what a bot reads from the copy in which it tries moves.
    stage,
    model: { lives: ({ status }) => Number(status !== "lost"), dotsLeft: ({ dotsLeft }) => dotsLeft, snapshot },
    start: ({ maze }) => startState(maze ?? OUTWIT_MAZE),
    step: tick,
    clone: cloneState,
    awaitsAction: () => true,
    legalActions,
    readAction: readMove,
    writeAction: (move) => move,
    observe,
    snapshot,
    // These numbers identify a state, to check a replay.
    fingerprint: (state) => [
      state.tick,
      Number(state.status === "lost"),
      state.player,
      state.heading,
      state.scaredTurns,
      ...state.ghosts.flatMap(({ tile, heading, isGone }) => [tile, heading ?? -1, Number(isGone)]),
      ...foodTable(state.maze, state.eaten),
    ],
  };
