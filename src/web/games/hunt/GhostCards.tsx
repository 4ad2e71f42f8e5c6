import type { JSX } from "preact";
import { PERSONALITIES } from "../../../games/hunt/motion.ts";
import { indexOfLargest } from "../../../inference/distribution.ts";
import type { Reading } from "../../../inference/readings.ts";
import { ARROWS, COLOR_BANDS, COLORS } from "../../../inference/sensors.ts";
import { nameReading } from "../../../inference/wording.ts";
import { capitalize } from "../../ui/text.ts";
import type { Desk } from "./Desk.ts";
import { MOTE_SHAPES } from "./glow.ts";
import { percent } from "./wording.ts";

/** Each ghost's latest reading and likely personality. Pressing one shows its belief alone. */
export function GhostCards({ desk }: { desk: Desk }): JSX.Element {
  const truth = desk.session.state.ghosts;
  return (
    <section class="hunt-ghosts" aria-label="Ghosts">
      {desk.seen.value.ghosts.map(({ name, busted, reading, personalities }, ghost) => {
        const real = PERSONALITIES[truth[ghost].personality];
        const likeliest = personalities && PERSONALITIES[indexOfLargest(Object.values(personalities))];
        return (
          <button
            key={name}
            type="button"
            class="hunt-ghost"
            style={{ "--own": `var(--ghost-${ghost})` }}
            title={busted ? undefined : `Show this ghost alone (${ghost + 1})`}
            aria-pressed={desk.alone.value === ghost}
            aria-disabled={busted}
            onClick={() => desk.toggleAlone(ghost)}
          >
            <span class="hunt-ghost-name">
              <svg viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
                <path d={MOTE_SHAPES[ghost]} />
              </svg>
              {capitalize(name)} {reading && <ReadingChips reading={reading} />}
            </span>{" "}
            {personalities ? (
              <span class="hunt-bars">
                {PERSONALITIES.map((kind) => (
                  <span
                    key={kind}
                    class={kind === likeliest ? "hunt-likeliest" : ""}
                    style={{ "--chance": `${100 * personalities[kind]}%` }}
                  >
                    <span>{desk.finished.value && kind === real ? <b>✓{kind}</b> : kind}</span>{" "}
                    {percent(personalities[kind])}{" "}
                  </span>
                ))}
              </span>
            ) : (
              <span class="hunt-busted">
                Busted. It was {real === "shy" ? "shy" : `${real === "ambusher" ? "an" : "a"} ${real}`}.
              </span>
            )}
          </button>
        );
      })}
    </section>
  );
}

/** A color shows the distances that it stands for, which also tells it apart without the color. */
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
