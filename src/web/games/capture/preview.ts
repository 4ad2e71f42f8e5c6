/** Animates Capture's card on the home page with a game that two teams of greedy bots play against each other. */

import { greedy } from "../../../bots/capture/greedy.ts";
import { SeatedBot } from "../../../bots/seated-bot.ts";
import { checkSetup } from "../../../core/setup.ts";
import { capture } from "../../../games/capture/index.ts";
import type { CaptureState } from "../../../games/capture/state.ts";
import { CAPTURE_SMALL_MAZE as MAZE } from "../../../maze/built-in/capture.ts";
import { teamOfSeat } from "../../../maze/teams.ts";
import { FixedClock } from "../../session/clock.ts";
import { collectReports } from "../../session/listen.ts";
import { unturned } from "./orientation.ts";
import { CapturePainter } from "./painter.ts";
import { sceneOf } from "./scene.ts";

const TICKS_PER_SECOND = 16;

/**
 * Starts a game on the canvas, and returns the function to call on every frame. A scene from the view "truth" shows all
 * four players, and not only what one team can see.
 */
export default function preview(canvas: HTMLCanvasElement): (elapsedMs: number) => void {
  const setup = checkSetup(capture, { maze: MAZE });
  // A seat is one of the four players' places. Each bot plays both seats of its team.
  const teams = [0, 1].map((team) => new SeatedBot(capture, setup, greedy, team));
  const clock = new FixedClock();
  // The maze is not turned to fit the screen, and is centered in a frame of 4 by 3.
  const painter = new CapturePainter(canvas, MAZE, unturned(MAZE), { width: MAZE.width, height: 0.75 * MAZE.width });
  let state = capture.start(setup);
  painter.show(sceneOf(state, "truth"));

  /** Plays the move of the player who is due, and returns the state to go on with: a new game if this one is over. */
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
