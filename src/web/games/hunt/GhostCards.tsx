/**
 * The cards on Hunt's page that say what is known of each hidden ghost. A reading is what the noisy sensors report
 * about a ghost after a turn. A personality is the rule by which a ghost moves, and the game infers it from the
 * readings. A busted ghost is one that the player has caught.
 */

import type { JSX } from "preact";
import { capitalize } from "../../../core/wording.ts";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { Reading } from "../../../inference/readings.ts";
import { ARROWS, COLOR_BANDS, COLORS } from "../../../inference/sensors.ts";
import { nameReading, percent } from "../../../inference/wording.ts";
import type { Controller } from "./Controller.ts";
import { GHOST_SYMBOL_PATHS } from "./glow.ts";

/** A guess at a personality is worth showing once it is well above the one in four of pure chance. */
const MIN_GUESS_CHANCE = 0.4;

/** One card for each ghost, or the goal before the first turn. Pressing a card shows only that ghost on the board. */
export function GhostCards({ controller }: { controller: Controller }): JSX.Element {
  // The session is the running game, and is fresh until its first turn.
  if (controller.session.fresh.value) {
    return <p class="hunt-goal">Four unseen ghosts roam this maze. Track them down, and bust them all.</p>;
  }
  return (
    <section class="hunt-ghosts" aria-label="Ghosts">
      {controller.observation.value.ghosts.map(({ name, busted, reading }, ghost) => (
        <button
          key={name}
          type="button"
          class="hunt-ghost"
          style={{ "--own": `var(--ghost-${ghost})` }}
          title={busted ? undefined : `Show this ghost alone (${ghost + 1})`}
          aria-pressed={controller.soloGhost.value === ghost}
          aria-disabled={busted}
          onClick={() => controller.toggleSoloGhost(ghost)}
        >
          <span class="hunt-ghost-name">
            <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
              <path d={GHOST_SYMBOL_PATHS[ghost]} />
            </svg>
            {capitalize(name)} {reading && <ReadingChips reading={reading} />}
          </span>{" "}
          <Personality controller={controller} ghost={ghost} />
        </button>
      ))}
    </section>
  );
}

/**
 * The chance of a ghost's likeliest personality, or of all four while it is shown alone. The true one is named once the
 * ghost is busted, when its `personalities` are null, or once the game is over.
 */
function Personality({ controller, ghost }: { controller: Controller; ghost: number }): JSX.Element {
  const { personalities } = controller.observation.value.ghosts[ghost];
  const { status, ghosts } = controller.session.state;
  const truePersonality = PERSONALITIES[ghosts[ghost].personality];
  const isAlone = controller.soloGhost.value === ghost;
  if (!personalities || (status !== "playing" && !isAlone)) {
    return (
      <span class="hunt-note">
        {personalities ? "Got away" : "Busted"}: {truePersonality}
      </span>
    );
  }
  const likeliest = PERSONALITIES[indexOfLargest(Object.values(personalities))];
  if (!isAlone && personalities[likeliest] < MIN_GUESS_CHANCE) return <span class="hunt-note">habits unknown</span>;

  function labelOf(kind: (typeof PERSONALITIES)[number]): JSX.Element | string {
    if (controller.session.isFinished.value && kind === truePersonality) return <b>✓{kind}</b>;
    return isAlone ? kind : `${kind}?`;
  }

  return (
    <span class="hunt-bars">
      {(isAlone ? PERSONALITIES : [likeliest]).map((kind) => (
        <span key={kind} style={{ "--chance": `${100 * personalities[kind]}%` }}>
          <span>{labelOf(kind)}</span> {percent(personalities[kind])}{" "}
        </span>
      ))}
    </span>
  );
}

/**
 * One reading as small signs: an arrow toward the ghost, and a color and a number (`sonar`) for its distance. A color
 * shows the distances that it stands for, so it can be told without the color.
 */
function ReadingChips({ reading }: { reading: Reading }): JSX.Element {
  const { color, direction, sonar } = reading;
  return (
    <span class="hunt-reading" role="img" aria-label={`reads ${nameReading(reading)}`} title={nameReading(reading)}>
      {color && <span class={`hunt-${color}`}>{COLOR_BANDS[COLORS.indexOf(color)]}</span>}
      {sonar !== undefined && <span>~{sonar}</span>}
      {direction && (
        <svg
          class="icon"
          viewBox="0 0 24 24"
          aria-hidden="true"
          style={{ rotate: `${45 * ARROWS.indexOf(direction)}deg` }}
        >
          <path d={direction === "here" ? "M12 8a4 4 0 1 0 .01 0" : "M12 20V4M6 10l6-6 6 6"} />
        </svg>
      )}
    </span>
  );
}
