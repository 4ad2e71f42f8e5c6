/** The rules of the puzzle game Outwit for one turn, as docs/games/outwit.md gives them. Every turn costs a point. */
import { directionOf, hasExit } from "../../core/directions.ts";
import { DOT, NO_FOOD, neighbor } from "../../core/maze.ts";
import type { Recorder } from "../../core/recorder.ts";
import { pointOf } from "../../core/tiles.ts";
import { foodAt, markEaten } from "../chase/eaten.ts";
import { blockedMoveError, type Move } from "../chase/moves.ts";
import { chooseWay } from "./ghosts.ts";
import { type OutwitState, SCARED_TURNS } from "./state.ts";

/** A turn: the player moves and eats, then each ghost moves in order. The `recorder` is told what happens. */
export function tick(state: OutwitState, move: Move | null, recorder?: Recorder): void {
  if (state.status !== "playing") return;
  const { maze, ghosts } = state;
  if (move !== null && move !== "stop") {
    if (!hasExit(maze.exits[state.player], directionOf(move))) throw blockedMoveError(state, move);
    state.heading = directionOf(move);
    state.player = neighbor(maze, state.player, state.heading);
  }
  state.tick++;
  state.score--;
  for (let index = 0; index < ghosts.length && state.status === "playing"; index++) meet(state, index, recorder);
  if (state.status === "playing") eat(state, recorder);
  for (let index = 0; index < ghosts.length && state.status === "playing"; index++) {
    const heading = ghosts[index].isGone ? null : chooseWay(state, index, recorder);
    if (heading === null) continue;
    ghosts[index] = { tile: neighbor(maze, ghosts[index].tile, heading), heading, isGone: false };
    meet(state, index, recorder);
  }
  if (state.scaredTurns > 0) state.scaredTurns--;
}

/**
 * If a ghost is on the player's tile, the player loses, or catches it if it is scared. A caught ghost is gone for good.
 */
function meet(state: OutwitState, index: number, recorder?: Recorder): void {
  const { tile, heading, isGone } = state.ghosts[index];
  if (isGone || tile !== state.player) return;
  if (state.scaredTurns > 0) state.ghosts[index] = { tile, heading, isGone: true };
  else state.status = "lost";
  recorder?.event({
    type: state.scaredTurns > 0 ? "ghost-caught" : "life-lost",
    ...pointOf(state.maze, tile),
    ghost: index,
  });
}

function eat(state: OutwitState, recorder?: Recorder): void {
  const { maze, eaten, player } = state;
  const food = foodAt(maze, eaten, player);
  if (food === NO_FOOD) return;
  markEaten(eaten, player);
  recorder?.event({ type: food === DOT ? "dot" : "pellet", ...pointOf(maze, player) });
  if (food !== DOT) state.scaredTurns = SCARED_TURNS;
  else {
    state.dotsLeft--;
    if (state.dotsLeft === 0) state.status = "won";
  }
}
