/**
 * A replay viewer for pages such as the workshop: the board, the time controls and Minds, the inspector of the ghosts'
 * thinking.
 */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Overlay } from "../board/Animator.ts";
import { Board } from "../board/Board.tsx";
import { useAnimator } from "../board/useAnimator.ts";
import { Stats } from "../play/Stats.tsx";
import type { Session } from "../session/Session.ts";
import { TimeControls } from "../session/TimeControls.tsx";
import { useRunning } from "../session/useSession.ts";
import { MindsPanel } from "./MindsPanel.tsx";
import "./watch.css";

/** Shows a recorded game, which `session` plays back, inside another page. It takes no keys and stores nothing. */
export function Watch({ session }: { session: Session }): JSX.Element {
  const animator = useAnimator(session);
  const chosenGhost = useSignal<number | null>(null);
  const overlay = useSignal<Overlay | undefined>(undefined);
  const { width, height } = animator.scene.maze;
  useRunning(session);
  return (
    <div class="watch">
      <div class="watch-stage" style={{ "--aspect": width / height }}>
        <Stats session={session} />
        <Board animator={animator} overlay={overlay} />
        <TimeControls session={session} ghost={chosenGhost.value} />
      </div>
      <MindsPanel session={session} chosen={chosenGhost} overlay={overlay} />
    </div>
  );
}
