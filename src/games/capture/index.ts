/**
 * Puts together the `Game` for Capture, in which two teams of two guard their own half of a maze and raid the other for
 * dots. A seat is the number of one of the four runners (the figures). core/game.ts explains the fields of a `Game`,
 * and the rules are in docs/games/capture.md.
 */
import type { Hiding, Modeling } from "../../core/abilities.ts";
import type { Game } from "../../core/game.ts";
import type { Maze } from "../../core/maze.ts";
import type { Seats } from "../../core/seats.ts";
import { CAPTURE_MAZE } from "../../maze/built-in/capture.ts";
import { type Move, readMove } from "../chase/moves.ts";
import { beliefGrids } from "./beliefs.ts";
import { redraw } from "./redraw.ts";
import { CAPTURE_OPTIONS, type CaptureOptions, type CaptureState, cloneState, startState } from "./state.ts";
import { tick } from "./tick.ts";
import {
  type CaptureObservation,
  type CaptureSnapshot,
  legalActions,
  observe,
  observeWithoutLists,
  seats,
  snapshot,
} from "./view.ts";

export interface Capture extends Game<CaptureState, Move, CaptureOptions, CaptureObservation> {
  readonly ownMaze: Maze;
  readonly seats: Seats<CaptureState>;
  readonly model: Modeling<CaptureState, Move, CaptureObservation>;
  readonly hidden: Hiding<CaptureState>;
  readonly beliefs: { readonly ofSeat: typeof beliefGrids };
  snapshot(state: CaptureState): CaptureSnapshot;
}

/** Tells `observeWithoutLists`, which leaves out the lists of food and legal moves, to hide no rival. */
const SEES_ALL = true;

export const capture: Capture = {
  id: "capture",
  title: "Capture",
  rulesVersion: 1,
  pace: "turn-based",
  // A tick (one runner's move) may pass with no action.
  idles: true,
  ownMaze: CAPTURE_MAZE,
  options: CAPTURE_OPTIONS,
  seats,
  mazeNeeds: ["dots", "teams"],
  // Rivals can be out of sight. `redraw` copies a state with those rivals placed by chance, and `beliefGrids` gives the
  // chance that each is on each tile.
  hidden: { redraw },
  beliefs: { ofSeat: beliefGrids },
  // The model is the copy of the game in which a bot tries moves. It holds only guesses, so its snapshot hides nothing.
  model: { dotsLeft: (state) => state.dotsLeft, snapshot: (state, seat) => observeWithoutLists(state, seat, SEES_ALL) },
  lengthOf: ({ length }) => length,
  start: ({ maze, options, seed }) => startState(maze ?? CAPTURE_MAZE, options, seed),
  step: tick,
  clone: cloneState,
  awaitsAction: () => true,
  legalActions,
  readAction: readMove,
  writeAction: (move) => move,
  observe,
  snapshot,
  // These numbers identify a state, for checking a replay. `banked` has the dots that each team has brought home.
  fingerprint: ({ tick, seat, banked, runners, food }) => [
    tick,
    seat,
    ...banked,
    ...runners.flatMap(({ tile, carrying, scaredMoves }) => [tile, carrying, scaredMoves]),
    ...food,
  ],
};
