import type { Game } from "../../core/game.ts";

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

const COUNT = new Intl.NumberFormat("en-US");

export function formatCount(count: number): string {
  return COUNT.format(count);
}

/** The date where the user is, as 2026-12-25. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function tickWord({ pace }: Pick<Game, "pace">): string {
  return pace === "real-time" ? "tick" : "turn";
}
