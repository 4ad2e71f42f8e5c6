import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ghostBusterCoach } from "../../../coach/ghost-buster.ts";
import { tileAt } from "../../../core/tiles.ts";
import { useKeys } from "../../input/useKeys.ts";
import type { MomentViewProps, ReviewKit } from "../../review/kit.ts";
import { TurnView } from "../../review/TurnView.tsx";
import { type BusterSession, Controller } from "./Controller.ts";
import { CloseUp, HeatMap, Legend } from "./HeatMap.tsx";
import { LastCreditDialog, Moves } from "./Moves.tsx";
import { Counters } from "./Status.tsx";

/** The grid at one turn. Before a move is shown, the advisor's bits are on and the aim is on the move's cell. */
function View(props: MomentViewProps): JSX.Element {
  const { line, judgment } = props;
  const session = props.session as BusterSession;
  const controller = useMemo(() => new Controller(session), [session]);
  const isTrying = line === "try" && !judgment;
  const isBefore = session.isInPast.value;
  useKeys(isTrying ? { read: () => controller.read(), bust: () => controller.bust() } : {});

  useLayoutEffect(() => {
    const move = session.timeline.inputAfter(props.moment.from);
    if (move && move.type !== "drift") controller.chosen.value = tileAt(controller.board, move.x, move.y);
    controller.wantsAdvice.value = isBefore;
  }, [controller, isBefore]);

  const board = (
    <div class="gb-stage" inert={judgment !== null}>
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
        <Moves controller={controller} onNewGame={() => {}} />
      </div>
      {controller.asksToSpendLast.value && <LastCreditDialog controller={controller} />}
    </>
  );
  return <TurnView {...props} board={board} controls={controls} />;
}

export const kit: ReviewKit = { coach: ghostBusterCoach, View };
