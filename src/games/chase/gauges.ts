/** Makes the countdown gauges of the real-time games: labelled bars in the app, such as "Fright ends in 3.2 s". */
import { TICKS_PER_SECOND } from "../../core/limits.ts";
import type { Gauge } from "../../core/stage.ts";

/**
 * A gauge for a timer that lasts `totalTicks`. A tick is one step of the game, and `fraction` is how full the bar is.
 */
export function countdownGauge(label: string, ticksLeft: number, totalTicks: number): Gauge {
  return { label, text: `${(ticksLeft / TICKS_PER_SECOND).toFixed(1)} s`, fraction: ticksLeft / totalTicks };
}
