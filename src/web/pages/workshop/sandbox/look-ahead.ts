/**
 * Runs in the workshop's worker while a person plays against their own ghost rule, which is code that gives ghosts
 * their targets. The page cannot call that code itself, so the worker plays a few ticks (steps) ahead to have the
 * rule's answers ready. The workshop is the page on which users write such code. An input is one of the person's
 * actions, with its tick.
 */

import type { Game } from "../../../../core/game.ts";
import { checkSetup } from "../../../../core/setup.ts";
import { hashState } from "../../../../replay/replay.ts";
import { Timeline } from "../../../../replay/timeline.ts";
import { forecast } from "../../../minds/forecast.ts";
import { type LookAheadRequest, PREPARED_TICKS, type WorkshopEvent } from "./protocol.ts";

/**
 * Keeps the worker's copy of a game that a person is playing. The function that it returns asks the rule all that the
 * page will soon need. `game` notes each of the rule's answers as it is given, so nothing here has to collect them.
 */
export function createLookAhead(game: Game): (request: LookAheadRequest) => WorkshopEvent {
  const timeline = new Timeline(game, checkSetup(game, {}));
  return ({ inputs, tick }) => {
    // The copy is rewound to where its inputs and the person's first differ, and is then played on with the person's.
    const known = timeline.inputs;
    let sharedInputs = 0;
    while (
      sharedInputs < inputs.length &&
      inputs[sharedInputs].tick === known[sharedInputs]?.tick &&
      inputs[sharedInputs].action === known[sharedInputs].action
    ) {
      sharedInputs++;
    }
    timeline.seek(Math.min(tick, inputs[sharedInputs]?.tick ?? tick, known[sharedInputs]?.tick ?? tick));
    const actions = new Map(inputs.slice(sharedInputs).map((input) => [input.tick, input.action]));
    for (let at = timeline.state.tick; at < tick; at++) timeline.play(actions.get(at) ?? null);

    const state = game.clone(timeline.state);
    const hashes: string[] = [];
    for (let ahead = 0; ahead < PREPARED_TICKS; ahead++) {
      // The page shows where each ghost is aiming, so the rule is asked that too.
      game.stage?.aims(state);
      hashes.push(hashState(game, state));
      game.step(state, null);
    }
    // The page also draws the ghosts' predicted paths, which reach further ahead.
    forecast(game, state);
    // The hashes tell the page for which states the answers are ready.
    return { type: "prepared", hashes, until: tick + PREPARED_TICKS };
  };
}
