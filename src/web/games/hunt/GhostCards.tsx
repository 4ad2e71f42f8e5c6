/**
 * The cards on Hunt's page that say what is known of each hidden ghost. A personality is the rule by which a ghost
 * moves, and the game infers it from the readings.
 */

import type { JSX } from "preact";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { Reading } from "../../../inference/readings.ts";
import { ARROWS, COLOR_BANDS, COLORS } from "../../../inference/sensors.ts";
import { nameReading } from "../../../inference/wording.ts";
import { capitalize } from "../../ui/text.ts";
import type { Controller } from "./Controller.ts";
import { MOTE_SHAPES } from "./glow.ts";
import { percent } from "./wording.ts";

/** A guess at a personality is worth showing once it is well above the one in four of pure chance. */
const MIN_GUESS_CHANCE = 0.4;

/** Each ghost's latest reading and likely personality. Pressing one shows its belief alone. */
export function GhostCards({ controller }: { controller: Controller }): JSX.Element {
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
          onClick={() => controller.toggleAlone(ghost)}
        >
          <span class="hunt-ghost-name">
            <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
              <path d={MOTE_SHAPES[ghost]} />
            </svg>
            {capitalize(name)} {reading && <ReadingChips reading={reading} />}
          </span>{" "}
          <Personality controller={controller} ghost={ghost} />
        </button>
      ))}
    </section>
  );
}

function Personality({ controller, ghost }: { controller: Controller; ghost: number }): JSX.Element {
  const { personalities } = controller.observation.value.ghosts[ghost];
  const { status, ghosts } = controller.session.state;
  const real = PERSONALITIES[ghosts[ghost].personality];
  const isAlone = controller.soloGhost.value === ghost;
  if (!personalities || (status !== "playing" && !isAlone)) {
    return (
      <span class="hunt-note">
        {personalities ? "Got away" : "Busted"}: {real}
      </span>
    );
  }
  const likeliest = PERSONALITIES[indexOfLargest(Object.values(personalities))];
  if (!isAlone && personalities[likeliest] < MIN_GUESS_CHANCE) return <span class="hunt-note">habits unknown</span>;
  return (
    <span class="hunt-bars">
      {(isAlone ? PERSONALITIES : [likeliest]).map((kind) => (
        <span key={kind} style={{ "--chance": `${100 * personalities[kind]}%` }}>
          <span>
            {controller.session.isFinished.value && kind === real ? <b>✓{kind}</b> : `${kind}${isAlone ? "" : "?"}`}
          </span>{" "}
          {percent(personalities[kind])}{" "}
        </span>
      ))}
    </span>
  );
}

/** One reading as small signs. A color shows the distances that it stands for, so it can be told without the color. */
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
