/** The moving picture on Capture's card on the home page, in which two teams of greedy bots play each other. */

import { greedy } from "../../../bots/capture/greedy.ts";
import { SeatedBot } from "../../../bots/seated-bot.ts";
import { checkSetup } from "../../../core/setup.ts";
import { capture } from "../../../games/capture/index.ts";
import type { CaptureState } from "../../../games/capture/state.ts";
import { CAPTURE_SMALL_MAZE as MAZE } from "../../../maze/built-in/capture.ts";
import { teamOfSeat } from "../../../maze/teams.ts";
import { FixedClock } from "../../session/clock.ts";
import { collectReports } from "../../session/listen.ts";
import { asDrawn } from "./facing.ts";
import { CapturePainter } from "./painter.ts";
import { sceneOf } from "./scene.ts";

const TICKS_PER_SECOND = 16;

/** The home page's card: a game that plays itself. */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  const setup = checkSetup(capture, { maze: MAZE });
  const teams = [0, 1].map((team) => new SeatedBot(capture, setup, greedy, team));
  const clock = new FixedClock();
  const painter = new CapturePainter(canvas, MAZE, asDrawn(MAZE), { width: MAZE.width, height: 0.75 * MAZE.width });
  let state = capture.start(setup);
  painter.show(sceneOf(state, "truth"));

  function tick(): CaptureState {
    const move = teams[teamOfSeat(state.seat)].decide(state);
    painter.flash(collectReports((recorder) => capture.step(state, move, recorder)).events);
    return state.status === "playing" ? state : capture.start(setup);
  }
  return (elapsedMs) => {
    for (let due = clock.advance(elapsedMs, TICKS_PER_SECOND); due > 0; due--) {
      state = tick();
      painter.show(sceneOf(state, "truth"));
    }
    painter.draw(elapsedMs);
  };
}
