/**
 * The board on Capture's page. It gives the painter what the chosen view may see: one team's knowledge, or the whole
 * truth.
 */

import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { readHeading } from "../../../core/directions.ts";
import { onFrame } from "../../frames.ts";
import { TURNS_PER_SECOND } from "../../session/Session.ts";
import type { Controller } from "./Controller.ts";
import type { Facing } from "./facing.ts";
import { CapturePainter } from "./painter.ts";
import { type CaptureScene, sceneOf } from "./scene.ts";
import { isSteady, moveQueues } from "./steering.ts";

interface BoardProps {
  readonly controller: Controller;
  readonly facing: Facing;
  /** Cards that are shown over the board. */
  readonly children?: ComponentChildren;
}

export function Board({ controller, facing, children }: BoardProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { session } = controller;

  useLayoutEffect(() => {
    const painter = new CapturePainter(canvas.current as HTMLCanvasElement, session.timeline.state.maze, facing);
    const stops = [
      effect(() => {
        const isPressed = controller.isLive.value && !isSteady.value;
        painter.glideMs = 1000 / TURNS_PER_SECOND / (isPressed ? 2 : session.speed.value);
        painter.show(sceneOn(controller));
      }),
      session.listen((report) => painter.flash(report?.events ?? [])),
      onFrame("draw", (elapsedMs) => painter.draw(elapsedMs)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [facing.isTurned]);

  return (
    <div class="capture-board" style={{ "--shape": facing.size.width / facing.size.height }}>
      <canvas ref={canvas} role="img" aria-label="The maze, with a glow wherever a hidden opponent may be" />
      {children}
    </div>
  );
}

function sceneOn({ session, view, people, visibleBotSeat }: Controller): CaptureScene {
  const { state, notes } = session;
  const seats = people.value;
  const tagOf = (seat: number): string => (seats.length === 1 ? "You" : `P${seats.indexOf(seat) + 1}`);
  return {
    ...sceneOf(state, view.value),
    tags: state.runners.map((_, seat) => (seats.includes(seat) ? tagOf(seat) : undefined)),
    queued: moveQueues.map(({ presses }) => (isSteady.value && readHeading(presses[0])) || undefined),
    paint: visibleBotSeat.value === null ? undefined : notes.get(state.tick - 1)?.paint,
  };
}
