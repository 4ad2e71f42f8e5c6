/** Formats counts, chances and times for the sentences in the review of a game. A tick is one step of a game. */
import type { Game } from "../core/game.ts";
import { TICKS_PER_SECOND } from "../core/limits.ts";

/** A number with its noun: "1 dot" or "3 dots". */
export function pluralize(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function describeBits(amount: number): string {
  return `${amount.toFixed(2)} bits`;
}

/** A number of ticks as the player would count it: "0.4 s", "12 s" or "3 turns". */
export function describeDuration({ pace }: Pick<Game, "pace">, ticks: number): string {
  if (pace === "turn-based") return pluralize(ticks, "turn");
  const seconds = ticks / TICKS_PER_SECOND;
  return `${Number(seconds.toFixed(decimalsFor(seconds)))} s`;
}

function decimalsFor(seconds: number): number {
  if (seconds < 0.1) return 2;
  return seconds < 10 ? 1 : 0;
}

/** When something happened: "1:07" or "Turn 12". */
export function describeTime({ pace }: Pick<Game, "pace">, tick: number): string {
  if (pace === "turn-based") return `Turn ${tick}`;
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
