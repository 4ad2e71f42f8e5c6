/**
 * What the shared review of a game needs from Ghost Buster: the coach that finds mistakes, and a view in which to see
 * one turn (a "moment") or try it again. On a turn the player reads a sensor, or "busts" a cell to catch the ghost. A
 * reading costs a credit, and a "drift" is a turn in which the ghost takes a step.
 */
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ghostBusterCoach } from "../../../coach/ghost-buster.ts";
import { tileAt } from "../../../core/tiles.ts";
import { useKeys } from "../../input/useKeys.ts";
import type { MomentViewProps, ReviewKit } from "../../review/kit.ts";
import { TurnView } from "../../review/TurnView.tsx";
import { type BusterSession, Controller } from "./Controller.ts";
import { CloseUp, HeatMap, Legend } from "./HeatMap.tsx";
import { LastCreditDialog, MoveButtons } from "./MoveButtons.tsx";
import { Counters } from "./Status.tsx";

/**
 * The grid at one turn. Until the move is played, its cell is selected, and the advisor shows how many bits of
 * information each cell would give.
 */
function View(props: MomentViewProps): JSX.Element {
  // `line` says whose moves are shown: those that were played, the coach's better ones, or the player's second try.
  const { line, retryResult } = props;
  const session = props.session as BusterSession;
  const controller = useMemo(() => new Controller(session), [session]);
  // The player is having a second try at this moment, and the coach has not yet judged it.
  const isTrying = line === "try" && !retryResult;
  const isBeforeMove = session.isInPast.value;
  useKeys(isTrying ? { read: () => controller.read(), bust: () => controller.bust() } : {});

  useLayoutEffect(() => {
    // `moment.from` is the turn just before the move.
    const move = session.timeline.inputAfter(props.moment.from);
    if (move && move.type !== "drift") controller.chosen.value = tileAt(controller.board, move.x, move.y);
    controller.wantsAdvice.value = isBeforeMove;
  }, [controller, isBeforeMove]);

  const board = (
    <div class="gb-stage" inert={retryResult !== null}>
      <Counters controller={controller} />
      <HeatMap controller={controller} />
      <Legend controller={controller} />
    </div>
  );
  const controls = (
    <>
      {controller.refusal.value && <p role="status">{controller.refusal.value}</p>}
      <div class="gb-act">
        <CloseUp controller={controller} />
        <MoveButtons controller={controller} onNewGame={() => {}} />
      </div>
      {controller.asksToSpendLast.value && <LastCreditDialog controller={controller} />}
    </>
  );
  return <TurnView {...props} board={board} controls={controls} />;
}

export const kit: ReviewKit = { coach: ghostBusterCoach, View };
