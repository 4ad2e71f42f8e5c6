/** Makes the countdown gauges of the real-time games: labelled bars in the app, such as "Fright ends in 3.2 s". */
import { TICKS_PER_SECOND } from "../../core/limits.ts";
import type { Gauge } from "../../core/stage.ts";

export function countdownGauge(label: string, ticksLeft: number, ticks: number): Gauge {
  return { label, text: `${(ticksLeft / TICKS_PER_SECOND).toFixed(1)} s`, fraction: ticksLeft / ticks };
}
