/**
 * Presents the state of Classroom, a turn-based maze chase, as a snapshot (plain JSON for bots and the command line)
 * and as a stage (what the app draws, and where each ghost aims).
 */
import { HEADINGS, STEP_X, STEP_Y } from "../../core/directions.ts";
import type { Observation } from "../../core/game.ts";
import type { Actor, GhostActor, Stage } from "../../core/stage.ts";
import { columnOf, rowOf } from "../../core/tiles.ts";
import type { ChaseSnapshot, FoodLeft } from "../chase/chase.ts";
import { foodTable } from "../chase/eaten.ts";
import type { Move } from "../chase/moves.ts";
import { describeAim } from "./ghosts.ts";
import { type ClassroomState, SCARED_MOVES } from "./state.ts";

const NAMES = ["red", "pink", "cyan", "orange"];
/** A ghost flashes during this many of its last scared moves. */
const FLASHING_MOVES = 8;

export interface ClassroomGhost extends GhostActor {
  /** The moves left before it is dangerous again. */
  readonly scaredMoves: number;
  /** This is false at the ghost's start, where `heading` is only the way that it is drawn. */
  readonly hasHeading: boolean;
}

export interface ClassroomSnapshot extends ChaseSnapshot {
  readonly ghosts: readonly ClassroomGhost[];
}

/** What a bot is shown: the snapshot, the food that is left and the legal moves. */
export interface ClassroomObservation extends ClassroomSnapshot, FoodLeft, Observation<Move> {}

export function snapshot(state: ClassroomState): ClassroomSnapshot {
  const { tick, status, score, lives, dotsLeft } = state;
  return { tick, status, score, lives, dotsLeft, player: playerActor(state), ghosts: ghostActors(state) };
}

/** Making the table of food by tile takes longer than playing a turn, so a state that is drawn keeps its table. */
const drawnFood = new WeakMap<ClassroomState, Uint8Array>();

export const stage: Stage<ClassroomState> = {
  scene(state) {
    const { maze, dotsLeft, lives } = state;
    const kept = drawnFood.get(state);
    const food = foodTable(maze, state.eaten, kept);
    if (!kept) drawnFood.set(state, food);
    // The fields are copied one by one, because a spread is much slower, and reinforcement learning does this on every
    // step. A `costume` picks a ghost's color.
    const ghosts = ghostActors(state).map(({ name, x, y, heading, mode, scaredMoves, hasHeading }, index) => {
      const flashing = scaredMoves <= FLASHING_MOVES && scaredMoves % 2 === 1;
      return { name, x, y, heading, mode, scaredMoves, hasHeading, costume: index % NAMES.length, flashing };
    });
    // This game has no levels, no turn that is pressed early and `queued`, and no bonus fruit.
    return { maze, food, dotsLeft, lives, level: null, player: playerActor(state), queued: null, ghosts, fruit: null };
  },

  /** Each ghost's target, with the reason for it. */
  aims: (state) => state.ghosts.map((ghost) => describeAim(state, ghost)),

  /** The timers that the app shows as bars. */
  gauges({ ghosts }) {
    const left = Math.max(0, ...ghosts.map((ghost) => ghost.scaredMoves));
    const text = `${left} ${left === 1 ? "turn" : "turns"}`;
    return left > 0 ? [{ label: "Fright ends in", text, fraction: left / SCARED_MOVES }] : [];
  },
};

function playerActor({ maze, player, heading }: ClassroomState): Actor {
  return { x: columnOf(maze, player), y: rowOf(maze, player), heading: HEADINGS[heading] };
}

function ghostActors({ maze, ghosts }: ClassroomState): ClassroomGhost[] {
  // A scared ghost moves at half speed, so it may be `halfway` to its next tile.
  return ghosts.map(({ tile, heading, hasHeading, halfway, scaredMoves }, index) => ({
    name: NAMES[index % NAMES.length],
    x: columnOf(maze, tile) + (halfway ? STEP_X[heading] / 2 : 0),
    y: rowOf(maze, tile) + (halfway ? STEP_Y[heading] / 2 : 0),
    heading: HEADINGS[heading],
    mode: scaredMoves > 0 ? "frightened" : "chase",
    scaredMoves,
    hasHeading,
  }));
}
