import { Referee } from "../../src/bots/referee.ts";
import { findBot, findCoach, findGame } from "../../src/catalog.ts";
import { reviewGame } from "../../src/coach/coach.ts";
import { checkSetup } from "../../src/core/setup.ts";
import { buildMaze } from "../../src/maze/build.ts";
import { Timeline } from "../../src/replay/timeline.ts";

export const reviewOf = (timeline) => reviewGame(findCoach(timeline.game.id), timeline);

/** A built-in bot's game. */
export function botGame(id: string, bot: string, seed: number, { options = {}, maxTicks = 18_000 } = {}) {
  const game = findGame(id);
  const setup = checkSetup(game, { seed, options });
  const inputs = [];
  const referee = new Referee(game, setup, { maxTicks, onInput: (input) => inputs.push(input) });
  referee.play([findBot(id, bot)]);
  return new Timeline(game, setup).branchWith(0, inputs, referee.state.tick);
}

/** A game from a list for `trace --inputs`, played up to a tick. */
export function stagedGame(id: string, inputs: string, ticks: number, { rows = null, seed = 1, options = {} } = {}) {
  const game = findGame(id);
  const timeline = new Timeline(game, checkSetup(game, { maze: rows && buildMaze(rows), seed, options }));
  const actions = new Map(inputs.split(",").map((input) => input.split(":")) as [string, string][]);
  while (timeline.length < ticks && timeline.state.status === "playing") {
    timeline.play(game.readAction(actions.get(String(timeline.length))));
  }
  return timeline;
}
