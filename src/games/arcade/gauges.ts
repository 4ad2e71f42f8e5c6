/**
 * Makes the gauges (labelled bars) in which the app shows the clocks and counters that the ghosts of the game Arcade
 * obey: the waves of scattering and chasing, the fright after a pellet, the release from the pen (the ghosts' house),
 * and the sprint by which Blinky speeds up when few dots are left.
 */

import type { Gauge } from "../../core/stage.ts";
import { countdownGauge } from "../chase/gauges.ts";
import { isScatterWave } from "./choices.ts";
import { sprintGear } from "./pace.ts";
import { someoneWaits } from "./pen.ts";
import { BLINKY, PERSONALITIES } from "./personalities.ts";
import type { ArcadeState } from "./state.ts";

export function gauges(state: ArcadeState): Gauge[] {
  const { frightLeft, rules, ghosts } = state;
  return [
    waveGauge(state),
    ...(frightLeft > 0 ? [countdownGauge("Fright ends in", frightLeft, rules.frightTicks)] : []),
    ...(someoneWaits(state) ? penGauges(state) : []),
    ...(ghosts.length > 0 ? [sprintGauge(state)] : []),
  ];
}

/**
 * The ghosts take turns to scatter to their corners and to chase. `waveLeft` is the ticks (steps of the game) that are
 * left of this wave, and is 0 in the last one, which never ends. Fright stops that clock.
 */
function waveGauge(state: ArcadeState): Gauge {
  const { wave, waveLeft, frightLeft, rules } = state;
  if (waveLeft === 0) return { label: "Chase", text: "no more scatters", fraction: 1 };
  const gauge = countdownGauge(`${isScatterWave(state) ? "Scatter" : "Chase"} ends in`, waveLeft, rules.waves[wave]);
  return frightLeft > 0 ? { ...gauge, text: `${gauge.text}, paused` } : gauge;
}

/** The next ghost leaves when `penDots` reaches `penQuota`, or when `patienceLeft` ticks pass with no dot eaten. */
function penGauges(state: ArcadeState): Gauge[] {
  const { penDots, penQuota, patienceLeft, sharedCount, rules } = state;
  const name = PERSONALITIES[state.ghosts[state.nextOut].role].name.replace(/^./, (initial) => initial.toUpperCase());
  if (penDots >= penQuota) return [{ label: `${name} leaves`, text: "at once", fraction: 1 }];
  // After a lost life, the ghosts share one count of dots.
  const text = `${penDots} of ${penQuota} dots${sharedCount ? ", shared count" : ""}`;
  return [
    { label: `${name} waits for dots`, text, fraction: penDots / penQuota },
    countdownGauge(`With no dot, ${name} leaves in`, patienceLeft, rules.patienceTicks),
  ];
}

function sprintGauge(state: ArcadeState): Gauge {
  const { maze, dotsLeft, rules } = state;
  const label = "Blinky's sprint";
  // Blinky is the red ghost. His gear is 0 as usual, 1 with `sprintDots` dots left, and 2 with half as many.
  const gear = sprintGear(state, state.ghosts[BLINKY]);
  if (gear === 2) return { label, text: "top speed", fraction: 1 };
  if (gear === 1) return { label, text: `on, and faster at ${rules.sprintDots / 2} dots left`, fraction: 1 };
  if (dotsLeft <= rules.sprintDots) return { label, text: "waits until Clyde is out", fraction: 1 };
  const total = maze.dots + maze.pellets;
  return { label, text: `at ${rules.sprintDots} dots left`, fraction: (total - dotsLeft) / (total - rules.sprintDots) };
}
