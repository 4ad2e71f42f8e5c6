/**
 * Presents the state of Outwit, a turn-based maze puzzle, as a snapshot (plain JSON for bots and for the command line)
 * and as a stage (what the app draws). It also rebuilds a state from a bot's observation (a snapshot with the food that
 * is left and the legal moves), so that the bot can solve the puzzle.
 */
import { directionOf, HEADINGS } from "../../core/directions.ts";
import type { Observation } from "../../core/game.ts";
import { type Maze, NO_FOOD } from "../../core/maze.ts";
import type { GhostActor, Stage } from "../../core/stage.ts";
import { type Point, pointOf, tileAt } from "../../core/tiles.ts";
import type { ChaseSnapshot, FoodLeft } from "../chase/chase.ts";
import { blankAim } from "../chase/decisions.ts";
import { foodTable, markEaten } from "../chase/eaten.ts";
import type { Move } from "../chase/moves.ts";
import { GHOST_NAMES, personalitiesOf, targetOf } from "./ghosts.ts";
import { type OutwitState, SCARED_TURNS, startState } from "./state.ts";

export interface OutwitSnapshot extends ChaseSnapshot {
  /**
   * A ghost that has been caught stays in the list, as "eaten". Until a ghost has a heading, `hasHeading` is false and
   * `heading` is only the way that it is drawn.
   */
  readonly ghosts: readonly (GhostActor & { readonly hasHeading: boolean })[];
  /** The turns to come on which the ghosts are still scared. */
  readonly scaredTurns: number;
}

export interface OutwitObservation extends OutwitSnapshot, FoodLeft, Observation<Move> {}

export function snapshot(state: OutwitState): OutwitSnapshot {
  const { maze, tick, status, score, dotsLeft, scaredTurns } = state;
  // A ghost's personality is its rule for chasing, which also gives it its name and color.
  const modeUnlessCaught = scaredTurns > 0 ? "frightened" : "chase";
  const ghosts = state.ghosts.map(({ tile, heading, isGone }, index): OutwitSnapshot["ghosts"][number] => ({
    name: GHOST_NAMES[personalitiesOf(maze)[index]],
    ...pointOf(maze, tile),
    heading: heading === null ? "down" : HEADINGS[heading],
    mode: isGone ? "eaten" : modeUnlessCaught,
    hasHeading: heading !== null,
  }));
  const player = { ...pointOf(maze, state.player), heading: HEADINGS[state.heading] };
  return { tick, status, score, lives: Number(status !== "lost"), dotsLeft, player, ghosts, scaredTurns };
}

/** Nothing is hidden, so an observation gives the whole position. */
export function stateSeenIn(maze: Maze, seen: OutwitObservation): OutwitState {
  const { player, dotsLeft, scaredTurns } = seen;
  const tileOf = ({ x, y }: Point): number => tileAt(maze, x, y);
  const ghosts = seen.ghosts.map((ghost) => ({
    tile: tileOf(ghost),
    heading: ghost.hasHeading ? directionOf(ghost.heading) : null,
    isGone: ghost.mode === "eaten",
  }));
  const state = {
    ...startState(maze),
    player: tileOf(player),
    heading: directionOf(player.heading),
    ghosts,
    dotsLeft,
    scaredTurns,
  };
  const left = new Set([...seen.dots, ...seen.pellets].map(tileOf));
  for (const [tile, food] of maze.food.entries()) {
    if (food !== NO_FOOD && !left.has(tile)) markEaten(state.eaten, tile);
  }
  return state;
}

export const stage: Stage<OutwitState> = {
  scene(state) {
    const { maze, scaredTurns } = state;
    const { player, ghosts, dotsLeft, lives } = snapshot(state);
    const drawn = ghosts.map((ghost, index) => ({
      ...ghost,
      // The costume picks the ghost's color.
      costume: personalitiesOf(maze)[index],
      flashing: scaredTurns === 1 && ghost.mode === "frightened",
    }));
    return {
      maze,
      food: foodTable(maze, state.eaten),
      dotsLeft,
      lives,
      level: null,
      player,
      // `queued` is for a turn that was pressed early, which cannot happen in this game.
      queued: null,
      ghosts: drawn,
      fruit: null,
      // The figures are drawn smaller than usual, so that each keeps within its tile.
      actorSize: 0.72,
    };
  },
  /** Each ghost's target tile, with the reason for it. `targetOf` fills these into a blank aim. */
  aims: (state) =>
    state.ghosts.map(({ isGone }, index) => {
      const aim = blankAim("has been caught");
      if (!isGone) targetOf(state, index, aim);
      return aim;
    }),
  /** The timers that the app shows as bars. */
  gauges: ({ scaredTurns }) =>
    scaredTurns > 0
      ? [
          {
            label: "Fright ends in",
            text: scaredTurns === 1 ? "1 turn" : `${scaredTurns} turns`,
            fraction: scaredTurns / SCARED_TURNS,
          },
        ]
      : [],
};
