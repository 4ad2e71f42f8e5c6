/** The moving picture on Hunt's card on the home page, which a small bot of its own plays. */

import { checkSetup } from "../../../core/setup.ts";
import { type HuntAction, writeAction } from "../../../games/hunt/actions.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { HuntPainter, type HuntScene } from "./painter.ts";

const TURN_MS = 450;

/** The home page's card: a game that plays itself. */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  let seed = 1;
  let state = hunt.start(checkSetup(hunt, { seed }));
  let waited = 0;
  const { height } = hunt.ownMaze;
  const painter = new HuntPainter(canvas, state.field, sceneOf(state), { width: (height * 4) / 3, height });
  return (elapsedMs) => {
    waited += elapsedMs;
    if (waited >= TURN_MS) {
      waited = 0;
      if (state.status === "playing") hunt.step(state, roam(state), { event: (event) => painter.flash(event) });
      else state = hunt.start(checkSetup(hunt, { seed: ++seed }));
      painter.show(sceneOf(state));
    }
    painter.draw(elapsedMs);
  };
}

function sceneOf(state: HuntState): HuntScene {
  return {
    player: hunt.observe(state).player,
    beliefs: state.trackers.map((tracker) => tracker?.belief.slice() ?? null),
  };
}

/** Takes a good bust, or else a safe step, straight on by preference. */
function roam(state: HuntState): HuntAction {
  const { legal, chances, player } = hunt.observe(state);
  const appeal = legal.map((action) => {
    const chance = chances[writeAction(action)];
    if (action.type !== "move") return action.type === "bust" && chance > 0.6 ? 9 * chance : -9;
    return Math.random() + (action.heading === player.heading ? 0.8 : 0) - 9 * chance;
  });
  return legal[indexOfLargest(appeal)];
}
