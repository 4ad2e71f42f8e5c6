/** Lines of play that leave a game at some tick: as text, and as timelines of their own. */
import type { GameState } from "../core/game.ts";
import { readInput, writeInput } from "../replay/format.ts";
import type { Input, Timeline } from "../replay/timeline.ts";
import type { Moment } from "./review.ts";

/** The game's own inputs before a tick, and then a line that starts there, as a list for `trace --inputs`. */
export function writeLine<State extends GameState, Action, Options>(
  { game, inputs }: Timeline<State, Action, Options>,
  start: number,
  line: readonly Input<Action>[],
): string {
  const shared = inputs.filter(({ tick }) => tick < start);
  return [...shared, ...line].map(({ tick, action }) => writeInput({ tick, action: game.writeAction(action) })).join();
}

/** A separate timeline in which a moment's better line is played. */
export function playBetter<State extends GameState, Action, Options>(
  timeline: Timeline<State, Action, Options>,
  { better, from, until }: Moment,
): Timeline<State, Action, Options> {
  const inputs = better.split(",").map(readInput);
  const line = inputs.map(({ tick, action }) => ({ tick, action: timeline.game.readAction(action) as Action }));
  return timeline.branchWith(from, line, until);
}
