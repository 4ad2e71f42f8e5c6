/** Figures as the coach's sentences give them. */
import type { Game } from "../core/game.ts";
import { TICKS_PER_SECOND } from "../core/limits.ts";
import { formatChance } from "../inference/wording.ts";

/** "1 dot", "3 dots" */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function percent(chance: number): string {
  return formatChance(chance, "percent");
}

export function bits(amount: number): string {
  return `${amount.toFixed(2)} bits`;
}

/** "0.4 s", "12 s" or "3 turns" */
export function duration({ pace }: Pick<Game, "pace">, ticks: number): string {
  if (pace === "turn-based") return count(ticks, "turn");
  const seconds = ticks / TICKS_PER_SECOND;
  return `${Number(seconds.toFixed(seconds < 0.1 ? 2 : seconds < 10 ? 1 : 0))} s`;
}

/** When something happened: "1:07" or "Turn 12". */
export function timeOf({ pace }: Pick<Game, "pace">, tick: number): string {
  if (pace === "turn-based") return `Turn ${tick}`;
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
