/**
 * Puts together the `Game` for Classroom, a turn-based chase with the rules of Berkeley's CS188 projects. Its forward
 * model lets a bot search the player's and each ghost's moves one at a time. A tick is one turn, and the stage is what
 * the app draws.
 */
import * as v from "valibot";
import { type Modeling, PLAYER, type Turns } from "../../core/abilities.ts";
import { directionOf } from "../../core/directions.ts";
import type { Game } from "../../core/game.ts";
import { MAX_GHOSTS } from "../../core/limits.ts";
import type { Maze } from "../../core/maze.ts";
import type { Stage } from "../../core/stage.ts";
import { CLASSROOM_MAZE } from "../../maze/built-in/classroom.ts";
import { chaseModel, FULLY_VISIBLE_GAME } from "../chase/chase.ts";
import { foodTable, listUneaten } from "../chase/eaten.ts";
import { ghostMoves, type Move, playerMoves, readMove } from "../chase/moves.ts";
import { wayProbabilities, waysOpen } from "./ghosts.ts";
import { type ClassroomOptions, type ClassroomState, cloneState, startState } from "./state.ts";
import { LOSS_COST, moveGhost, movePlayer, tick } from "./tick.ts";
import { type ClassroomObservation, type ClassroomSnapshot, snapshot, stage } from "./view.ts";

export interface Classroom extends Game<ClassroomState, Move, ClassroomOptions, ClassroomObservation> {
  readonly ownMaze: Maze;
  readonly stage: Stage<ClassroomState>;
  readonly model: Required<Modeling<ClassroomState, Move, ClassroomObservation>>;
  snapshot(state: ClassroomState): ClassroomSnapshot;
}

const BAD_COUNT = `it must be a whole number from 0 to ${MAX_GHOSTS}`;

function legalActions({ maze, player }: ClassroomState): readonly Move[] {
  return playerMoves(maze.exits[player]);
}

/** Agent 0 is the player, and the ghosts are agents 1 and up. */
const turns: Turns<ClassroomState, Move> = {
  agents: (state) => 1 + state.ghosts.length,
  moves: (state, agent) =>
    agent === PLAYER ? legalActions(state) : ghostMoves(waysOpen(state, state.ghosts[agent - 1])),
  probabilities(state, agent) {
    const ghost = state.ghosts[agent - 1];
    // `open` has a bit for each direction that the ghost may take. With none, its one move is "stop".
    const open = waysOpen(state, ghost);
    return open === 0 ? [1] : wayProbabilities(state, ghost, open);
  },
  move(state, agent, move) {
    if (agent === PLAYER) movePlayer(state, move);
    else moveGhost(state, agent - 1, move === "stop" ? null : directionOf(move));
  },
};

export const classroom: Classroom = {
  id: "classroom",
  title: "Classroom",
  rulesVersion: 1,
  pace: "turn-based",
  // A tick may pass with no action.
  idles: true,
  // The maze that is played unless another is given.
  ownMaze: CLASSROOM_MAZE,
  options: v.strictObject({
    // A directional ghost favors the step that brings it nearest to the player.
    ghosts: v.optional(v.picklist(["random", "directional"], "it must be random or directional"), "random"),
    ghostCount: v.optional(
      v.pipe(v.number(BAD_COUNT), v.integer(BAD_COUNT), v.minValue(0, BAD_COUNT), v.maxValue(MAX_GHOSTS, BAD_COUNT)),
      4,
    ),
  }),
  ...FULLY_VISIBLE_GAME,
  stage,
  model: { ...chaseModel(snapshot), turns },
  // The points that a bot loses if it forfeits the game by an error.
  costOfLosing: () => LOSS_COST,
  start: ({ maze, options, seed }) => startState(maze ?? CLASSROOM_MAZE, options, seed),
  step: tick,
  clone: cloneState,
  // The player is asked for an action before every tick.
  awaitsAction: () => true,
  legalActions,
  readAction: readMove,
  writeAction: (move) => move,
  observe(state) {
    const { tick, status, score, lives, dotsLeft, player, ghosts } = snapshot(state);
    const { dots, pellets } = listUneaten(state.maze, state.eaten);
    return { tick, status, score, lives, dotsLeft, player, ghosts, dots, pellets, legal: [...legalActions(state)] };
  },
  snapshot,
  // Whole numbers that identify the state. A replay is checked against their hash.
  fingerprint: (state) => [
    state.tick,
    state.score,
    state.lives,
    state.player,
    state.heading,
    ...state.ghosts.flatMap((ghost) => [
      ghost.tile,
      ghost.hasHeading ? ghost.heading : -1,
      // A scared ghost moves in half steps, so it can be halfway between two tiles.
      Number(ghost.halfway),
      ghost.scaredMoves,
    ]),
    ...foodTable(state.maze, state.eaten),
  ],
};
