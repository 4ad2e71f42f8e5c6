/**
 * Shows the outcome of "Watch" in the workshop, the page on which users write bots. That button plays one game with the
 * user's code, which is called a draft. A session is that game with its recorded moves, ready to be stepped through.
 */

import type { JSX } from "preact";
import { type GameEnding, teamFor } from "../../../bots/play.ts";
import { replayToParam } from "../../../links/replay.ts";
import { TEAMS } from "../../../maze/teams.ts";
import { recordReplay } from "../../../replay/format.ts";
import { hashText } from "../../../replay/hash.ts";
import { Watch } from "../../minds/Watch.tsx";
import { href } from "../../router.ts";
import type { Session } from "../../session/Session.ts";
import { replayNotes } from "../../storage/items/replay-notes.ts";
import { formatCount } from "../../ui/text.ts";
import type { WatchedGame } from "./watch.ts";

const ENDINGS: Record<GameEnding, string> = {
  won: "won",
  lost: "lost",
  drawn: "drew",
  "cut-short": "was cut short",
  "bot-error": "failed",
};

/** A game that the draft has played: its result, a viewer that steps through it, and what the code printed. */
export function Watched({ watched: { session, result, printed } }: { watched: WatchedGame }): JSX.Element {
  const unit = session?.game.pace === "real-time" ? "tick" : "turn";
  // Only a game of two teams has `seats`. The seed decides which team, red or blue, the user's bot played.
  const team = session?.game.seats && TEAMS[teamFor(session.game, session.timeline.setup.seed)];
  return (
    <>
      {result && (
        <p class="workshop-verdict">
          Seed {result.seed}: {team ? `your team, ${team},` : "the player"} <b>{ENDINGS[result.ended]}</b>{" "}
          {team ? "by" : "with a score of"} <b>{formatCount(team ? Math.abs(result.score) : result.score)}</b> after{" "}
          {formatCount(result.ticks)} {unit}s.
        </p>
      )}
      {/* A game that has a `stage` can be drawn by the shared viewer. */}
      {session && (session.game.stage ? <Watch session={session} /> : <ReplayLink session={session} team={team} />)}
      {printed.length > 0 && (
        <details open>
          <summary>What your code printed</summary>
          <pre class="workshop-printed">{printed.map(({ tick, text }) => `${unit} ${tick}: ${text}`).join("\n")}</pre>
        </details>
      )}
    </>
  );
}

/**
 * A link to the replay on the game's own page. A game with hidden ghosts needs that page, which shows where they may
 * be.
 */
function ReplayLink({ session: { game, timeline, notes }, team }: { session: Session; team?: string }): JSX.Element {
  const replay = replayToParam(recordReplay(timeline));
  // Notes are the reasons that the bot gave for its moves. The link does not hold them, so they go by way of storage.
  const passNotesOn = (): void => {
    // `origin` says which replay the notes belong to.
    replayNotes.value = { origin: hashText(replay), byTick: [...notes] };
  };
  return (
    <a
      class="button primary"
      onClick={passNotesOn}
      // In a game of teams, the link shows what the user's team knew, and gives that team a name.
      href={href(`play/${game.id}`, { ...(team && { view: team, [team]: "Your bot" }), replay })}
    >
      Step through it in {game.title}
    </a>
  );
}
