/** Drives the play page's background sound from the game: how many dots are left, and whether a ghost is frightened. */

import { useEffect } from "preact/hooks";
import type { Animator } from "../board/Animator.ts";
import { onFrame } from "../frames.ts";
import type { Session } from "../session/Session.ts";
import type { Siren } from "../sound/siren.ts";

/** Sounds the siren for as long as a real-time chase is on. */
export function useSiren(session: Session, animator: Animator): void {
  useEffect(() => {
    if (session.game.pace !== "real-time") return;
    let siren: Siren | undefined;
    import("../sound/siren.ts").then(
      (loaded) => {
        siren = new loaded.Siren();
      },
      // A game can be played without its siren, so a failed download is ignored.
      () => {},
    );
    // A hidden tab gets no more frames, so pausing must silence it by itself.
    const stopWatching = session.running.subscribe((running) => {
      if (!running) siren?.stop();
    });
    // This runs in every frame's phase of drawing, after the game has been updated.
    const stopFrames = onFrame("draw", () => {
      if (!session.running.peek()) return;
      // An interlude is an animation that holds up play, such as "Ready". `hush` keeps the siren ready to go on.
      if (animator.interlude.peek()) return siren?.hush();
      const { maze, dotsLeft, ghosts } = animator.scene;
      const frightened = ghosts.some((ghost) => ghost.mode === "frightened");
      const shareEaten = 1 - dotsLeft / (maze.dots + maze.pellets + 1);
      siren?.sound(shareEaten, frightened);
    });
    return () => {
      stopWatching();
      stopFrames();
      siren?.stop();
    };
  }, []);
}
