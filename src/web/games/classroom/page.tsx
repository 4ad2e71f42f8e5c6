/**
 * The page of Classroom, the turn-based maze chase with the rules of AI courses. It gives the shared play page its text
 * and a choice of the ghosts' kind and number.
 */

import type { JSX } from "preact";
import { classroom } from "../../../games/classroom/index.ts";
import type { ClassroomOptions } from "../../../games/classroom/state.ts";
import type { PlayConfig } from "../../play/config.ts";
import { OptionSelect } from "../../play/OptionSelect.tsx";
import { PlayPage } from "../../play/PlayPage.tsx";
import type { PageProps } from "../../router.ts";
import type { Session } from "../../session/Session.ts";
import { describePosition } from "./narration.ts";

const MAX_GHOSTS = 4;

function Options({ session }: { session: Session }): JSX.Element | null {
  const { ghosts, ghostCount } = session.timeline.setup.options as ClassroomOptions;
  const maxCount = Math.min(MAX_GHOSTS, session.timeline.setup.maze?.ghosts.length ?? 0);
  if (maxCount === 0) return null;
  const counts = Array.from({ length: maxCount }, (_, index) => maxCount - index);
  return (
    <div class="play-options">
      <OptionSelect
        label="Ghosts"
        name="ghosts"
        value={ghosts}
        choices={[
          ["random", "Random"],
          ["directional", "Directional"],
        ]}
      />
      <OptionSelect
        label="How many"
        name="ghost-count"
        value={Math.min(ghostCount, maxCount)}
        choices={counts.map((count) => [count, `${count}`])}
      />
    </div>
  );
}

/**
 * `options` reads the game's options from the address, and `params` writes them back. `unranked` says why a game sets
 * no best score. The start card shows `pitch`, the game in brief, and `cast`, which names each kind of ghost and its
 * habit. `standStill` is the action that lets a turn pass, and `narrate` words the position for a screen reader.
 */
const CONFIG: PlayConfig = {
  game: classroom,
  options: (params) => ({
    ghosts: params.get("ghosts") ?? undefined,
    ghostCount: Number(params.get("ghost-count") ?? MAX_GHOSTS),
  }),
  params(options) {
    const { ghosts, ghostCount } = options as ClassroomOptions;
    return {
      ghosts: ghosts === "random" ? null : ghosts,
      "ghost-count": ghostCount === MAX_GHOSTS ? null : ghostCount,
    };
  },
  unranked: (options) => ((options as ClassroomOptions).ghostCount < MAX_GHOSTS ? "it has fewer ghosts" : null),
  pitch: "You move, then they move. Each turn costs a point, and you have one life.",
  cast: [
    ["Random", "ghosts take any way but back, with equal chances."],
    ["Directional", "ghosts mostly take the way that ends nearest to you."],
  ],
  Options,
  standStill: "stop",
  narrate: describePosition,
};

export default function ClassroomPage({ route }: PageProps): JSX.Element {
  return <PlayPage config={CONFIG} route={route} />;
}
