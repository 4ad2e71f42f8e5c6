/**
 * The text around the board of Hunt, a game against four hidden ghosts: the counters, the legend, the news of each
 * turn, and the result. A belief is one ghost's probability on each tile, and a tracker is the filter that computes it.
 * A bust is a shot at one tile.
 */

import type { JSX } from "preact";
import { capitalize } from "../../../core/wording.ts";
import { cellAt } from "../../../games/hunt/field.ts";
import { useLostFocus } from "../../input/focus.ts";
import { ReviewButton } from "../../review/ReviewButton.tsx";
import { BestScoreLine } from "../../session/BestScoreLine.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { formatCount } from "../../ui/text.ts";
import type { Controller } from "./Controller.ts";
import { describeEnding, describeOutlook, describeTile, describeTurn } from "./wording.ts";

/** The stages of a belief's update in one turn: before the ghost's move, after it, and after the sensor reading. */
const STAGE_PHRASES = { before: ", before its move", predicted: ", as predicted", posterior: "" };

export function Counters({ controller }: { controller: Controller }): JSX.Element {
  const { score, lives, busts, turnsLeft } = controller.observation.value;
  return (
    <dl class="hunt-tally">
      {Object.entries({ Score: score, Lives: lives, Busts: busts, Turns: turnsLeft }).map(([name, count]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
}

/**
 * Says which beliefs the board shows, unless they are the exact tracker's latest. The other two trackers are a particle
 * filter, and one that assumes that ghosts walk at random.
 */
function describeBeliefSource({ turnExplanation, whyStep, tracker, particleCount }: Controller): string {
  // While "Why this number?" is open, the board shows the belief at the stage of the turn that is being explained.
  if (turnExplanation.value) return STAGE_PHRASES[whyStep.value];
  if (tracker.value === "particles") return `, by ${formatCount(particleCount.value)} particles`;
  return tracker.value === "exact" ? "" : ", by a random walk";
}

/** Describes the tile that the player pointed to, with exactly the chances that the board shows on it. */
function describePointed(controller: Controller): string | null {
  const tile = controller.pointedTile.value;
  if (!tile) return null;
  // A cell is the index of a tile in a belief, which leaves out the walls.
  const cell = cellAt(controller.field, tile.x, tile.y);
  const chances = controller.beliefs.value.map((belief) => belief?.[cell] ?? null);
  return describeTile(controller.observation.value, tile, chances, describeBeliefSource(controller));
}

export function Legend({ controller }: { controller: Controller }): JSX.Element {
  const explaining = controller.turnExplanation.value !== null;
  const ghost = controller.observation.value.ghosts[controller.explainedGhost.value];
  // The board shows numbers for the ghost that is being explained, or that is shown alone (`soloGhost`).
  const meaning =
    ghost && (explaining || controller.soloGhost.value !== null)
      ? `Numbers: ${capitalize(ghost.name)}'s chance in %`
      : "Glow: likely ghosts";
  return (
    <p class="hunt-legend">
      {meaning}
      {describeBeliefSource(controller)}
      {explaining ? " · Tap a tile to explain it" : controller.isAiming.value && " · Squares: reach · Brackets: aim"}
    </p>
  );
}

/** Says what just happened. A screen reader goes on to hear all that the board shows, unless turns are rushing by. */
export function Message({ controller }: { controller: Controller }): JSX.Element {
  const observation = controller.observation.value;
  const { state, timeline, running } = controller.session;
  // A remark is the reply to something that the player did which was not a turn.
  const remark = controller.remark.value ?? describePointed(controller);
  // A ghost loses its tracker when it is caught.
  const trackersBefore =
    observation.action?.type === "bust" ? timeline.stateAt(state.tick - 1).trackers : state.trackers;
  const caught = [...trackersBefore.keys()].filter((ghost) => trackersBefore[ghost] && !state.trackers[ghost]);
  // `controller.busts` lists the busts that are legal now, the likeliest to hit first.
  const spokenDetails =
    observation.status === "playing"
      ? describeOutlook(observation, controller.busts.value[0])
      : describeEnding(observation);
  return (
    <p class="hunt-message" role="status" aria-live={running.value ? "off" : "polite"}>
      {remark ?? describeTurn(observation, caught)} {!remark && <span class="visually-hidden">{spokenDetails}</span>}
    </p>
  );
}

export function ResultPanel({ controller, onNewGame }: { controller: Controller; onNewGame(): void }): JSX.Element {
  const { session } = controller;
  const observation = controller.observation.value;
  const heading = useLostFocus();
  /** Plays the game back from its start, with every ghost shown and the panel of trackers open. */
  function replay(): void {
    controller.panel.value = "trackers";
    controller.soloGhost.value = null;
    session.seek(0);
    session.resume();
  }
  return (
    <section class="hunt-ending" aria-label="Result">
      {/* `isOwn` means that the user played this game, which is not a bot's or a recording. */}
      {observation.status === "won" && session.isOwn.value && <Confetti />}
      <h2 ref={heading} tabIndex={-1} class={observation.status}>
        {describeEnding(observation)}
      </h2>
      <BestScoreLine session={session} />
      {/* Someone who is watching has the time controls instead. */}
      {session.isPlaying.value && (
        <div class="choices">
          <button type="button" class="primary" onClick={onNewGame}>
            New game
          </button>
          <ReviewButton />
          <button type="button" onClick={replay}>
            Replay with ghosts
          </button>
        </div>
      )}
    </section>
  );
}
