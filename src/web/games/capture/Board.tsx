/**
 * The board of Capture, a maze game of two teams of two. It gives the painter what the chosen view may see: one team's
 * knowledge, or the whole truth. A seat is one of the four places in the game, and a runner is that seat's figure.
 */

import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readHeading } from "../../../core/directions.ts";
import { onFrame } from "../../frames.ts";
import { TURNS_PER_SECOND } from "../../session/Session.ts";
import type { Controller } from "./Controller.ts";
import type { Orientation } from "./orientation.ts";
import { CapturePainter } from "./painter.ts";
import { type CaptureScene, sceneOf } from "./scene.ts";
import { isSteadyPace, moveQueues } from "./steering.ts";

interface BoardProps {
  readonly controller: Controller;
  /** Whether and how the maze is turned to fit the screen. */
  readonly orientation: Orientation;
  /** Cards that are shown over the board. */
  readonly children?: ComponentChildren;
}

export function Board({ controller, orientation, children }: BoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { session } = controller;

  useLayoutEffect(() => {
    const painter = new CapturePainter(canvas.current as HTMLCanvasElement, session.timeline.state.maze, orientation);
    const cleanups = [
      effect(() => {
        // `isLive` means that somebody here is steering, and `isSteadyPace` that the game runs without waiting for
        // them.
        const movesOnPress = controller.isLive.value && !isSteadyPace.value;
        // A step that answers a press is drawn at double speed, so that the game feels quick.
        const speed = movesOnPress ? 2 : session.speed.value;
        painter.glideMs = 1000 / TURNS_PER_SECOND / speed;
        painter.show(sceneToPaint(controller));
      }),
      session.listen((report) => painter.flash(report?.events ?? [])),
      onFrame("draw", (elapsedMs) => painter.draw(elapsedMs)),
    ];
    return () => {
      for (const cleanup of cleanups) cleanup();
    };
  }, [orientation.isTurned]);

  return (
    <div class="capture-board" style={{ "--shape": orientation.size.width / orientation.size.height }}>
      <canvas ref={canvas} role="img" aria-label="The maze, with a glow wherever a hidden opponent may be" />
      {children}
    </div>
  );
}

/**
 * Adds to the view's scene a name tag and the queued change of direction for each person's runner, and what a bot has
 * drawn. `people` are the seats that people play, and `visibleBotSeat` is null unless a bot has just moved and the view
 * may see its reasons.
 */
function sceneToPaint({ session, view, people, visibleBotSeat }: Controller): CaptureScene {
  const { state, notes } = session;
  const seats = people.value;
  const tagOf = (seat: number): string => (seats.length === 1 ? "You" : `P${seats.indexOf(seat) + 1}`);
  return {
    ...sceneOf(state, view.value),
    tags: state.runners.map((_, seat) => (seats.includes(seat) ? tagOf(seat) : undefined)),
    queued: moveQueues.map(({ presses }) => {
      const heading = isSteadyPace.value ? readHeading(presses[0]) : null;
      return heading ?? undefined;
    }),
    botPaint: visibleBotSeat.value === null ? undefined : notes.get(state.tick - 1)?.paint,
  };
}
