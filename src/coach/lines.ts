/**
 * A line is a sequence of inputs that the coach, which reviews a game that was played, suggests in place of the
 * player's from some tick on. This file writes a line as text for a review, and plays that text back on a copy of the
 * game's timeline.
 */
import type { GameState } from "../core/game.ts";
import { readInput, writeInput } from "../replay/format.ts";
import type { Input, Timeline } from "../replay/timeline.ts";
import type { Moment } from "./review.ts";

/**
 * Writes the game's own inputs before the tick `start`, and then the line, as `ghostlight trace --inputs` takes them.
 */
export function writeLine<State extends GameState, Action, Options>(
  { game, inputs }: Timeline<State, Action, Options>,
  start: number,
  line: readonly Input<Action>[],
): string {
  const inputsBefore = inputs.filter(({ tick }) => tick < start);
  return [...inputsBefore, ...line]
    .map(({ tick, action }) => writeInput({ tick, action: game.writeAction(action) }))
    .join();
}

/**
 * Returns a new timeline in which the better line is played in place of a mistake (a `Moment`). `better` is the text
 * from `writeLine`. It departs from the game at the tick `from`, and is played up to the tick `until`.
 */
export function playBetterLine<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  { better, from, until }: Moment,
): Timeline<State, Action, Options> {
  const inputs = better.split(",").map(readInput);
  const line = inputs.map(({ tick, action }) => ({ tick, action: timeline.game.readAction(action) as Action }));
  return timeline.branchWith(from, line, until);
}
