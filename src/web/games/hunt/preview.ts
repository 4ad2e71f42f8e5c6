/**
 * Animates the card of the game Hunt on the home page. A small bot of its own hunts the four hidden ghosts, and the
 * picture shows each ghost's belief, which is its probability on each tile. The game's state keeps these in `trackers`,
 * and the maze in `field`.
 */

import { checkSetup } from "../../../core/setup.ts";
import { type HuntAction, writeAction } from "../../../games/hunt/actions.ts";
import { hunt } from "../../../games/hunt/index.ts";
import type { HuntState } from "../../../games/hunt/state.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import { HuntPainter, type PaintedScene } from "./painter.ts";

const TURN_MS = 450;
/** The bot busts (shoots at) a tile only if its chance of a hit is above this. */
const BUST_THRESHOLD = 0.6;
/** How much a chance counts in an action's appeal, against the random number below 1 that varies the bot's walk. */
const CHANCE_WEIGHT = 9;
const STRAIGHT_ON_BONUS = 0.8;

/** Starts a game on the canvas, and returns the function to call on every frame. */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  let seed = 1;
  let state = hunt.start(checkSetup(hunt, { seed }));
  let waitedMs = 0;
  const { height } = hunt.ownMaze;
  const painter = new HuntPainter(canvas, state.field, sceneOf(state), { width: (height * 4) / 3, height });
  return (elapsedMs) => {
    waitedMs += elapsedMs;
    if (waitedMs >= TURN_MS) {
      waitedMs = 0;
      if (state.status === "playing") hunt.step(state, chooseAction(state), { event: (event) => painter.flash(event) });
      else state = hunt.start(checkSetup(hunt, { seed: ++seed }));
      painter.show(sceneOf(state));
    }
    painter.draw(elapsedMs);
  };
}

function sceneOf(state: HuntState): PaintedScene {
  return {
    player: hunt.observe(state).player,
    beliefs: state.trackers.map((tracker) => tracker?.belief.slice() ?? null),
  };
}

/** Takes a good bust, or else a safe step, straight on by preference. */
function chooseAction(state: HuntState): HuntAction {
  const { legal, chances, player } = hunt.observe(state);
  const appeal = legal.map((action) => {
    // This is the chance of a hit for a bust, and of running into a ghost for a step.
    const chance = chances[writeAction(action)];
    if (action.type === "bust" && chance > BUST_THRESHOLD) return CHANCE_WEIGHT * chance;
    if (action.type !== "move") return -CHANCE_WEIGHT;
    const bonus = action.heading === player.heading ? STRAIGHT_ON_BONUS : 0;
    return Math.random() + bonus - CHANCE_WEIGHT * chance;
  });
  return legal[indexOfLargest(appeal)];
}
