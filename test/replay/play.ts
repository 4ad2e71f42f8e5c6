import { InputError } from "../../src/core/errors.ts";
import type { Game } from "../../src/core/game.ts";
import { Random } from "../../src/core/random.ts";
import { checkSetup, type SetupRequest } from "../../src/core/setup.ts";
import { Timeline } from "../../src/replay/timeline.ts";

/** A game of legal moves picked at random. In real time, keys are also pressed between tiles. */
export function playAtRandom(game: Game, request: SetupRequest, ticks: number, afterTick = (_: Timeline) => {}) {
  const timeline = new Timeline(game, checkSetup(game, request));
  const random = Random.seeded(timeline.setup.seed, "bot");
  while (timeline.length < ticks && timeline.state.status === "playing") {
    const legal = game.legalActions(timeline.state);
    const acts = game.pace === "turn-based" || random.below(6) === 0;
    timeline.play(acts && legal.length > 0 ? random.pick(legal) : null);
    afterTick(timeline);
  }
  return timeline;
}

/** "code: message" for an InputError, and "accepted" for none. Any other error fails the test. */
export function refusalOf(work: () => unknown) {
  try {
    work();
    return "accepted";
  } catch (error) {
    if (error instanceof InputError) return `${error.code}: ${error.message}`;
    throw error;
  }
}
