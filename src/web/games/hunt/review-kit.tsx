/**
 * Fits Hunt, a game of catching hidden ghosts, into the review that shows a player's mistakes after a game. Its `kit`
 * has the coach that finds the mistakes, and a view in which to see one turn or try it again.
 */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { huntCoach } from "../../../coach/hunt.ts";
import { pointOf } from "../../../core/tiles.ts";
import { WAIT } from "../../../games/hunt/actions.ts";
import { poseAfter } from "../../../games/hunt/turn.ts";
import type { MomentViewProps, ReviewKit } from "../../review/kit.ts";
import { TurnView } from "../../review/TurnView.tsx";
import { Board } from "./Board.tsx";
import { Controller, type HuntSession } from "./Controller.ts";
import { Controls } from "./Controls.tsx";
import { Legend } from "./Status.tsx";
import { useControls } from "./useControls.ts";

/**
 * The maze at one turn. Before a move is shown, the cursor is on the tile that the move steps to, or that it "busts" to
 * catch a hidden ghost. The controller holds what is selected on the screen.
 */
function View(props: MomentViewProps): JSX.Element {
  const session = props.session as HuntSession;
  const controller = useMemo(() => new Controller(session), [session]);
  const isBeforeMove = session.isInPast.value;

  useLayoutEffect(() => {
    if (!isBeforeMove) return;
    const { maze } = controller.field;
    const { state } = session.timeline;
    const move = session.timeline.inputAfter(state.tick) ?? WAIT;
    controller.pointedTile.value =
      move.type === "bust" ? move : pointOf(maze, poseAfter(maze, state.player, move).tile);
  }, [controller, isBeforeMove]);

  const board = (
    // The board takes no more input once the player's second try has a result.
    <div class="hunt-stage" inert={props.retryResult !== null}>
      <Board controller={controller} />
      <Legend controller={controller} />
    </div>
  );
  return <TurnView {...props} board={board} controls={<TryControls key={controller} controller={controller} />} />;
}

/** The buttons and keys with which the player tries the turn again. */
function TryControls({ controller }: { controller: Controller }): JSX.Element {
  useControls(controller);
  return (
    <>
      <p class="hunt-message" role="status">
        {controller.remark.value}
      </p>
      <Controls controller={controller} />
    </>
  );
}

export const kit: ReviewKit = { coach: huntCoach, View };
